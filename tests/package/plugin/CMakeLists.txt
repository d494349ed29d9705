cmake_minimum_required(VERSION 3.20)
project(Dialogue LANGUAGES C)

find_package(Larder REQUIRED)
larder_add_plugin(dialogue SOURCES dialogue/dialogue.c)

add_executable(image_size c_api/image_size.c)
target_link_libraries(image_size PRIVATE Larder::larder)
