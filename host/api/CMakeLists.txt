target_sources(larder PRIVATE
    results.cpp)
