pkg_check_modules(libxxhash REQUIRED IMPORTED_TARGET libxxhash)

larder_add_test(cooked
    SOURCES form_test.cpp hostile_test.cpp
    LIBRARIES PkgConfig::libxxhash
    NEEDS larder_samples)

larder_add_test(cook
    SOURCES command_test.cpp engine_test.cpp everything_test.cpp
    LIBRARIES larder_cook test_process
    NEEDS larder_samples)
