# larder_embed_files(TARGET FUNCTION FOLDER FILE...)
#
# Builds files, named from FOLDER, into a target. The generated header "FUNCTION.hpp" declares
#
#     std::string_view larder::cli::FUNCTION(std::string_view name);
#
# which gives a file's bytes, and throws std::out_of_range for a name that is not one of them.
function(larder_embed_files target function folder)
    cmake_path(ABSOLUTE_PATH folder)
    list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE paths)
    set(generated ${CMAKE_CURRENT_BINARY_DIR}/embedded)
    file(CONFIGURE OUTPUT ${generated}/${function}.hpp CONTENT [[
#pragma once

#include <string_view>

namespace larder::cli {
std::string_view ${function}(std::string_view name);
}
]])
    add_custom_command(OUTPUT ${generated}/${function}.cpp
        COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DFOLDER=${folder} "-DNAMES=${ARGN}"
                -DOUTPUT=${generated}/${function}.cpp -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS ${paths} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        VERBATIM)
    target_sources(${target} PRIVATE ${generated}/${function}.cpp)
    target_include_directories(${target} PRIVATE ${generated})
endfunction()

# The build runs this file as a script to write the definition.
if(CMAKE_SCRIPT_MODE_FILE)
    foreach(name IN LISTS NAMES)
        file(READ ${FOLDER}/${name} digits HEX)
        # An array, since some compilers cap the length of a string literal.
        string(REGEX REPLACE ".." "0x\\0," bytes "${digits}")
        string(APPEND lookups "    if (name == \"${name}\") {
        static const unsigned char bytes[] = {${bytes}0};
        return {reinterpret_cast<const char*>(bytes), sizeof(bytes) - 1};
    }
")
    endforeach()
    file(WRITE ${OUTPUT} "#include \"${FUNCTION}.hpp\"

#include <stdexcept>

std::string_view larder::cli::${FUNCTION}(std::string_view name) {
${lookups}    throw std::out_of_range(\"no file of this name is built in\");
}
")
endif()
