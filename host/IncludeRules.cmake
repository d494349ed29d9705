# Fails the build on an include that points the wrong way. Each target's include path keeps the top-level
# folders apart; this stops `../` from getting round that, and keeps the host's steps in order.
cmake_minimum_required(VERSION 3.25)

function(forbid folder pattern rule)
    file(GLOB_RECURSE sources ${folder}/*.c ${folder}/*.h ${folder}/*.cpp ${folder}/*.hpp)
    foreach(source IN LISTS sources)
        file(STRINGS ${source} found REGEX "^#include [\"<](${pattern})")
        if(found)
            message(SEND_ERROR "${source}: ${found}: ${rule}")
        endif()
    endforeach()
endfunction()

foreach(folder abi include host sdk plugins samples)
    forbid(${folder} "\\.\\./" "an include may not climb out of its folder")
endforeach()

list(JOIN STEPS "|" all)
forbid(host/cook "(${all})/" "the cook may use only the public API")

while(STEPS)
    list(POP_FRONT STEPS step)
    if(STEPS)
        list(JOIN STEPS "|" later)
        forbid(host/${step} "(${later})/" "host/${step} may include only the steps before it")
    endif()
endwhile()
