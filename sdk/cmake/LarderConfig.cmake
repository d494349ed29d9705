# find_package(Larder). It looks for nothing else, since none of Larder's dependencies shows in a header.
#
#   Larder::larder   what a program links to      larder_copy_runtime()   LarderRuntime.cmake
#   Larder::sdk      the plugin kit's headers     larder_add_plugin()     LarderPlugin.cmake
#   Larder::abi      the C headers alone          larder_add_cook()       LarderCook.cmake
#   Larder::cli      the command
if(CMAKE_VERSION VERSION_LESS 3.20)
    set(Larder_FOUND FALSE)
    set(Larder_NOT_FOUND_MESSAGE "Larder needs CMake 3.20 or later")
    return()
endif()
cmake_policy(VERSION 3.20)

include(${CMAKE_CURRENT_LIST_DIR}/LarderTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/LarderCook.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/LarderPlugin.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/LarderRuntime.cmake)
