# Builds for 64-bit Windows with Debian's mingw-w64, against the libraries that `./dev windows` has built.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

if(DEFINED ENV{LARDER_TOOLS})
    set(tools $ENV{LARDER_TOOLS})
else()
    cmake_path(SET tools NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../../build/tools)
endif()
set(LARDER_WINDOWS_LIBRARIES ${tools}/windows/libraries CACHE PATH "Where libraries built for Windows are installed")

list(APPEND CMAKE_FIND_ROOT_PATH ${LARDER_WINDOWS_LIBRARIES})
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(ENV{PKG_CONFIG_LIBDIR} ${LARDER_WINDOWS_LIBRARIES}/lib/pkgconfig)
set(PKG_CONFIG_ARGN --static CACHE STRING "Arguments to supply to pkg-config")

# The compiler's own libraries are linked in as well, so that nothing needs a DLL that Windows lacks.
foreach(type EXE MODULE SHARED)
    set(CMAKE_${type}_LINKER_FLAGS_INIT "-static -fstack-protector") # FLAC calls the protector's library
endforeach()
