# What `cpack` makes: an archive that brings its dependencies and runs from anywhere, and with `-G DEB` a package
# that depends on Debian's.
set(folder ${PROJECT_BINARY_DIR}/package)
if(WIN32)
    set(CPACK_GENERATOR ZIP)
else()
    set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_PACKAGE_NAME larder)
set(CPACK_PACKAGE_CONTACT "The Larder authors" CACHE STRING "The maintainer that packages name")
set(CPACK_PACKAGE_DESCRIPTION
    "Larder stacks folders, zips and packs as layers for mods, and decodes their
files through plugins. This package has the library, the standard plugins,
the larder command, the headers and the manual.")
string(TOLOWER larder-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_DIRECTORY ${folder})
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_PROJECT_CONFIG_FILE ${folder}/PerGenerator.cmake)
file(CONFIGURE OUTPUT ${CPACK_PROJECT_CONFIG_FILE} @ONLY CONTENT [[
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    list(APPEND CPACK_INSTALL_CMAKE_PROJECTS "@PROJECT_BINARY_DIR@" Larder Dependencies /)
endif()
]])

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${folder}/shlibs ${folder}/triggers)
file(WRITE ${folder}/shlibs "liblarder ${PROJECT_VERSION_MAJOR} larder (>= ${PROJECT_VERSION})\n")
file(WRITE ${folder}/triggers "activate-noawait ldconfig\n")

include(CPack)
