cmake_minimum_required(VERSION 3.25)
project(Larder VERSION 0.1.0 LANGUAGES C CXX)

option(LARDER_BUILD_TESTS "Build the tests, benchmarks and samples" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
if(NOT MSVC)
    # Leaving a field out of an initialiser is how the ABI spells "default".
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
endif()

# The build tree has the shape of an installation, so the library finds its plugins the same way in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(LARDER_PLUGIN_DIR ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/larder/plugins)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json)
find_package(fmt REQUIRED)
pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

add_subdirectory(abi)
add_subdirectory(sdk)
add_subdirectory(host)
add_subdirectory(include)
add_subdirectory(host/cook)
add_subdirectory(plugins)

if(LARDER_BUILD_TESTS)
    enable_testing()
    add_subdirectory(samples)
    add_subdirectory(tests)
endif()
