target_sources(larder PRIVATE
    extensions.cpp
    host.cpp
    library.cpp
    plugin.cpp
    registrar.cpp
    registry.cpp
    startup.cpp
    trace.cpp)
if(WIN32)
    target_sources(larder PRIVATE dll_windows.cpp)
endif()
