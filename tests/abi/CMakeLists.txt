larder_add_plugin(shorter SOURCES resized.c OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
larder_add_plugin(longer SOURCES resized.c OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_compile_definitions(shorter PRIVATE SHORTER)

larder_add_test(abi SOURCES resized_test.cpp NEEDS shorter longer)
