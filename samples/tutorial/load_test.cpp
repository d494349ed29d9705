// load_test.cpp: loads a map as a game would.
#include "tiles_kind.hpp"

#include <larder/store.hpp>

int main(int argc, char** argv) try {
    if (argc != 3) {
        return 2;
    }
    const auto host = larder::Host::create().value();
    host.load_plugin(argv[1]).value();
    const auto content = larder::Content::create(host).value();
    content.mount(argv[2]).value();
    const auto store = larder::Store::create(content).value();

    const larder::Scope level = store.scope("level 1");
    const auto map = level.load<tiles_kind::Map>("first").value();
    std::printf("%u x %u tiles\n", map->width, map->height);
    return map->cells[map->width + 1] == 7 ? 0 : 1;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
