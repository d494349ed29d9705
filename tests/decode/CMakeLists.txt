larder_add_test(decode SOURCES assets.cpp choosing.cpp context.cpp options.cpp settings.cpp)
