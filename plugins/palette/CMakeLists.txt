larder_add_standard_plugin(palette SOURCES plugin.cpp formats.cpp)
