set(folder ${PROJECT_BINARY_DIR}/tests/faulty)
larder_add_plugin(faulty SOURCES faulty.c OUTPUT_DIRECTORY ${folder})
# Built without larder_add_plugin, which would hide what it exports by mistake.
add_library(leaky MODULE faulty.c)
target_compile_definitions(leaky PRIVATE EXPORT_MORE)
target_link_libraries(leaky PRIVATE Larder::abi)
set_target_properties(leaky PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${folder})

if(TARGET image_samples)
    larder_add_test(authors
        SOURCES commands_test.cpp wad_test.cpp
        LIBRARIES test_process image_samples
        NEEDS faulty leaky larder_samples)
    if(WIN32)
        set_tests_properties(authors PROPERTIES COST 100) # the longest under Wine, so it starts first
    endif()
endif()

# `./dev authors` builds and runs this, which needs rustc and Freedoom, and installs Larder.
add_executable(test_outside EXCLUDE_FROM_ALL outside_test.cpp ../docs/markdown.cpp)
target_link_libraries(test_outside PRIVATE test_support test_process GTest::gmock_main)
set_target_properties(test_outside PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(test_outside wad)

# That test builds these as a user does. Naming them here tells clang-tidy and editors how to read them.
file(GLOB_RECURSE built_outside
    ${PROJECT_SOURCE_DIR}/samples/tutorial/*.cpp
    ${PROJECT_SOURCE_DIR}/sdk/templates/*.c
    ${PROJECT_SOURCE_DIR}/sdk/templates/*.cpp)
add_library(built_outside OBJECT EXCLUDE_FROM_ALL ${built_outside})
target_link_libraries(built_outside PRIVATE Larder::larder Larder::sdk)
