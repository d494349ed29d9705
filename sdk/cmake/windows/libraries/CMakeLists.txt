# Builds what Larder depends on, as static libraries for Windows, from Debian's source packages.
cmake_minimum_required(VERSION 3.25)
project(LarderWindowsLibraries LANGUAGES NONE)
include(ExternalProject)

set(sources ${PROJECT_BINARY_DIR}/sources)
set(prefix ${CMAKE_INSTALL_PREFIX})

# These are headers alone, or Debian has built them already.
file(MAKE_DIRECTORY ${prefix}/include ${prefix}/lib/pkgconfig ${prefix}/share/cmake)
foreach(path include/boost include/CLI include/qoi.h include/stb)
    file(CREATE_LINK /usr/${path} ${prefix}/${path} SYMBOLIC)
endforeach()
foreach(path include/zconf.h include/zlib.h lib/libz.a)
    file(CREATE_LINK /usr/x86_64-w64-mingw32/${path} ${prefix}/${path} SYMBOLIC)
endforeach()
file(COPY /usr/share/cmake/CLI11 DESTINATION ${prefix}/share/cmake)

# library(<name> [PACKAGES <source package>...] [FOLDER <where its CMakeLists.txt is>] [NEEDS <name>...]
#         [FLAGS <for the compiler>] [ON <option>...] [OFF <option>...] [SET <option>=<value>...])
function(library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER;FLAGS" "PACKAGES;NEEDS;ON;OFF;SET")
    if(NOT arg_PACKAGES)
        set(arg_PACKAGES ${name})
    endif()
    cmake_path(APPEND sources ${name} "${arg_FOLDER}" OUTPUT_VARIABLE folder)
    list(APPEND arg_OFF BUILD_SHARED_LIBS BUILD_TESTING)
    list(TRANSFORM arg_ON APPEND =ON)
    list(TRANSFORM arg_OFF APPEND =OFF)
    set(options ${arg_ON} ${arg_OFF} ${arg_SET}
        "CMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG ${arg_FLAGS}" "CMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG ${arg_FLAGS}"
        CMAKE_BUILD_TYPE=Release CMAKE_INSTALL_PREFIX=${prefix} LARDER_WINDOWS_LIBRARIES=${prefix})
    list(TRANSFORM options PREPEND -D)
    ExternalProject_Add(${name}
        DEPENDS ${arg_NEEDS}
        DOWNLOAD_COMMAND ${PROJECT_SOURCE_DIR}/fetch.sh ${sources} ${arg_PACKAGES}
        CONFIGURE_COMMAND ${CMAKE_COMMAND} -G Ninja -S ${folder} --toolchain ${PROJECT_SOURCE_DIR}/../toolchain.cmake ${options}
        BUILD_COMMAND ${CMAKE_COMMAND} --build . --parallel 2
        INSTALL_COMMAND ${CMAKE_COMMAND} --install .
        LOG_DOWNLOAD ON LOG_CONFIGURE ON LOG_BUILD ON LOG_INSTALL ON LOG_MERGED_STDOUTERR ON LOG_OUTPUT_ON_FAILURE ON)
endfunction()

# The library, the command and the tests
library(plain FOLDER ${PROJECT_SOURCE_DIR}/plain SET sources=${sources}
    PACKAGES bzip2 cjson lame libdeflate libuv1 lz4 opus pugixml utf8proc xxhash)
library(fmtlib OFF FMT_DOC FMT_TEST)
library(spdlog NEEDS fmtlib FLAGS -O1 ON SPDLOG_FMT_EXTERNAL OFF SPDLOG_BUILD_EXAMPLE SPDLOG_BUILD_TESTS)
library(libzip NEEDS plain OFF BUILD_DOC BUILD_EXAMPLES BUILD_REGRESS BUILD_TOOLS ENABLE_LZMA ENABLE_WINDOWS_CRYPTO)
library(libzstd FOLDER build/cmake OFF ZSTD_BUILD_PROGRAMS ZSTD_BUILD_SHARED ZSTD_LEGACY_SUPPORT ZSTD_MULTITHREAD_SUPPORT)
library(googletest FLAGS -O0)

# Pictures and fonts
library(freetype ON FT_DISABLE_BROTLI FT_DISABLE_BZIP2 FT_DISABLE_HARFBUZZ FT_DISABLE_PNG FT_REQUIRE_ZLIB)
library(libjpeg-turbo ON REQUIRE_SIMD OFF ENABLE_SHARED WITH_TURBOJPEG)
library(libpng1.6 OFF PNG_EXECUTABLES PNG_SHARED PNG_TESTS)
library(libwebp OFF
    WEBP_BUILD_ANIM_UTILS WEBP_BUILD_CWEBP WEBP_BUILD_DWEBP WEBP_BUILD_EXTRAS WEBP_BUILD_GIF2WEBP WEBP_BUILD_IMG2WEBP
    WEBP_BUILD_LIBWEBPMUX WEBP_BUILD_VWEBP WEBP_BUILD_WEBPINFO WEBP_BUILD_WEBPMUX)

# Sound
library(libogg OFF INSTALL_DOCS)
library(libvorbis NEEDS libogg)
library(flac NEEDS libogg OFF BUILD_CXXLIBS BUILD_DOCS BUILD_EXAMPLES BUILD_PROGRAMS INSTALL_MANPAGES WITH_ASM)
# It defines strncasecmp as _strnicmp, which makes mingw's inline strncasecmp call itself for ever.
library(mpg123 FOLDER ports/cmake FLAGS -D__CRT__NO_INLINE
    OFF BUILD_LIBOUT123 BUILD_PROGRAMS SET LIBMPG123_LIBS=-lshlwapi)
library(libsndfile NEEDS flac libvorbis mpg123 plain FLAGS -DFLAC__NO_DLL OFF BUILD_EXAMPLES BUILD_PROGRAMS ENABLE_CPACK)

get_directory_property(libraries BUILDSYSTEM_TARGETS)
add_custom_target(licences ALL
    COMMAND ${CMAKE_COMMAND} -DSOURCES=${sources} -DFOLDER=${prefix}/share/licences -P ${PROJECT_SOURCE_DIR}/GatherLicences.cmake
    VERBATIM)
add_dependencies(licences ${libraries})
