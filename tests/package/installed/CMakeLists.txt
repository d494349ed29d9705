cmake_minimum_required(VERSION 3.20)
project(Game LANGUAGES C CXX)

find_package(Larder 1.0 REQUIRED)

larder_add_plugin(dialogue SOURCES dialogue/dialogue.c)
larder_add_plugin(waves SOURCES waves/waves.cpp)

add_executable(game game.cpp)
target_link_libraries(game PRIVATE Larder::larder)
set_target_properties(game PROPERTIES RUNTIME_OUTPUT_DIRECTORY shipped)
larder_copy_runtime(game PLUGINS dialogue waves)

larder_add_cook(assets INPUT game OUTPUT shipped/assets PLUGINS dialogue waves)
