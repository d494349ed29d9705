target_sources(larder PRIVATE
    content.cpp
    source.cpp
    results.cpp)
