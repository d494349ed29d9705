get_target_property(incomplete larder_image LARDER_INCOMPLETE)
if(incomplete)
    message(STATUS "The image plugin lacks some of its libraries: its tests are off")
    return()
endif()

pkg_check_modules(image_references REQUIRED IMPORTED_TARGET libpng libjpeg libwebp libzstd stb)
add_library(image_samples STATIC every_format.cpp samples.cpp)
target_link_libraries(image_samples PUBLIC test_support PkgConfig::libdeflate PkgConfig::image_references)

larder_add_test(image
    SOURCES png_test.cpp formats_test.cpp textures_test.cpp settings_test.cpp
    LIBRARIES larder_png_rows image_samples)
