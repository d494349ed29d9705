// A processor for the cook's rules. It turns a list of phrases into a table for a small screen.
#include <larder/sdk.hpp>

namespace {

using namespace larder::sdk;

struct Options {
    std::uint32_t width = 20;
    bool numbered = false;
};
LARDER_DESCRIBE(Options, "strings", width, numbered)

void process(ProcessCx& cx, const Options& options) {
    std::uint32_t number = 0;
    for (const std::string_view line : cx.lines()) {
        ++number;
        if (line.size() > options.width) {
            cx.error("too-wide", "the phrase does not fit the screen", {.line = number});
        }
        cx.write(options.numbered ? std::to_string(number) + ' ' : "");
        cx.write_line(line);
    }
}

void start(Registrar& registrar) {
    add_processor<Options>(registrar, {.name = "strings", .revision = 1, .process = process});
}

} // namespace

LARDER_PLUGIN("acme.strings", "1.0", start)
