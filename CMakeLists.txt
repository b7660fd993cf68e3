# The library alone, for any system, and for add_subdirectory or FetchContent. The Makefile builds
# the program. docs/install.md shows both.
cmake_minimum_required(VERSION 3.16...3.31)

file(STRINGS src/include/sepax.h version_line REGEX "^#define SX_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(sepax VERSION ${version} LANGUAGES C)

if(MSVC OR NOT CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  message(FATAL_ERROR "sepax needs gcc or clang. For Visual Studio, build it as a DLL with MinGW.")
endif()

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(SEPAX_INSTALL "Install the library and its headers" ${is_top_level})
set(SEPAX_WASM_STACK_BYTES 1048576 CACHE STRING
  "The stack of a WebAssembly program that links sepax. Leave it empty to set it yourself")
if(is_top_level AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# The sources that tiered_sources.h includes are not compiled on their own.
set(tiered_list "${PROJECT_SOURCE_DIR}/src/library/api/tiered_sources.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${tiered_list}")
file(STRINGS "${tiered_list}" tiered REGEX "^#include \".*\\.c\"")
list(TRANSFORM tiered REPLACE "^#include \"(.*)\".*" "src/\\1")
file(GLOB_RECURSE sources RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS
  src/proved/*.c src/library/*.c)
list(REMOVE_ITEM sources ${tiered})

include(CheckSymbolExists)
check_symbol_exists(__wasm__ "" SEPAX_IS_WASM)

function(sepax_add_library name)
  add_library(${name} ${ARGN} ${sources})
  set_target_properties(${name} PROPERTIES
    OUTPUT_NAME sepax C_STANDARD 11 C_EXTENSIONS OFF C_VISIBILITY_PRESET hidden
    UNITY_BUILD OFF INTERPROCEDURAL_OPTIMIZATION OFF)
  target_include_directories(${name} BEFORE
    PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src/include>" "$<INSTALL_INTERFACE:include>"
    PRIVATE src .)
  # These follow the parent project's options, and so win. src/part.mk gives the reasons.
  # Contraction is turned off twice, or clang would warn that -fno-fast-math changes it.
  target_compile_options(${name} PRIVATE
    "SHELL:-ffp-contract=off -fno-fast-math -ffp-contract=off"
    -fno-tree-vectorize -fno-tree-slp-vectorize -fno-lto -DSX_CONTRACTION_IS_OFF
    "-include${PROJECT_SOURCE_DIR}/src/install/prelude.h")

  if(SEPAX_IS_WASM)
    # The linker's default is 64 KiB, and a stack that overflows here overwrites data in silence.
    if(SEPAX_WASM_STACK_BYTES AND EMSCRIPTEN)
      target_link_options(${name} INTERFACE "-sTOTAL_STACK=${SEPAX_WASM_STACK_BYTES}")
    elseif(SEPAX_WASM_STACK_BYTES)
      target_link_options(${name} INTERFACE "LINKER:-z,stack-size=${SEPAX_WASM_STACK_BYTES}")
    endif()
  elseif(NOT WIN32)
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_link_libraries(${name} PRIVATE m -pthread)
  endif()
endfunction()

# These two names are also those of an installed sepax.
if(BUILD_SHARED_LIBS)
  sepax_add_library(sepax SHARED)
  set_target_properties(sepax PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  if(WIN32)
    target_compile_definitions(sepax PRIVATE SX_BUILDING_DLL)
  endif()
  sepax_add_library(sepax_static STATIC EXCLUDE_FROM_ALL)
  add_library(sepax::static ALIAS sepax_static)
else()
  sepax_add_library(sepax STATIC)
  add_library(sepax::static ALIAS sepax)
endif()
add_library(sepax::sepax ALIAS sepax)

if(SEPAX_INSTALL)
  set(VERSION ${PROJECT_VERSION})
  configure_file(src/install/sepaxConfigVersion.cmake sepaxConfigVersion.cmake @ONLY)
  install(TARGETS sepax EXPORT sepaxConfig)
  install(EXPORT sepaxConfig NAMESPACE sepax:: DESTINATION lib/cmake/sepax)
  install(FILES "${PROJECT_BINARY_DIR}/sepaxConfigVersion.cmake" DESTINATION lib/cmake/sepax)
  install(FILES src/include/sepax.h src/include/sepax_plugin.h DESTINATION include)
  install(FILES LICENSE DESTINATION share/doc/sepax)
endif()
