# Only `./dev package` builds it, in the outside projects; this tells the linter how.
add_library(outside_game OBJECT EXCLUDE_FROM_ALL game.cpp)
target_link_libraries(outside_game PRIVATE Larder::larder)
