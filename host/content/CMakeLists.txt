find_package(BZip2 REQUIRED)
find_package(ZLIB REQUIRED)

target_sources(larder PRIVATE
    archive.cpp
    content.cpp
    debouncer.cpp
    decompressor.cpp
    disk_snapshot.cpp
    event_loop.cpp
    file.cpp
    file_pool.cpp
    folder.cpp
    hint.cpp
    index.cpp
    layer.cpp
    layer_checks.cpp
    listed.cpp
    os_file.cpp
    path.cpp
    source.cpp
    stream.cpp
    watcher.cpp
    zip.cpp
    zip_directory.cpp
    zip_extent.cpp)
target_link_libraries(larder PRIVATE BZip2::BZip2 PkgConfig::libdeflate PkgConfig::libzip ZLIB::ZLIB)
