# What pip builds: the module larder._native, and beside it Larder's runtime with the libraries that it needs.
cmake_minimum_required(VERSION 3.25)
project(LarderPython LANGUAGES C CXX)

set(LARDER_BUILD "" CACHE PATH "A finished build of Larder to package, in place of making one")

find_package(Python REQUIRED COMPONENTS Interpreter Development.SABIModule)
find_package(Threads REQUIRED)
file(REAL_PATH ../.. root)

file(GLOB_RECURSE headers ${root}/abi/*.h)
add_custom_command(OUTPUT native.c
    COMMAND Python::Interpreter ${root}/sdk/bindings/declare.py python native.c
    DEPENDS ${root}/sdk/bindings/declare.py native/gate.h ${headers}
    VERBATIM)
python_add_library(_native MODULE USE_SABI 3.11 WITH_SOABI native.c native/gate.cpp)
target_compile_features(_native PRIVATE cxx_std_20)
target_include_directories(_native PRIVATE native ${root}/abi)
set_target_properties(_native PROPERTIES C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden INSTALL_RPATH $ORIGIN/lib)

if(NOT LARDER_BUILD)
    set(LARDER_BUILD ${PROJECT_BINARY_DIR}/runtime)
    include(ExternalProject)
    ExternalProject_Add(runtime
        SOURCE_DIR ${root}
        BINARY_DIR ${LARDER_BUILD}
        CMAKE_ARGS
            -DCMAKE_BUILD_TYPE=Release
            -DCMAKE_INSTALL_LIBDIR=lib
            -DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}
            -DLARDER_BUILD_SAMPLES=OFF
            -DLARDER_BUILD_TESTS=OFF
        INSTALL_COMMAND ""
        USES_TERMINAL_BUILD ON)
    add_dependencies(_native runtime)
endif()
target_link_directories(_native PRIVATE ${LARDER_BUILD}/lib)
target_link_libraries(_native PRIVATE larder Threads::Threads)

install(TARGETS _native DESTINATION .)
foreach(component Runtime Dependencies)
    install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND [[${CMAKE_COMMAND}]]
        --install [[${LARDER_BUILD}]] --component ${component} --strip --prefix \${CMAKE_INSTALL_PREFIX})")
endforeach()
