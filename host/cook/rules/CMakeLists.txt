target_sources(larder_cook PRIVATE
    config.cpp
    dependencies.cpp
    ini.cpp
    options.cpp
    planner.cpp
    processing.cpp
    shell_command.cpp)
