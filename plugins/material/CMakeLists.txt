larder_add_standard_plugin(material
    SOURCES plugin.cpp fields.cpp fmat_decode.cpp fmat_encode.cpp json_writer.cpp
    LIBRARIES Boost::json fmt::fmt)
