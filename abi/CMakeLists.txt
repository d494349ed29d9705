add_library(larder_abi INTERFACE)
add_library(Larder::abi ALIAS larder_abi)
target_include_directories(larder_abi INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
