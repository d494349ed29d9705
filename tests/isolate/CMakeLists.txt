if(NOT TARGET larder_worker)
    return()
endif()

set(folder ${PROJECT_BINARY_DIR}/tests/isolated)
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)

add_library(isolated_helper SHARED plugins/helper.c)
target_link_libraries(isolated_helper PRIVATE Larder::abi)
set_target_properties(isolated_helper PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${folder} RUNTIME_OUTPUT_DIRECTORY ${folder})

larder_add_plugin(rogue SOURCES plugins/rogue.cpp plugins/escapes_${system}.cpp OUTPUT_DIRECTORY ${folder})
larder_add_plugin(versatile SOURCES plugins/versatile.cpp LIBRARIES isolated_helper OUTPUT_DIRECTORY ${folder})
set_target_properties(versatile PROPERTIES BUILD_RPATH_USE_ORIGIN ON)

larder_add_test(isolate
    SOURCES command_test.cpp faults_test.cpp sameness_test.cpp workers_test.cpp
    LIBRARIES test_process
    NEEDS larder_worker rogue versatile dialogue wad waves test_plugins)
foreach(target rogue versatile test_isolate)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/host)
    target_compile_options(${target} PRIVATE -O0)
endforeach()
target_compile_definitions(test_isolate PRIVATE LARDER_PLUGIN_DIR="${LARDER_PLUGIN_DIR}")
