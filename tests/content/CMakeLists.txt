find_package(ZLIB REQUIRED)

larder_add_test(content
    SOURCES fixture.cpp folders.cpp layers.cpp lists.cpp raw_zip.cpp watching.cpp zip_damage.cpp zips.cpp
    LIBRARIES ZLIB::ZLIB Threads::Threads)
