target_sources(larder PRIVATE
    asset.cpp
    catalog.cpp
    content.cpp
    decode.cpp
    host.cpp
    results.cpp
    store.cpp
    source.cpp)
