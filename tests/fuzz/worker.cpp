// All that an isolated plugin's worker says to its host. No process is started: the bytes stand in for one.
#include "fuzz/target.hpp"
#include "isolate/memo.hpp"
#include "isolate/proxy.hpp"
#include "support/listed.hpp"

namespace larder::fuzz {
namespace {

using namespace host::isolate;
using host::Layout;

// Says what the script says, whatever it is told. A worker's successor goes on where it stopped.
class Actor final : public Link {
public:
    explicit Actor(std::string_view& script) : script_(script) {}

    void write(std::string_view bytes) override { heard += bytes; }
    void flush() override {}
    void read(std::span<std::uint8_t> out) override {
        if (out.size() > script_.size()) {
            throw Fault("crashed", "ran out of lines");
        }
        std::ranges::copy(script_.substr(0, out.size()), out.begin());
        script_.remove_prefix(out.size());
    }

    std::string heard;

private:
    std::string_view& script_;
};

template <class... Fields>
std::string line(const Fields&... fields) {
    std::string_view nothing;
    Actor listener(nothing);
    Message(fields...).send(listener);
    return listener.heard;
}

struct Style {
    larder_strs words;
    std::uint32_t voice;
    std::array<float, 3> colour;
    larder_bool bold;
};
LARDER_ENUM_TYPE(voice_type, "voice", LARDER_ENUMERATOR("quiet", 0), LARDER_ENUMERATOR("loud", 1))
LARDER_STRUCT_TYPE(style_type, Style, "style", LARDER_FIELD(Style, words, larder_type_strings),
                   LARDER_FIELD(Style, voice, voice_type), LARDER_FIELD(Style, colour, larder_type_f32x3),
                   LARDER_FIELD(Style, bold, larder_type_bool))

struct Lines {
    const Layout memo_layout{&memo_type};
    const Layout style_layout{layout<Style>};
    const std::string memo = describe(memo_layout);
    const std::string style = describe(style_layout);
    const larder_str word = str("memo");
    const larder_strs words{&word, 1};
    const Memo contents{word, {memo_type.name, str("a.memo"), {}, LARDER_NEED_LAZY}};
    const Value asset = Value::to_send(memo_layout, &contents);
    const std::string done = line(Say::done, LARDER_OK);
    const std::string yes = line(Say::done, LARDER_OK, true);

    std::string registration(unsigned kind_callbacks) const {
        const Style defaults{words, 1};
        return line(Say::done, LARDER_OK, LARDER_ABI_VERSION, word, word, larder_strs{}) +
               line(Say::add_kind, LARDER_VERB_REGISTER, 0U, memo, kind_callbacks, 0U, larder_str{}) +
               line(Say::add_format, LARDER_VERB_REGISTER, 1U, memo, has_sniff | has_encode | 0U, 0U, word,
                    words, 0U, 0U, 0U) +
               line(Say::add_section, LARDER_VERB_REGISTER, 2U, style, has_validate,
                    InFields{Value::to_send(style_layout, &defaults)}) +
               line(Say::add_cross_check, LARDER_VERB_REGISTER, 3U, memo, 0U, word) +
               line(Say::add_table, word, word) + line(Say::find_service, word, word) +
               line(Say::log, LARDER_LOG_ERROR, word) + done;
    }

    std::string questions() const {
        const larder_str side = str("side.txt");
        return line(Say::cancelled) + line(Say::settings, style) + line(Say::exists, side) +
               line(Say::read, side, LARDER_READ_TEXT) + line(Say::open, side) +
               line(Say::read_stream, 1U, 1U, 2U) + line(Say::close_stream, 1U) +
               line(Say::list, str("/"), true) + line(Say::claims, memo, side) +
               line(Say::refer, memo_type.name, side, larder_str{}, LARDER_NEED_LAZY, 3U) +
               line(Say::begin_attempt) + line(Say::decode, memo, word) +
               line(Say::end_attempt, LARDER_FAILED) + line(Say::report, host::warning("odd", {}, "odd"));
    }
};

// Decodes a file, checks it and encodes its asset.
bool perform(std::string_view script) {
    constexpr larder_limits limits{.struct_size = sizeof limits,
                                   .max_file_size = 1U << 20U,
                                   .max_decode_memory = 2U << 20U,
                                   .max_isolated_milliseconds = 30'000};
    std::optional<host::Descriptor> proxy;
    if (host::Problems why;
        host::attempt(why, {}, [&] {
            proxy = proxy_for([&] { return std::make_unique<Actor>(script); }, {limits}, "actor", {});
        }) != LARDER_OK) {
        expect(!why.empty() && why.front().code != "internal", "a worker that is refused is blamed");
        return false;
    }
    const auto ignore = [](void*, larder_log_level, larder_str) {};
    const Host host =
        Host::create({.standard_plugins = false, .limits = limits, .log = {.write = ignore}}).value();
    if (!host.add_plugin(proxy->abi)) {
        return false;
    }
    static const test::Files files = {{"a.memo", "memo"}, {"side.txt", "side"}};
    const Content content = Content::create(host).value();
    content.mount(test::listed_source(host, files).value()).value();

    bool accepted = false;
    const auto visit = [&](const Outcome<>& outcome) {
        expect(outcome.status == LARDER_OK || !outcome.problems.empty(), "a failure says why");
        if (outcome.asset) {
            expect(static_cast<bool>(outcome.asset.json()), "an asset can be walked");
            accepted = outcome.status == LARDER_OK && encode(host, outcome.asset, "b.memo");
        }
    };
    return check(content, visit, {.threads = 1}) && accepted;
}

Target worker() {
    const Lines lines;
    const std::string made = line(Say::done, LARDER_OK, lines.asset);
    const std::string encoded = line(Say::settings, lines.style) + line(Say::write, lines.word) + lines.done;
    const std::string plain = lines.registration(0);
    const std::string thorough = lines.registration(has_validate | has_adjust);
    const auto after = [](const std::string& start) {
        return [=](std::string_view rest) { return perform(start + std::string(rest)); };
    };
    // Sniff, decode, validate and adjust if the kind does, cross check, encode.
    return {{plain + lines.yes + made + lines.done + encoded, perform},
            {lines.yes + lines.questions() + line(Say::add_part, lines.memo, lines.word) +
                 line(Say::done, LARDER_OK, std::array{lines.asset, lines.asset}) + lines.done + encoded,
             after(plain)},
            {lines.yes + made + lines.done + lines.questions() + made + lines.done + lines.questions() +
                 lines.done + lines.done + encoded,
             after(thorough)},
            {lines.yes + line(Say::decode_part, lines.memo, lines.word, lines.word) + plain + lines.yes + made +
                 line(Say::decode_bytes, lines.memo, lines.word, lines.word) + lines.yes + made + made +
                 lines.done + encoded,
             after(plain)}};
}

const Register registered{"worker", worker};

} // namespace
} // namespace larder::fuzz
