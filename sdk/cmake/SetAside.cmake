# cmake -DDLL=<file> -P SetAside.cmake makes way for the linker. Windows lets a DLL that a running program has
# loaded be renamed, but neither written nor removed.
if(EXISTS ${DLL})
    string(RANDOM LENGTH 16 random)
    file(RENAME ${DLL} ${DLL}.${random}.reload)
endif()
file(GLOB earlier ${DLL}.*.reload)
if(earlier)
    file(REMOVE ${earlier}) # those that nothing has loaded any more
endif()
