get_target_property(incomplete larder_image LARDER_INCOMPLETE)
if(incomplete)
    message(STATUS "The image plugin lacks some of its libraries: its tests are off")
    return()
endif()

pkg_check_modules(image_references REQUIRED IMPORTED_TARGET libpng libjpeg libwebp libzstd stb)
larder_add_test(image
    SOURCES samples.cpp png_test.cpp formats_test.cpp textures_test.cpp settings_test.cpp
    LIBRARIES larder_png_rows PkgConfig::libdeflate PkgConfig::image_references)
