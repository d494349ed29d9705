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
target_link_libraries(larder_cook PUBLIC Larder::larder larder_shared PRIVATE Threads::Threads)
add_subdirectory(http)
add_subdirectory(rules)
add_subdirectory(team)
