# Shared by the tests and the benchmarks.
add_library(test_files STATIC files.cpp)
target_include_directories(test_files PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_files PRIVATE PkgConfig::libzip)
target_compile_definitions(test_files PUBLIC
    LARDER_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    LARDER_BINARY_DIR="${PROJECT_BINARY_DIR}")

add_library(test_support STATIC support.cpp)
target_link_libraries(test_support PUBLIC test_files Larder::larder Larder::sdk GTest::gmock)
target_compile_definitions(test_support PUBLIC
    LARDER_MODULE_SUFFIX="${CMAKE_SHARED_MODULE_SUFFIX}"
    LARDER_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    LARDER_BINARY_DIR="${PROJECT_BINARY_DIR}")
if(NOT MSVC)
    # Tests spend their time in the library; optimising them only slows the build.
    target_compile_options(test_support PUBLIC -O0)
endif()
if(LARDER_QUICK_BUILD)
    target_precompile_headers(test_support PRIVATE
        <chrono> <filesystem> <gmock/gmock.h> <mutex> <random> <span> <thread>)
    # The test programs reuse that, so it is compiled as a program is.
    set_target_properties(test_support PROPERTIES POSITION_INDEPENDENT_CODE OFF)
endif()

if(WIN32)
    add_library(test_wine STATIC ../windows/wine.cpp)
    target_include_directories(test_wine PUBLIC ${PROJECT_SOURCE_DIR}/tests)
    add_library(test_process STATIC ../windows/process.cpp)
    target_link_libraries(test_process PUBLIC test_wine)
    set(command_folder ${PROJECT_BINARY_DIR}/tests/wine)
else()
    add_library(test_process STATIC process.cpp)
    set(command_folder ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endif()
target_link_libraries(test_process PUBLIC test_files)
target_compile_definitions(test_process PUBLIC LARDER_COMMAND_DIR="${command_folder}")
add_dependencies(test_process larder_cli)

# A machine need not have a locale with a decimal comma, so the tests compile their own.
set(comma_locale ${CMAKE_CURRENT_BINARY_DIR}/locales/de_DE)
add_library(test_variants STATIC variants.cpp)
target_link_libraries(test_variants PUBLIC test_support)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_custom_command(OUTPUT ${comma_locale}/LC_NUMERIC
        COMMAND ${CMAKE_COMMAND} -E make_directory ${comma_locale}
        COMMAND localedef -i de_DE -f ISO-8859-1 ${comma_locale})
    target_sources(test_variants PRIVATE ${comma_locale}/LC_NUMERIC)
    target_compile_definitions(test_variants PRIVATE LARDER_LOCALE_DIR="${CMAKE_CURRENT_BINARY_DIR}/locales")
endif()
