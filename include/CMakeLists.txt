# What a program links to: the library, with its C and C++ headers.
add_library(larder_api INTERFACE)
add_library(Larder::larder ALIAS larder_api)
target_include_directories(larder_api INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(larder_api INTERFACE larder)
target_compile_features(larder_api INTERFACE cxx_std_20)
