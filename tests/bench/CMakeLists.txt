pkg_check_modules(physfs IMPORTED_TARGET physfs)
if(NOT physfs_FOUND)
    message(STATUS "PhysicsFS was not found: the benchmarks are off")
    return()
endif()

# Each source file adds its own benchmarks. The peers are linked here and nowhere else.
add_executable(larder_bench
    bench.cpp
    content.cpp
    command.cpp
    inputs.cpp
    json.cpp
    physfs.cpp
    rules.cpp
    scale.cpp
    store.cpp)
target_link_libraries(larder_bench PRIVATE Larder::larder test_process Boost::json fmt::fmt PkgConfig::physfs)
set_target_properties(larder_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(larder_bench larder_plugins)

find_path(LARDER_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb)
if(LARDER_STB_INCLUDE_DIR)
    pkg_check_modules(bench_lz4 REQUIRED IMPORTED_TARGET liblz4)
    target_sources(larder_bench PRIVATE cook.cpp images.cpp stb_image.c)
    target_link_libraries(larder_bench PRIVATE PkgConfig::bench_lz4)
    target_include_directories(larder_bench SYSTEM PRIVATE ${LARDER_STB_INCLUDE_DIR})
    set_source_files_properties(images.cpp PROPERTIES
        COMPILE_DEFINITIONS LARDER_IMAGE_PLUGIN="$<TARGET_FILE:larder_image>")
else()
    message(STATUS "stb_image was not found: the benchmarks of images are off")
endif()

pkg_check_modules(assimp QUIET IMPORTED_TARGET assimp)
if(assimp_FOUND)
    target_sources(larder_bench PRIVATE models.cpp)
    target_link_libraries(larder_bench PRIVATE PkgConfig::assimp)
else()
    message(STATUS "assimp was not found: the benchmarks of models are off")
endif()

if(TARGET larder_audio)
    target_sources(larder_bench PRIVATE audio.cpp)
    target_link_libraries(larder_bench PRIVATE PkgConfig::audio_codecs)
endif()
