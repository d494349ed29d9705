larder_add_standard_plugin(lypack SOURCES plugin.cpp LIBRARIES Boost::headers)
