# larder_add_cook(<target> INPUT <folder> OUTPUT <folder> [CONFIG <file>] [STAMP <file>] [CACHE <folder>]
#                 [PLUGINS <target or file>...] [OPTIONS <word>...])
#
# Runs `larder cook` in every build; the cook itself knows what is out of date. Whatever packs the output should
# depend on STAMP, which changes only when the output does. INPUT and CONFIG are relative to the source folder,
# the others to the build folder.
function(larder_add_cook target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "INPUT;OUTPUT;CONFIG;STAMP;CACHE" "PLUGINS;OPTIONS")
    if(NOT arg_INPUT OR NOT arg_OUTPUT OR arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "usage: larder_add_cook(<target> INPUT <folder> OUTPUT <folder> ...)")
    endif()

    set(words)
    foreach(name INPUT CONFIG OUTPUT STAMP CACHE)
        if(arg_${name})
            set(base ${CMAKE_CURRENT_BINARY_DIR})
            if(name MATCHES "INPUT|CONFIG")
                set(base ${CMAKE_CURRENT_SOURCE_DIR})
            endif()
            cmake_path(ABSOLUTE_PATH arg_${name} BASE_DIRECTORY ${base})
            string(TOLOWER ${name} option)
            list(APPEND words --${option} ${arg_${name}})
        endif()
    endforeach()
    foreach(plugin IN LISTS arg_PLUGINS)
        if(TARGET ${plugin})
            set(plugin $<TARGET_FILE:${plugin}>)
        endif()
        list(APPEND words --plugin ${plugin})
    endforeach()

    # Cleaning deletes the stamp but not the output, and a cook by rules that has no work writes none.
    set(restore_stamp)
    if(arg_STAMP AND arg_CONFIG)
        set(restore_stamp COMMAND ${CMAKE_COMMAND} -DSTAMP=${arg_STAMP} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    endif()

    add_custom_target(${target} ALL
        COMMAND Larder::cli cook ${words} ${arg_OPTIONS}
        ${restore_stamp}
        BYPRODUCTS ${arg_STAMP}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        COMMENT "Cooking ${arg_INPUT}"
        VERBATIM)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE AND STAMP AND NOT EXISTS "${STAMP}")
    file(TOUCH "${STAMP}")
endif()
