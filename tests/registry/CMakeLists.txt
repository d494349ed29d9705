add_subdirectory(plugins)
larder_add_test(registry SOURCES libraries.cpp registering.cpp NEEDS test_plugins)
