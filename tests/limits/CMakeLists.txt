add_library(hostile_files STATIC hostile_files.cpp)
target_link_libraries(hostile_files PUBLIC test_raw_zip)

larder_add_test(limits SOURCES arguments.cpp limits.cpp sources.cpp LIBRARIES hostile_files)

# On Windows a program's operator new does not reach its libraries.
if(NOT WIN32)
    larder_add_test(starving SOURCES starving.cpp starving_store.cpp ../harness/heap.cpp LIBRARIES Threads::Threads)
endif()

# A sanitizer needs address space and descriptors of its own, and holds on to freed memory.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    larder_add_test(resources SOURCES command.cpp descriptors.cpp soak.cpp LIBRARIES hostile_files test_process)
endif()
