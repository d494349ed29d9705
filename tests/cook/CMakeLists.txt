pkg_check_modules(libxxhash REQUIRED IMPORTED_TARGET libxxhash)

larder_add_test(cooked
    SOURCES form_test.cpp hostile_test.cpp
    LIBRARIES PkgConfig::libxxhash
    NEEDS larder_samples)

larder_add_test(cook
    SOURCES command_test.cpp engine_test.cpp everything_test.cpp
    LIBRARIES larder_cook test_process
    NEEDS larder_samples)

if(TARGET larder_cli AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME CookInABuild.CleaningDoesNotLoseTheStamp
        COMMAND ${CMAKE_COMMAND} -DLARDER=$<TARGET_FILE:larder_cli> -DGENERATOR=${CMAKE_GENERATOR}
            -DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/cleaning -P ${CMAKE_CURRENT_SOURCE_DIR}/cleaning.cmake)
endif()
