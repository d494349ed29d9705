// A well-behaved plugin that uses every part of the contract. A memo's first word says which.
#include "isolate/memo.hpp"

#include <larder/kinds/data.h>
#include <larder/sdk.hpp>

#include <thread>

extern "C" const char* helper_greeting();

struct Style {
    larder_str suffix;
};
LARDER_STRUCT_TYPE(style_type, Style, "style", LARDER_FIELD(Style, suffix, larder_type_string))

struct Echo {
    larder_str path;
};
LARDER_STRUCT_TYPE(echo_type, Echo, "test.echo", LARDER_FIELD(Echo, path, larder_type_string))

struct Live {
    int state;
};
LARDER_OPAQUE_TYPE(live_type, Live, "test.live")

namespace {

using namespace larder;
using namespace larder::sdk;

std::string listing(const DecodeCx& cx, std::string_view folder) {
    std::string names;
    for (const larder_str name : cx.list(folder, true)) {
        names.append(view(name)) += cx.claims<Memo>(view(name)) ? "* " : " ";
    }
    return names;
}

std::string streamed(const DecodeCx& cx, std::string_view name) {
    Stream file = cx.open(name);
    std::vector<std::uint8_t> bytes(file.size() - 1);
    return std::string(as_text(file.read(1, bytes, cx)));
}

std::string obey(const DecodeCx& cx, std::string_view verb, std::string_view rest, Memo& memo) {
    std::string text(rest);
    if (verb == "read") {
        text = cx.exists(rest) ? cx.read_text(rest) : "absent";
    } else if (verb == "stream") {
        text = streamed(cx, rest);
    } else if (verb == "list") {
        text = listing(cx, rest);
    } else if (verb == "include") {
        text = view(cx.decode<Memo>(rest).text);
    } else if (verb == "embed") {
        text = view(cx.decode_bytes<Memo>("inner.memo", as_bytes(rest)).text);
    } else if (verb == "try") {
        text = cx.attempt([&] { cx.decode<Memo>(rest); }) ? "there" : "not there";
    } else if (verb == "refer") {
        memo.next = cx.refer<Memo>(rest);
    } else if (verb == "parts") {
        cx.add_part<Memo>("own").text = cx.keep(rest);
        cx.decode_part<larder_text>("decoded", as_bytes(rest));
    } else if (verb == "thread") {
        std::thread([&] { text += " on a thread"; }).join();
    } else if (verb == "greet") {
        text = helper_greeting();
    } else if (verb == "allocate") {
        cx.allocate<char>(UINT64_MAX / 2);
    } else if (verb == "wait") {
        for (;;) {
            cx.stop_if_cancelled();
        }
    } else if (verb != "say") {
        throw Error("parse", "unknown verb" + cx.suggest(verb, std::array<std::string_view, 1>{"include"}),
                    {1, 1});
    }
    return text;
}

void decode(DecodeCx& cx, Memo& memo) {
    const std::size_t space = cx.text().find(' ');
    memo.text = cx.keep(obey(cx, cx.text().substr(0, space), cx.text().substr(space + 1), memo));
}

void validate(const Memo& memo, const Reporter& reporter) {
    if (view(memo.text).starts_with("wrong")) {
        reporter.error("invalid-asset", "the memo is wrong");
    } else if (view(memo.text).starts_with("odd")) {
        reporter.warn("odd", "the memo is odd");
    }
}

void adjust(DecodeCx& cx, Memo& memo) {
    memo.text = cx.keep(std::string(view(memo.text)).append(view(cx.settings<Style>().suffix)));
}

void start(Registrar& registrar) {
    registrar.section<Style>({str(".")}, [](const Style& style, const Reporter& reporter) {
        if (style.suffix.size > 3) {
            reporter.error("bad-value", "the suffix is too long");
        }
    });
    registrar.kind<Memo>({.validate = validate, .adjust = adjust});
    registrar.format<Memo>({.id = "test.memo",
                            .extensions = {"memo"},
                            .flags = LARDER_FORMAT_TEXT,
                            .decode = decode,
                            .encode = [](EncodeCx& cx, const Memo& memo) {
                                cx.write(view(memo.text));
                                cx.write(view(cx.settings<Style>().suffix));
                            }});
    registrar.cross_check<Memo>("test.short", [](DecodeCx& cx, const Memo& memo) {
        if (memo.text.size > cx.read("/limit.txt").size()) {
            cx.warn("long", "the memo is long");
        }
    });

    registrar.format<larder_json>(
        {.id = "test.huge",
         .extensions = {"huge"},
         .decode = [](DecodeCx& cx, larder_json&) { cx.error("too-big", "it was built"); },
         .check = [](DecodeCx& cx) { cx.warn("checked", "without being built"); }});
    registrar.kind<Echo>({.load = [](DecodeCx& cx, Echo& echo) { echo.path = cx.keep(cx.path()); }});
    registrar.format<Live>({.id = "test.live", .extensions = {"live"}, .decode = [](DecodeCx&, Live&) {}});
}

} // namespace

LARDER_PLUGIN("test.versatile", "1.0", start, "larder.data")
