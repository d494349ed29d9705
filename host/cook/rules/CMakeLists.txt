pkg_check_modules(libuv REQUIRED IMPORTED_TARGET libuv)

target_sources(larder_cook PRIVATE
    config.cpp
    dependencies.cpp
    ini.cpp
    options.cpp
    planner.cpp
    processing.cpp
    shell_command.cpp)
target_link_libraries(larder_cook PRIVATE PkgConfig::libuv)
