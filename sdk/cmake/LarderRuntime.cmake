# larder_copy_runtime(<executable> [PLUGINS <target>...])
#
# Copies the library beside the executable, with the folder `larder` that holds the standard plugins, the worker
# and any bundled dependencies. The executable uses those copies, so its folder can be shipped. PLUGINS join the
# standard ones, which every host loads. Of a static Larder there is only the worker to copy.
function(larder_copy_runtime target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PLUGINS")
    if(NOT TARGET ${target} OR arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "usage: larder_copy_runtime(<executable> [PLUGINS <target>...])")
    endif()

    set(to $<TARGET_FILE_DIR:${target}>)
    get_target_property(type Larder::library TYPE)
    if(type STREQUAL "STATIC_LIBRARY")
        if(arg_PLUGINS)
            message(FATAL_ERROR "A static Larder reads no plugin folder: link them in with larder_add_plugin(STATIC)")
        elseif(TARGET larder_worker)
            add_custom_command(TARGET ${target} POST_BUILD
                COMMAND ${CMAKE_COMMAND} -E copy_if_different
                    $<TARGET_FILE:larder_worker> ${to}/larder/$<TARGET_FILE_NAME:larder_worker>
                VERBATIM)
        endif()
        return()
    endif()

    set(from $<TARGET_FILE_DIR:Larder::library>)
    if(WIN32)
        set(library $<TARGET_FILE_NAME:Larder::library>)
    else()
        set(library $<TARGET_SONAME_FILE_NAME:Larder::library>)
        set_property(TARGET ${target} APPEND PROPERTY BUILD_RPATH $ORIGIN)
    endif()
    add_custom_command(TARGET ${target} POST_BUILD
        COMMAND ${CMAKE_COMMAND} -E copy_if_different ${from}/${library} ${to}
        COMMAND ${CMAKE_COMMAND} -E copy_directory ${from}/larder ${to}/larder
        VERBATIM)
    foreach(plugin IN LISTS arg_PLUGINS)
        add_custom_command(TARGET ${target} POST_BUILD
            COMMAND ${CMAKE_COMMAND} -E copy_if_different $<TARGET_FILE:${plugin}> ${to}/larder/plugins
            VERBATIM)
    endforeach()

    # The copies are made when the executable is linked, so it is linked again whenever an original changes.
    get_property(built_here GLOBAL PROPERTY LARDER_RUNTIME_TARGETS)
    foreach(original IN LISTS built_here arg_PLUGINS)
        add_dependencies(${target} ${original})
        set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS $<TARGET_FILE:${original}>)
    endforeach()
endfunction()
