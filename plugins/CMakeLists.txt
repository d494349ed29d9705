# A standard plugin is a plugin like any other, placed where the library looks.
add_custom_target(larder_plugins)
function(larder_add_standard_plugin name)
    larder_add_plugin(larder_${name} OUTPUT_DIRECTORY ${LARDER_PLUGIN_DIR} ${ARGN})
    add_dependencies(larder_plugins larder_${name})
endfunction()

add_subdirectory(common)

add_subdirectory(atlas)
add_subdirectory(audio)
add_subdirectory(data)
add_subdirectory(font)
add_subdirectory(image)
add_subdirectory(lypack)
add_subdirectory(swadge)
add_subdirectory(material)
add_subdirectory(model)
add_subdirectory(palette)
