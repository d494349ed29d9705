larder_add_plugin(shorter SOURCES resized.c OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
larder_add_plugin(longer SOURCES resized.c OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_compile_definitions(shorter PRIVATE SHORTER)

# These two see only the headers of 1.0.
add_library(plugin_1_0 MODULE frozen-1.0/plugin.c)
set_target_properties(plugin_1_0 PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_library(program_1_0 OBJECT frozen-1.0/program.c)
foreach(target plugin_1_0 program_1_0)
    target_include_directories(${target} PRIVATE frozen-1.0)
endforeach()

larder_add_test(abi
    SOURCES frozen_test.cpp growth_test.cpp resized_test.cpp
    LIBRARIES program_1_0
    NEEDS plugin_1_0 shorter longer)
