// Loading a level's assets, built without exceptions and RTTI. Run it in the samples folder.
#include <larder/larder.hpp>

#include <cstdio>

int main() {
    const auto host = larder::Host::create().value();
    const auto content = larder::Content::create(host).value();
    content.mount("game").value(); // a folder, a zip or a pack
    content.mount("mod").value();  // the last one mounted wins
    const auto store = larder::Store::create(content).value();

    const larder::Scope level = store.scope("level 1");
    const auto hero = level.load<larder::Image>("sprites/hero"); // the mod's hero.tga, not the game's hero.png
    if (!hero) {
        std::fputs(hero.problems().text().c_str(), stderr);
        return 1;
    }
    std::printf("the hero is %u x %u\n", hero->width, hero->height);

    larder::Batch batch = level.batch();
    batch.add_folder<larder::Image>("ui").add<larder::Json>("levels/1");
    while (!batch.progress().done()) {
        store.update(); // and draw batch.progress().fraction()
    }
    for (const larder::Holding& held : level.holdings().value()) {
        std::printf("%s as %s\n", held.path.c_str(), held.kind.c_str());
    }
    return batch.wait() ? 0 : 1;
}
