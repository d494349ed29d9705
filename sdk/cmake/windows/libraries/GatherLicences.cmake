# Run with SOURCES, where fetch.sh has unpacked the libraries, and FOLDER, for the licences of all that is linked in.
cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/../../Licences.cmake)

larder_start_licences(${FOLDER}
    gcc-mingw-w64-base libboost1.81-dev libcli11-dev libqoi-dev libstb-dev libz-mingw-w64-dev mingw-w64-common)

file(GLOB packages RELATIVE ${SOURCES} ${SOURCES}/[a-z]*)
list(REMOVE_ITEM packages googletest)
foreach(package IN LISTS packages)
    execute_process(COMMAND dpkg-parsechangelog --show-field Version WORKING_DIRECTORY ${SOURCES}/${package}
        OUTPUT_VARIABLE version OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    larder_add_licence(${FOLDER} ${package} "${package} ${version}" ${SOURCES}/${package}/debian/copyright)
endforeach()
