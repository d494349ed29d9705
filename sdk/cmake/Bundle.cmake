# Run by installing the component Dependencies: makes an installed Runtime work where its libraries are missing.
cmake_policy(VERSION 3.25)

include(${CMAKE_CURRENT_LIST_DIR}/Licences.cmake)

# Of each Debian package that one of the libraries comes from.
function(larder_bundle_licences folder libraries)
    list(TRANSFORM libraries REPLACE ".*(/[^/]+/[^/]+)$" "*\\1") # dpkg tells /lib from /usr/lib
    execute_process(COMMAND dpkg-query --search ${libraries} OUTPUT_VARIABLE owners RESULT_VARIABLE failed)
    if(failed)
        message(WARNING "Not every library is from a Debian package: add the missing licences to ${folder}")
    endif()
    string(REGEX REPLACE ":[^\n]*\n" ";" packages "${owners}")
    list(APPEND packages libcli11-dev libqoi-dev libstb-dev) # their headers are compiled in
    list(REMOVE_DUPLICATES packages)
    larder_start_licences(${folder} ${packages})
endfunction()

# The loader keeps one library of each name in a process. Under their own names, our copies would stand in for
# the newer ones that a game or an interpreter loads later.
function(larder_bundle_elf folder libraries binaries)
    find_program(patchelf patchelf REQUIRED)
    set(renames)
    foreach(library IN LISTS libraries)
        cmake_path(GET library FILENAME name)
        set(copy ${folder}/larder-${name})
        message(STATUS "Installing: ${copy}")
        file(COPY_FILE ${library} ${copy})
        execute_process(COMMAND ${patchelf} --set-soname larder-${name} ${copy} COMMAND_ERROR_IS_FATAL ANY)
        list(APPEND renames --replace-needed ${name} larder-${name})
        list(APPEND binaries ${copy})
    endforeach()

    foreach(binary IN LISTS binaries)
        cmake_path(GET binary PARENT_PATH home)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${home} OUTPUT_VARIABLE way)
        execute_process(COMMAND ${patchelf} ${renames} ${binary} COMMAND_ERROR_IS_FATAL ANY)
        execute_process(COMMAND ${patchelf} --add-rpath $ORIGIN/${way} ${binary} COMMAND_ERROR_IS_FATAL ANY)
    endforeach()
endfunction()

# larder_bundle(LIBRARY_DIR <folder> INSTALLED <binary>... BUILT <what file(GET_RUNTIME_DEPENDENCIES) takes>...)
function(larder_bundle)
    cmake_parse_arguments(arg "" "LIBRARY_DIR" "INSTALLED;BUILT" ${ARGN})
    set(binaries)
    foreach(path IN LISTS arg_LIBRARY_DIR arg_INSTALLED)
        cmake_path(ABSOLUTE_PATH path BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
        get_filename_component(path $ENV{DESTDIR}${path} ABSOLUTE)
        if(NOT EXISTS ${path})
            message(FATAL_ERROR "${path} is missing: install the component Runtime before Dependencies")
        endif()
        list(APPEND binaries ${path})
    endforeach()
    list(POP_FRONT binaries library_dir)

    file(GET_RUNTIME_DEPENDENCIES ${arg_BUILT}
        RESOLVED_DEPENDENCIES_VAR libraries
        PRE_EXCLUDE_REGEXES "^liblarder\\." "^ld-linux" "^lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+|c\\+\\+(abi)?)\\.so")
    set(folder ${library_dir}/larder/dependencies)
    larder_bundle_licences(${folder}/licences "${libraries}")
    larder_bundle_elf(${folder} "${libraries}" "${binaries}")
endfunction()
