target_sources(larder PRIVATE
    asset.cpp
    check.cpp
    context.cpp
    decode.cpp
    each.cpp
    encode.cpp
    find.cpp
    job.cpp
    settings.cpp
    subject.cpp)
