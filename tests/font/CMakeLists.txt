if(TARGET larder_font AND TARGET PkgConfig::freetype)
    larder_add_test(font SOURCES font_test.cpp LIBRARIES test_variants)
endif()
