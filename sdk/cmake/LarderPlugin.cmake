# larder_add_plugin(<target> [STATIC] SOURCES <file>... [LIBRARIES <library>...] [OUTPUT_DIRECTORY <folder>])
#
# Builds <target>.so or <target>.dll, which exports its entry and nothing else. STATIC builds a library to link into
# a program instead, whose entry is named <target>_plugin_entry so that several can be.
function(larder_add_plugin target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "STATIC" "OUTPUT_DIRECTORY" "SOURCES;LIBRARIES")
    if(arg_STATIC)
        string(MAKE_C_IDENTIFIER ${target}_plugin_entry entry)
        add_library(${target} STATIC ${arg_SOURCES})
        target_compile_definitions(${target} PRIVATE larder_plugin_entry=${entry})
    else()
        add_library(${target} MODULE ${arg_SOURCES})
    endif()
    target_link_libraries(${target} PRIVATE Larder::sdk ${arg_LIBRARIES})
    set_target_properties(${target} PROPERTIES
        PREFIX ""
        POSITION_INDEPENDENT_CODE ON
        C_VISIBILITY_PRESET hidden
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON)
    if(arg_OUTPUT_DIRECTORY)
        set_target_properties(${target} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${arg_OUTPUT_DIRECTORY})
    endif()
    if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
        # Hidden visibility alone still exports the standard library's templates.
        target_link_options(${target} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/plugin.map)
    elseif(WIN32)
        # So that it can be rebuilt, and then reloaded, while the game runs.
        add_custom_command(TARGET ${target} PRE_LINK
            COMMAND ${CMAKE_COMMAND} -DDLL=$<TARGET_FILE:${target}> -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/SetAside.cmake
            VERBATIM)
    endif()
endfunction()
