target_sources(larder PRIVATE
    batches.cpp
    changes.cpp
    fetching.cpp
    holding.cpp
    linking.cpp
    recovering.cpp
    reloading.cpp
    scopes.cpp
    slots.cpp
    store.cpp
    workers.cpp)
