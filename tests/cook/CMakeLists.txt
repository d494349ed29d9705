pkg_check_modules(libxxhash REQUIRED IMPORTED_TARGET libxxhash)

larder_add_test(cooked
    SOURCES form_test.cpp hostile_test.cpp
    LIBRARIES PkgConfig::libxxhash
    NEEDS larder_samples)
