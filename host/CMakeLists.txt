find_package(spdlog REQUIRED)

add_subdirectory(shared)

if(LARDER_STATIC)
    add_library(larder STATIC)
else()
    add_library(larder SHARED)
endif()
add_library(Larder::library ALIAS larder)
set_target_properties(larder PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_compile_definitions(larder PRIVATE LARDER_BUILDING_HOST)
target_link_libraries(larder PUBLIC Larder::abi PRIVATE larder_shared spdlog::spdlog Threads::Threads ${CMAKE_DL_LIBS})
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    target_link_options(larder PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/larder.map)
    if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize") # Clang leaves a sanitizer's symbols to the program
        target_link_options(larder PRIVATE LINKER:-z,defs)
    endif()
endif()

# The way of an asset. Each step may include only those before it.
set(steps base content kinds registry decode isolate store api)
foreach(step IN LISTS steps)
    add_subdirectory(${step})
endforeach()

add_custom_target(larder_include_rules
    COMMAND ${CMAKE_COMMAND} "-DSTEPS=${steps}" -P ${CMAKE_CURRENT_SOURCE_DIR}/IncludeRules.cmake
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)
add_dependencies(larder larder_include_rules)

# What lies behind the library's API, for the programs that need it: the worker, and a fuzzer.
add_library(larder_internals STATIC EXCLUDE_FROM_ALL
    "$<FILTER:$<TARGET_OBJECTS:larder>,EXCLUDE,/(api/|unity_api_)[^/]*$>")
set_target_properties(larder_internals PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(larder_internals INTERFACE $<TARGET_PROPERTY:larder,LINK_LIBRARIES>)
add_subdirectory(isolate/worker)
