# find_package(sepax) gives sepax::sepax, the shared library, and sepax::static.
if(TARGET sepax::sepax)
  return()
endif()
get_filename_component(_sepax_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

add_library(sepax::sepax SHARED IMPORTED)
set_target_properties(sepax::sepax PROPERTIES
  IMPORTED_LOCATION "${_sepax_prefix}/lib/@LIBRARY@"
  INTERFACE_INCLUDE_DIRECTORIES "${_sepax_prefix}/include")

add_library(sepax::static STATIC IMPORTED)
set_target_properties(sepax::static PROPERTIES
  IMPORTED_LOCATION "${_sepax_prefix}/lib/libsepax.a"
  INTERFACE_INCLUDE_DIRECTORIES "${_sepax_prefix}/include"
  INTERFACE_LINK_LIBRARIES "m;-pthread")
unset(_sepax_prefix)
