# These are built as a third party's would be, away from the standard plugins: a host has to name them.
set(folder ${PROJECT_BINARY_DIR}/samples)

larder_add_plugin(dialogue SOURCES dialogue/dialogue.c OUTPUT_DIRECTORY ${folder})
larder_add_plugin(farbfeld SOURCES farbfeld/farbfeld.cpp OUTPUT_DIRECTORY ${folder})
larder_add_plugin(strings SOURCES strings/strings.cpp OUTPUT_DIRECTORY ${folder})
larder_add_plugin(wad SOURCES wad/wad.cpp OUTPUT_DIRECTORY ${folder})
larder_add_plugin(waves SOURCES waves/waves.cpp OUTPUT_DIRECTORY ${folder})

add_custom_target(larder_samples)
add_dependencies(larder_samples dialogue farbfeld strings wad waves)

function(add_sample_program name source)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE Larder::larder ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${folder})
    add_dependencies(larder_samples ${name})
endfunction()

add_sample_program(image_size c_api/image_size.c)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize") # the library needs the C++ half of the sanitizer's runtime
    set_target_properties(image_size PROPERTIES LINKER_LANGUAGE CXX)
endif()
add_sample_program(quickstart quickstart/quickstart.cpp)
if(NOT MSVC)
    target_compile_options(quickstart PRIVATE -fno-exceptions -fno-rtti)
endif()

pkg_check_modules(sdl2 IMPORTED_TARGET sdl2)
if(sdl2_FOUND)
    add_sample_program(viewer viewer/viewer.cpp PkgConfig::sdl2)
else()
    message(STATUS "SDL2 was not found: the viewer sample is off")
endif()

find_package(PNG QUIET)
if(PNG_FOUND)
    larder_add_plugin(replace_png SOURCES replace_png/replace_png.cpp LIBRARIES PNG::PNG OUTPUT_DIRECTORY ${folder})
    add_dependencies(larder_samples replace_png)
else()
    message(STATUS "libpng was not found: the replace_png sample is off")
endif()

if(TARGET Larder::cli AND (CMAKE_CROSSCOMPILING_EMULATOR OR NOT CMAKE_CROSSCOMPILING))
    larder_add_cook(cooked_game INPUT game OUTPUT cooked STAMP cooked.stamp PLUGINS dialogue waves)
    add_dependencies(larder_samples cooked_game)
endif()
