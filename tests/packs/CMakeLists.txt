larder_add_test(packs
    SOURCES lypack_test.cpp pack_test.cpp
    LIBRARIES test_process PkgConfig::libzip
    NEEDS larder_samples)
