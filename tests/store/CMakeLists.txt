larder_add_test(store SOURCES batches.cpp freeing.cpp holding.cpp opaque.cpp random.cpp reloading.cpp
    NEEDS test_plugins)
if(NOT WIN32) # where a program's operator new does not reach into a DLL
    larder_add_test(allocations SOURCES allocations.cpp)
endif()
