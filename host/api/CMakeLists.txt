target_sources(larder PRIVATE
    asset.cpp
    catalog.cpp
    content.cpp
    cook.cpp
    decode.cpp
    host.cpp
    results.cpp
    store.cpp
    source.cpp)
