# The libraries that are no more than a list of files, or whose own CMake projects do not suit.
cmake_minimum_required(VERSION 3.25)
project(Plain LANGUAGES C CXX)

# plain(<name for pkg-config> <folder of sources> FILES <pattern>... HEADERS <file or folder/>... [INTO <folder>]
#       [INCLUDE <folder>...] [OPTIONS <to build it>...] [CFLAGS <for its users>] [LIBS <for its users>])
function(plain name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "INTO;CFLAGS;LIBS" "FILES;HEADERS;INCLUDE;OPTIONS")
    cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY ${sources})
    foreach(list arg_FILES arg_HEADERS arg_INCLUDE)
        list(TRANSFORM ${list} PREPEND ${folder}/)
    endforeach()
    string(REGEX REPLACE "^lib" "" library ${name})

    file(GLOB files ${arg_FILES})
    list(FILTER files EXCLUDE REGEX "_(compare|demo)\\.c$")
    add_library(${library} ${files})
    target_include_directories(${library} PRIVATE ${arg_INCLUDE} ${CMAKE_INSTALL_PREFIX}/include)
    target_compile_options(${library} PRIVATE ${arg_OPTIONS} ${arg_CFLAGS})
    install(TARGETS ${library})
    install(CODE "file(INSTALL ${arg_HEADERS} DESTINATION ${CMAKE_INSTALL_PREFIX}/include/${arg_INTO})")
    describe(${name} "-I\${prefix}/include/${arg_INTO} ${arg_CFLAGS}" "-l${library} ${arg_LIBS}")
endfunction()

function(describe name cflags libs)
    file(CONFIGURE OUTPUT ${name}.pc @ONLY CONTENT [[
prefix=@CMAKE_INSTALL_PREFIX@
Name: @name@
Description: @name@
Version:
Cflags: @cflags@
Libs: -L${prefix}/lib @libs@
]])
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION lib/pkgconfig)
endfunction()

describe(zlib "" -lz)
plain(bz2 bzip2 FILES blocksort.c bzlib.c *compress.c *table.c huffman.c HEADERS bzlib.h)
plain(libcjson cjson FILES cJSON.c HEADERS cJSON.h INTO cjson CFLAGS -DCJSON_HIDE_SYMBOLS)
plain(libdeflate libdeflate FILES lib/*.c lib/x86/*.c HEADERS libdeflate.h INCLUDE .)
plain(liblz4 lz4/lib FILES lz4.c lz4hc.c HEADERS lz4.h lz4hc.h)
plain(libutf8proc utf8proc FILES utf8proc.c HEADERS utf8proc.h CFLAGS -DUTF8PROC_STATIC)
plain(libuv libuv1 FILES src/*.c src/win/*.c HEADERS include/ INCLUDE include src
    OPTIONS -DWIN32_LEAN_AND_MEAN -D_WIN32_WINNT=0x0602 LIBS "-liphlpapi -lpsapi -luserenv -lws2_32")
plain(libxxhash xxhash FILES xxhash.c HEADERS xxhash.h)
plain(opus opus FILES celt/*.c silk/*.c silk/float/*.c src/*.c HEADERS include/ INTO opus
    INCLUDE celt include silk silk/float OPTIONS -DOPUS_BUILD -DENABLE_HARDENING -DHAVE_LRINTF -DVAR_ARRAYS)
plain(pugixml pugixml/src FILES pugixml.cpp HEADERS pugiconfig.hpp pugixml.hpp CFLAGS -DPUGIXML_NO_XPATH)

# Only the tests call these two, so they are not optimised.
plain(mp3lame lame FILES libmp3lame/*.c HEADERS include/lame.h INTO lame INCLUDE include
    OPTIONS -O0 -DSTDC_HEADERS -DHAVE_STDINT_H -Dieee754_float32_t=float)
file(CONFIGURE OUTPUT stb.c CONTENT "#include <stb/stb_image.h>\n#include <stb/stb_image_write.h>\n")
plain(stb ${PROJECT_BINARY_DIR} FILES stb.c INTO stb OPTIONS -O0 -DSTB_IMAGE_IMPLEMENTATION -DSTB_IMAGE_WRITE_IMPLEMENTATION)

# Boost, as `find_package` expects it
file(CONFIGURE OUTPUT json.cpp CONTENT "#include <boost/json/src.hpp>\n")
add_library(json ${PROJECT_BINARY_DIR}/json.cpp)
target_include_directories(json PRIVATE ${CMAKE_INSTALL_PREFIX}/include)
target_compile_features(json PRIVATE cxx_std_20)
add_library(headers INTERFACE)
install(TARGETS json headers EXPORT BoostConfig INCLUDES DESTINATION include)
install(EXPORT BoostConfig NAMESPACE Boost:: DESTINATION lib/cmake/Boost)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(BoostConfigVersion.cmake VERSION 1.81.0 COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/BoostConfigVersion.cmake DESTINATION lib/cmake/Boost)
