larder_add_test(store SOURCES batches.cpp holding.cpp opaque.cpp random.cpp reloading.cpp NEEDS test_plugins)
larder_add_test(allocations SOURCES allocations.cpp)
