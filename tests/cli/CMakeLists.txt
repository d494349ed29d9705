larder_add_test(cli
    SOURCES commands_test.cpp conventions_test.cpp modding_test.cpp
    LIBRARIES test_process
    NEEDS larder_samples)
