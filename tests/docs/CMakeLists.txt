larder_add_test(docs SOURCES docs_test.cpp markdown.cpp LIBRARIES test_process NEEDS larder_samples)
