cmake_minimum_required(VERSION 3.25)
get_cmake_property(cached_before CACHE_VARIABLES)
project(Larder VERSION 1.0.0 DESCRIPTION "Loads a game's assets through format plugins" LANGUAGES C CXX)

include(CMakeDependentOption)
option(LARDER_STATIC "Build a static library, with the standard plugins linked in" OFF)
option(LARDER_BUILD_SAMPLES "Build the samples" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(LARDER_BUILD_TESTS "Build the tests and benchmarks, and the samples that they run"
    ${PROJECT_IS_TOP_LEVEL} "NOT LARDER_STATIC" OFF)
option(LARDER_INSTALL "Give cmake --install and cpack their rules" ${PROJECT_IS_TOP_LEVEL})
option(LARDER_PRECOMPILE "Precompile common headers, which is quicker but hides a missing include" OFF)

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
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # It finds these inside GCC 12's std::stable_sort. Ours still show in the build with GCC.
    add_compile_options(-Wno-deprecated-declarations)
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
    set(CMAKE_SHARED_LIBRARY_PREFIX "") # larder.dll, whatever the compiler
endif()
if(LARDER_STATIC)
    add_compile_definitions(LARDER_STATIC)
endif()

# The build tree has the shape of an installation, so the library finds its plugins the same way in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(LARDER_PLUGIN_DIR ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/larder/plugins)
if(WIN32)
    set(LARDER_PLUGIN_DIR ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/larder/plugins) # beside the DLL
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json)
find_package(fmt REQUIRED)
pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

# larder_precompile(<target> [<header>...]) precompiles those, and most of the standard library.
function(larder_precompile target)
    if(LARDER_PRECOMPILE)
        target_precompile_headers(${target} PRIVATE
            <algorithm> <chrono> <filesystem> <functional> <map> <memory> <mutex> <set> <span> <thread> ${ARGN})
        # GCC 12 then finds these inside std::string. Ours show in the release build, unless only Windows has them.
        target_compile_options(${target} PRIVATE
            "$<$<CXX_COMPILER_ID:GNU>:-Wno-array-bounds;-Wno-restrict;-Wno-stringop-overflow;-Wno-stringop-overread>")
    endif()
endfunction()

add_subdirectory(abi)
add_subdirectory(sdk)
add_subdirectory(host)
add_subdirectory(include)
add_subdirectory(host/cook)
add_subdirectory(plugins)
add_subdirectory(host/cli)

# What lies in the folder `larder` beside the library.
get_target_property(standard_plugins larder_plugins MANUALLY_ADDED_DEPENDENCIES)
set_property(GLOBAL PROPERTY LARDER_RUNTIME_TARGETS ${standard_plugins})
if(TARGET larder_worker)
    set_property(GLOBAL APPEND PROPERTY LARDER_RUNTIME_TARGETS larder_worker)
endif()

if(LARDER_INSTALL)
    include(sdk/cmake/Install.cmake)
endif()
if(LARDER_BUILD_SAMPLES OR LARDER_BUILD_TESTS)
    add_subdirectory(samples)
endif()
if(LARDER_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

# Searches leave their answers in the cache, under names that a project which includes this one may use too.
if(NOT PROJECT_IS_TOP_LEVEL)
    get_cmake_property(cached_here CACHE_VARIABLES)
    list(REMOVE_ITEM cached_here ${cached_before})
    foreach(name IN LISTS cached_here)
        if(name MATCHES "^CMAKE_PROJECT_" OR NOT name MATCHES "^(CMAKE|LARDER|Larder)_")
            unset(${name} CACHE)
        endif()
    endforeach()
endif()
