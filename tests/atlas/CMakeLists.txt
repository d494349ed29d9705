if(TARGET larder_atlas)
    larder_add_test(atlas SOURCES atlas_test.cpp LIBRARIES test_variants)
endif()
