if(TARGET image_samples)
    larder_add_test(harness SOURCES harness_test.cpp heap.cpp sniffing_test.cpp LIBRARIES image_samples larder_damage)
endif()
