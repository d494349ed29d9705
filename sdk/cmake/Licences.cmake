# A folder of third-party licences: Debian's copyright file for each package, the licences that those files refer to,
# and in sources.txt the version of each source package.

# <source> is the source package's name and version.
function(larder_add_licence folder package source copyright)
    file(APPEND ${folder}/sources.txt "${package}: ${source}\n")
    file(READ ${copyright} text)
    file(WRITE ${folder}/${package}.txt "${text}")
    string(REGEX MATCHALL "/usr/share/common-licenses/[-.A-Za-z0-9]*[A-Za-z0-9]" licences "${text}")
    foreach(licence IN LISTS licences)
        cmake_path(GET licence FILENAME name)
        file(COPY_FILE ${licence} ${folder}/${name})
    endforeach()
endfunction()

# larder_start_licences(<folder> <package>...) starts with those of the packages that are installed.
function(larder_start_licences folder)
    file(WRITE ${folder}/sources.txt "The sources are those of these Debian source packages.\n\n")
    foreach(package ${ARGN})
        execute_process(COMMAND dpkg-query --show [[--showformat=${source:Package} ${source:Version}]] ${package}
            OUTPUT_VARIABLE source ERROR_QUIET)
        if(source)
            larder_add_licence(${folder} ${package} "${source}" /usr/share/doc/${package}/copyright)
        endif()
    endforeach()
endfunction()
