larder_add_test(samples SOURCES samples_test.cpp store_samples_test.cpp LIBRARIES test_process NEEDS larder_samples)
target_include_directories(test_samples PRIVATE ${PROJECT_SOURCE_DIR}/samples)
