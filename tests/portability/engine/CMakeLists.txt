# Stands for an engine that takes sepax into its own build, with options that sepax must undo.
cmake_minimum_required(VERSION 3.16)
project(engine C)
add_compile_options(-ffast-math -ffp-contract=fast -Wall -Wextra)

include(FetchContent)
FetchContent_Declare(sepax SOURCE_DIR "${PROJECT_SOURCE_DIR}/../../..")
FetchContent_MakeAvailable(sepax)

add_executable(replay ../replay.c same_names.c)
target_link_libraries(replay sepax::sepax $<$<BOOL:${UNIX}>:m>)
