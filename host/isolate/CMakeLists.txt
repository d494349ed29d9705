target_sources(larder PRIVATE
    answers.cpp
    call.cpp
    callbacks.cpp
    channel.cpp
    isolator.cpp
    layouts.cpp
    message.cpp
    offers.cpp
    pool.cpp
    process.cpp
    proxy.cpp)
if(WIN32)
    target_sources(larder PRIVATE windows/process.cpp)
else()
    target_sources(larder PRIVATE linux/lender.cpp linux/process.cpp)
endif()
