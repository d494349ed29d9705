larder_add_plugin(test_processors SOURCES processors_plugin.cpp OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

larder_add_test(rules
    SOURCES commands_test.cpp config_test.cpp functions_test.cpp pictures_test.cpp rebuilding_test.cpp
    LIBRARIES test_process
    NEEDS larder_samples test_processors)
