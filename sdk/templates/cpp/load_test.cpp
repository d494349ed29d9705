// Loads a sample as a game would. Usage: load_test PLUGIN SAMPLES
#include "example_kind.hpp"

#include <larder/decode.hpp>

int main(int argc, char** argv) try {
    if (argc != 3) {
        return 2;
    }
    const auto host = larder::Host::create().value();
    host.load_plugin(argv[1]).value();
    const auto content = larder::Content::create(host).value();
    content.mount(argv[2]).value();

    const auto table = larder::decode<example_kind::Table>(content, "first").value();
    const auto& entries = table->entries;
    return entries.count == 2 && larder::view(entries[1].name) == "pears" && entries[1].value == 12 ? 0 : 1;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
