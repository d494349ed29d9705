add_library(larder_cook STATIC
    decoding_key.cpp)
target_include_directories(larder_cook PUBLIC ${PROJECT_SOURCE_DIR}/host)
target_link_libraries(larder_cook PUBLIC Larder::larder fmt::fmt)
add_subdirectory(rules)
