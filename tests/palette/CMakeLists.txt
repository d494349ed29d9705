larder_add_test(palette SOURCES palette_test.cpp LIBRARIES test_variants)
