# What pip builds: the two native modules, and beside them Larder's runtime with the libraries that it needs.
cmake_minimum_required(VERSION 3.25)
project(LarderPython LANGUAGES C CXX)

set(LARDER_BUILD "" CACHE PATH "A finished build of Larder to package, in place of making one")

find_package(Python REQUIRED COMPONENTS Interpreter Development.SABIModule)
find_package(Threads REQUIRED)
file(REAL_PATH ../.. root)

file(GLOB_RECURSE headers ${root}/abi/*.h)
add_custom_command(OUTPUT native.c
    COMMAND Python::Interpreter ${root}/sdk/bindings/declare.py python native.c
    DEPENDS ${root}/sdk/bindings/declare.py native/feed.h native/gate.h ${headers}
    VERBATIM)
python_add_library(_native MODULE USE_SABI 3.11 WITH_SOABI native.c native/feed.cpp native/gate.cpp)
target_compile_features(_native PRIVATE cxx_std_20)
python_add_library(_direct MODULE USE_SABI 3.11 WITH_SOABI native/direct.c native/hold.c native/json.c)
target_compile_definitions(_direct PRIVATE PY_SSIZE_T_CLEAN)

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
    add_dependencies(_direct runtime)
endif()

foreach(module _native _direct)
    target_include_directories(${module} PRIVATE native ${root}/abi)
    target_link_directories(${module} PRIVATE ${LARDER_BUILD}/lib)
    target_link_libraries(${module} PRIVATE larder Threads::Threads)
    set_target_properties(${module} PROPERTIES
        C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden INSTALL_RPATH $ORIGIN/lib)
    install(TARGETS ${module} DESTINATION .)
endforeach()
foreach(component Runtime Dependencies)
    install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND [[${CMAKE_COMMAND}]]
        --install [[${LARDER_BUILD}]] --component ${component} --strip --prefix \${CMAKE_INSTALL_PREFIX})")
endforeach()
