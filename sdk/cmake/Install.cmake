# What `cmake --install` installs, in three components:
#
#   Runtime        the library, the folder `larder` that it expects beside itself, and the command
#   Development    the headers, the CMake package, the pkg-config file and the manual
#   Dependencies   on Linux, on request and after Runtime: private copies of the libraries that Runtime needs
if(LARDER_STATIC)
    install(CODE [[message(FATAL_ERROR "A static Larder is not installed: add it to your build with FetchContent")]])
    return()
endif()

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

if(WIN32)
    set(library_dir ${CMAKE_INSTALL_BINDIR})
else()
    set(library_dir ${CMAKE_INSTALL_LIBDIR})
endif()
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Larder)
set(doc_dir ${CMAKE_INSTALL_DATADIR}/doc/larder)

# The way from one installed folder to another, which holds wherever the installation is moved.
function(larder_way_between from to result)
    cmake_path(ABSOLUTE_PATH from BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} NORMALIZE)
    cmake_path(ABSOLUTE_PATH to BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} NORMALIZE)
    cmake_path(RELATIVE_PATH to BASE_DIRECTORY ${from} OUTPUT_VARIABLE way)
    string(REGEX REPLACE "/$" "" way "${way}")
    set(${result} ${way} PARENT_SCOPE)
endfunction()

function(larder_install_binary target folder)
    install(TARGETS ${target} ${ARGN}
        RUNTIME DESTINATION ${folder} COMPONENT Runtime
        LIBRARY DESTINATION ${folder} COMPONENT Runtime NAMELINK_COMPONENT Development
        ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR} COMPONENT Development)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL "EXECUTABLE")
        larder_way_between(${folder} ${library_dir} way)
        set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH $ORIGIN/${way})
    endif()
    set(built_${type} ${built_${type}} $<TARGET_FILE:${target}> PARENT_SCOPE)
    set(installed ${installed} ${folder}/$<TARGET_FILE_NAME:${target}> PARENT_SCOPE)
endfunction()

larder_install_binary(larder ${library_dir} EXPORT Larder)
foreach(plugin IN LISTS standard_plugins)
    larder_install_binary(${plugin} ${library_dir}/larder/plugins)
endforeach()
if(TARGET larder_worker)
    larder_install_binary(larder_worker ${library_dir}/larder)
endif()
if(TARGET larder_cli)
    larder_install_binary(larder_cli ${CMAKE_INSTALL_BINDIR} EXPORT Larder)
    set_target_properties(larder_cli PROPERTIES EXPORT_NAME cli)
endif()
if(TARGET larder_http)
    # Its libraries are never bundled: TLS needs the system's authorities, and its security updates.
    install(TARGETS larder_http LIBRARY DESTINATION ${library_dir} COMPONENT Runtime)
endif()
install(FILES LICENSE DESTINATION ${doc_dir} RENAME copyright COMPONENT Runtime)
if(LARDER_WINDOWS_LIBRARIES) # which are linked in
    install(DIRECTORY ${LARDER_WINDOWS_LIBRARIES}/share/licences DESTINATION ${library_dir}/larder COMPONENT Runtime)
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Development)
install(DIRECTORY abi/larder include/larder sdk/larder TYPE INCLUDE)
install(DIRECTORY docs/ DESTINATION ${doc_dir})

set_target_properties(larder PROPERTIES EXPORT_NAME library)
set_target_properties(larder_abi PROPERTIES EXPORT_NAME abi)
set_target_properties(larder_api PROPERTIES EXPORT_NAME larder)
set_target_properties(larder_sdk PROPERTIES EXPORT_NAME sdk)
install(TARGETS larder_abi larder_api larder_sdk EXPORT Larder INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT Larder NAMESPACE Larder:: FILE LarderTargets.cmake DESTINATION ${package_dir})
write_basic_package_version_file(package/LarderConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(
    FILES
        ${PROJECT_BINARY_DIR}/package/LarderConfigVersion.cmake
        sdk/cmake/LarderConfig.cmake
        sdk/cmake/LarderCook.cmake
        sdk/cmake/LarderPlugin.cmake
        sdk/cmake/LarderRuntime.cmake
        sdk/cmake/SetAside.cmake
        sdk/cmake/plugin.map
    DESTINATION ${package_dir})

larder_way_between(${CMAKE_INSTALL_LIBDIR}/pkgconfig . to_prefix)
larder_way_between(. ${CMAKE_INSTALL_INCLUDEDIR} to_headers)
larder_way_between(. ${CMAKE_INSTALL_LIBDIR} to_libraries)
larder_way_between(. ${library_dir}/larder/plugins to_plugins)
configure_file(sdk/cmake/larder.pc.in package/larder.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/package/larder.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    install(CODE "
        include([[${CMAKE_CURRENT_LIST_DIR}/Bundle.cmake]])
        larder_bundle(
            LIBRARY_DIR [[${library_dir}]]
            INSTALLED [[${installed}]]
            BUILT
                EXECUTABLES [[${built_EXECUTABLE}]]
                LIBRARIES [[${built_SHARED_LIBRARY}]]
                MODULES [[${built_MODULE_LIBRARY}]])"
        COMPONENT Dependencies EXCLUDE_FROM_ALL)
endif()

if(PROJECT_IS_TOP_LEVEL)
    include(${CMAKE_CURRENT_LIST_DIR}/Packages.cmake)
endif()
