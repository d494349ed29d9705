if(NOT TARGET image_samples)
    return()
endif()

add_library(fuzz_targets OBJECT
    target.cpp
    decoding.cpp
    content.cpp
    cooked.cpp
    formats.cpp
    images.cpp
    rules.cpp
    team.cpp
    worker.cpp)
target_link_libraries(fuzz_targets PUBLIC image_samples larder_cook larder_internals test_raw_zip)
set_target_properties(fuzz_targets PROPERTIES UNITY_BUILD OFF) # each file uses another namespace

larder_add_test(fuzz SOURCES replay_test.cpp LIBRARIES fuzz_targets)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(larder_fuzz main.cpp)
    target_link_libraries(larder_fuzz PRIVATE fuzz_targets)
    target_link_options(larder_fuzz PRIVATE -fsanitize=fuzzer)
    set_target_properties(larder_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_dependencies(larder_fuzz larder_plugins)
endif()
