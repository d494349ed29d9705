pkg_check_modules(libuv REQUIRED IMPORTED_TARGET libuv)
pkg_check_modules(libxxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

add_library(larder_cook STATIC
    crew.cpp
    decoding_key.cpp
    default_plan.cpp
    disk.cpp
    engine.cpp
    fingerprints.cpp
    folder_cache.cpp
    inputs.cpp
    journal.cpp
    outputs.cpp
    places.cpp
    product.cpp
    program.cpp
    shelf.cpp
    targets.cpp
    tree_index.cpp
    watch.cpp)
target_compile_definitions(larder_cook PRIVATE LARDER_VERSION="${PROJECT_VERSION}")
target_link_libraries(larder_cook PRIVATE
    Boost::headers PkgConfig::libuv PkgConfig::libxxhash PkgConfig::utf8proc Threads::Threads)
target_include_directories(larder_cook PUBLIC ${PROJECT_SOURCE_DIR}/host)
target_link_libraries(larder_cook PUBLIC Larder::larder fmt::fmt)
add_subdirectory(http)
add_subdirectory(rules)
add_subdirectory(team)
