target_sources(larder PRIVATE
    arena.cpp
    from_json.cpp
    json_tree.cpp
    layout.cpp
    to_json.cpp
    values.cpp
    walk.cpp)
