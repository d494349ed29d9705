pkg_check_modules(libuv REQUIRED IMPORTED_TARGET libuv)
pkg_check_modules(libxxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

# Whatever includes these headers needs their libraries' flags too.
add_library(larder_shared INTERFACE)
target_include_directories(larder_shared INTERFACE ${PROJECT_SOURCE_DIR}/host)
target_link_libraries(larder_shared INTERFACE
    Boost::headers fmt::fmt PkgConfig::libuv PkgConfig::libxxhash PkgConfig::utf8proc)
