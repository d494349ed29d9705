# These are built as a third party's would be, away from the standard plugins: a host has to name them.
set(folder ${PROJECT_BINARY_DIR}/samples)

larder_add_plugin(dialogue SOURCES dialogue/dialogue.c OUTPUT_DIRECTORY ${folder})
larder_add_plugin(strings SOURCES strings/strings.cpp OUTPUT_DIRECTORY ${folder})
larder_add_plugin(wad SOURCES wad/wad.cpp OUTPUT_DIRECTORY ${folder})
larder_add_plugin(waves SOURCES waves/waves.cpp OUTPUT_DIRECTORY ${folder})

add_executable(image_size c_api/image_size.c)
target_link_libraries(image_size PRIVATE Larder::larder)
set_target_properties(image_size PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${folder})

add_custom_target(larder_samples)
add_dependencies(larder_samples dialogue strings wad waves image_size)

find_package(PNG QUIET)
if(PNG_FOUND)
    larder_add_plugin(replace_png SOURCES replace_png/replace_png.cpp LIBRARIES PNG::PNG OUTPUT_DIRECTORY ${folder})
    add_dependencies(larder_samples replace_png)
else()
    message(STATUS "libpng was not found: the replace_png sample is off")
endif()
