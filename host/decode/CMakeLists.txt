pkg_check_modules(liblz4 REQUIRED IMPORTED_TARGET liblz4)
pkg_check_modules(libzstd REQUIRED IMPORTED_TARGET libzstd)

target_sources(larder PRIVATE
    answer.cpp
    asset.cpp
    check.cpp
    codec.cpp
    context.cpp
    cook.cpp
    cooked.cpp
    cooked_file.cpp
    cycles.cpp
    decode.cpp
    each.cpp
    encode.cpp
    find.cpp
    job.cpp
    make.cpp
    packed.cpp
    settings.cpp
    subject.cpp)
target_link_libraries(larder PRIVATE PkgConfig::liblz4 PkgConfig::libzstd)
