// The game of the outside projects: decodes every file of a folder, and prints each one's kind.
// usage: game FOLDER [PLUGIN | standard], to isolate that plugin or the standard ones
#include <larder/larder.hpp>

#include <cstdio>

#ifdef LINK_DIALOGUE
extern "C" const larder_plugin* dialogue_plugin_entry();
#endif

int main(int argc, char** argv) try {
    const std::string isolated = argc > 2 ? argv[2] : "";
    const auto created = larder::Host::create({.isolate_standard_plugins = isolated == "standard"});
    if (!created) {
        std::fputs(created.problems().text().c_str(), stdout);
        return 1;
    }
    const larder::Host& host = created.value();
    if (!isolated.empty() && isolated != "standard") {
        host.load_plugin(isolated, {.isolated = true}).value();
    }
#ifdef LINK_DIALOGUE
    host.add_plugin(*dialogue_plugin_entry()).value();
#endif
    const auto content = larder::Content::create(host).value();
    content.mount(argv[1]).value();

    const auto print = [](const larder::Outcome<>& file) {
        std::printf("%s %s\n%s", file.path.c_str(), file.kind.c_str(), file.problems.text().c_str());
    };
    return larder::check(content, print) ? 0 : 1;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
