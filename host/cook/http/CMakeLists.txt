pkg_check_modules(http_libraries QUIET IMPORTED_TARGET libcurl>=7.87 libcrypto)
if(NOT http_libraries_FOUND)
    message(STATUS "libcurl or OpenSSL was not found: the shared cache and cooking in parts are off")
    return()
endif()

add_library(larder_http MODULE connection.cpp http_cache.cpp module.cpp server.cpp)
target_include_directories(larder_http PRIVATE ${PROJECT_SOURCE_DIR}/host)
target_link_libraries(larder_http PRIVATE Boost::headers PkgConfig::http_libraries Threads::Threads)
# Beside the library, and not in the folder `larder` that games ship.
set_target_properties(larder_http PROPERTIES PREFIX "" OUTPUT_NAME larder-http)
if(LARDER_STATIC) # then the library is in the command
    set_target_properties(larder_http PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endif()
add_dependencies(larder_cook larder_http)
