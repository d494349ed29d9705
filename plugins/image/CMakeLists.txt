# Apart from the plugin, so that a test can compare the vector code with the portable code.
add_library(larder_png_rows OBJECT png/unfilter.cpp png/unfilter_avx2.cpp)
target_include_directories(larder_png_rows PUBLIC .)
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # On Windows, GCC spills AVX registers to a stack that it has not aligned for them.
    target_compile_options(larder_png_rows PRIVATE -Wa,-muse-unaligned-vector-move)
endif()

larder_add_standard_plugin(image
    SOURCES
        plugin.cpp image.cpp inflate.cpp picture.cpp
        kind/kind.cpp kind/flip.cpp kind/premultiply.cpp
        png/chunks.cpp png/decode.cpp png/expand.cpp
        formats/dds.cpp formats/ktx2.cpp formats/texture.cpp formats/tga.cpp
    LIBRARIES larder_png_rows PkgConfig::libdeflate)

# Builds a part of the plugin if its library was found, and defines LARDER_WITH_<NAME> as 1 or 0.
function(larder_image_part name what)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "HEADER;PACKAGE" "SOURCES")
    if(arg_PACKAGE)
        pkg_check_modules(${arg_PACKAGE} QUIET IMPORTED_TARGET ${arg_PACKAGE})
        if(${arg_PACKAGE}_FOUND)
            set(found 1)
            target_link_libraries(larder_image PRIVATE PkgConfig::${arg_PACKAGE})
        endif()
    else()
        find_path(LARDER_${name}_INCLUDE_DIR ${arg_HEADER} PATH_SUFFIXES stb)
        if(LARDER_${name}_INCLUDE_DIR)
            set(found 1)
            target_include_directories(larder_image SYSTEM PRIVATE ${LARDER_${name}_INCLUDE_DIR})
        endif()
    endif()
    if(found)
        target_sources(larder_image PRIVATE ${arg_SOURCES})
    else()
        message(STATUS "${arg_PACKAGE}${arg_HEADER} was not found: the image plugin is built without ${what}")
        set_property(TARGET larder_image PROPERTY LARDER_INCOMPLETE ON)
    endif()
    target_compile_definitions(larder_image PRIVATE LARDER_WITH_${name}=$<BOOL:${found}>)
endfunction()

larder_image_part(LIBPNG "writing PNG" PACKAGE libpng SOURCES png/encode.cpp)
larder_image_part(JPEG "JPEG" PACKAGE libjpeg SOURCES formats/jpeg.cpp)
larder_image_part(WEBP "WebP" PACKAGE libwebp SOURCES formats/webp.cpp)
larder_image_part(ZSTD "Zstandard in KTX2" PACKAGE libzstd)
larder_image_part(QOI "QOI" HEADER qoi.h SOURCES formats/qoi.cpp)
larder_image_part(STB "BMP, GIF, PSD and HDR" HEADER stb_image.h SOURCES formats/stb.cpp)
larder_image_part(RESIZE "the settings mipmaps and max_size" HEADER stb_image_resize.h SOURCES kind/resize.cpp kind/halve.cpp)
larder_image_part(DXT "the setting compress" HEADER stb_dxt.h SOURCES kind/compress.cpp)

# stb would show the stack's contents for a BMP pixel that lies beyond its palette.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-ftrivial-auto-var-init=zero LARDER_CAN_ZERO_LOCALS)
if(LARDER_CAN_ZERO_LOCALS)
    set_source_files_properties(formats/stb.cpp PROPERTIES COMPILE_OPTIONS -ftrivial-auto-var-init=zero)
endif()
