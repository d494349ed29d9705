add_library(larder_sdk INTERFACE)
add_library(Larder::sdk ALIAS larder_sdk)
target_include_directories(larder_sdk INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(larder_sdk INTERFACE Larder::abi)
target_compile_features(larder_sdk INTERFACE cxx_std_20)

include(cmake/LarderCook.cmake)
include(cmake/LarderPlugin.cmake)
include(cmake/LarderRuntime.cmake)
