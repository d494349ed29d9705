larder_add_standard_plugin(data
    SOURCES plugin.cpp json_decode.cpp json_encode.cpp json_notes.cpp json_tree.cpp
    LIBRARIES Boost::json)
