larder_add_test(material SOURCES material_test.cpp LIBRARIES test_variants)
