larder_add_test(model SOURCES gltf_test.cpp obj_test.cpp model_test.cpp LIBRARIES test_variants)
