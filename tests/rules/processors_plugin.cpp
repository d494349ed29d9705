// Processors that use what the standard ones do not.
#include <larder/kinds/data.h>
#include <larder/sdk.hpp>

#include <sstream>

namespace {

using namespace larder::sdk;

enum class Mood : std::uint32_t { calm, angry };
LARDER_DESCRIBE_ENUM(Mood, "mood", calm, angry)

struct Options {
    std::int16_t offset = -1;
    float scale = 1;
    Mood mood = Mood::calm;
    larder_str title = LARDER_STR("none");
};
LARDER_DESCRIBE(Options, "echo", offset, scale, mood, title)

struct Unsettable {
    std::array<float, 2> pair;
};
LARDER_DESCRIBE(Unsettable, "unsettable", pair)

void echo(ProcessCx& cx, const Options& options) {
    std::ostringstream text;
    text << cx.path() << ' ' << options.offset << ' ' << options.scale << ' '
         << (options.mood == Mood::angry ? "angry " : "calm ") << view(options.title);
    cx.write(text.str());
}

void tail(ProcessCx& cx) {
    Stream file = cx.open();
    std::array<std::uint8_t, 16> last{};
    cx.write(file.read(file.size() - 3, last, cx));
}

void count_nodes(ProcessCx& cx) {
    cx.write(std::to_string(cx.decode<larder_json>().nodes.count));
}

void give_up(ProcessCx& cx) {
    cx.write("half");
    throw std::runtime_error("out of ideas");
}

void start(Registrar& registrar) {
    add_processor<Options>(registrar, {.name = "echo", .process = echo});
    add_processor(registrar, {.name = "tail", .process = tail});
    add_processor(registrar, {.name = "nodes", .process = count_nodes});
    add_processor(registrar, {.name = "throws", .process = give_up});
    add_processor(registrar, {.name = "mute", .process = [](ProcessCx&) { throw Stopped{LARDER_FAILED}; }});
    add_processor<Unsettable>(registrar,
                              {.name = "unsettable", .process = [](ProcessCx&, const Unsettable&) {}});
}

} // namespace

LARDER_PLUGIN("test.processors", "1", start)
