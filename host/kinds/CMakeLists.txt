target_sources(larder PRIVATE
    arena.cpp
    boost_json.cpp
    flat.cpp
    from_json.cpp
    growth.cpp
    json_tree.cpp
    layout.cpp
    signature.cpp
    to_json.cpp
    values.cpp)
