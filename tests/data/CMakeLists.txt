larder_add_test(data SOURCES data_test.cpp json_test.cpp reader_test.cpp value_test.cpp)
