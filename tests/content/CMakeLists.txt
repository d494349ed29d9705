find_package(ZLIB REQUIRED)

add_library(test_raw_zip STATIC raw_zip.cpp)
target_link_libraries(test_raw_zip PUBLIC test_support ZLIB::ZLIB)

larder_add_test(content
    SOURCES fixture.cpp folders.cpp layers.cpp lists.cpp watching.cpp zip_damage.cpp zips.cpp
    LIBRARIES test_raw_zip Threads::Threads)
