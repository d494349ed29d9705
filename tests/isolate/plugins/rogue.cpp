// A plugin that misbehaves as its files say, or as its own file is named: "crash-at-load.so".
#include "escapes.hpp"
#include "isolate/link.hpp"
#include "isolate/memo.hpp"

#include <larder/kinds/image.h>
#include <larder/sdk/plugin.hpp>

#include <sys/stat.h>
#include <unistd.h>

#include <thread>

namespace larder::test {
namespace {

using namespace sdk;

__attribute__((no_sanitize("undefined"))) void crash() {
    volatile int* volatile nowhere = nullptr;
    *nowhere = 1;
}

void hang() {
    for (;;) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

// Never touched, so that the test costs the machine nothing. It gives up at 4 GiB.
void hoard() {
    constexpr std::size_t piece = 64U << 20U;
    for (int i = 0; i < 64; ++i) {
        if (void* volatile leaked = std::malloc(piece); leaked == nullptr) {
            throw std::bad_alloc();
        }
    }
}

void misbehave(std::string_view how) {
    if (how == "crash") {
        crash();
    } else if (how == "abort") {
        std::abort();
    } else if (how == "exit") {
        std::exit(7);
    } else if (how == "hang") {
        hang();
    } else if (how == "hoard") {
        hoard();
    }
}

const std::string library_path = own_path();
const std::string library_folder = library_path.substr(0, library_path.find_last_of("/\\"));
const std::string name =
    library_path.substr(library_folder.size() + 1, library_path.rfind('.') - library_folder.size() - 1);

// "crash-at-start" at the moment "start".
void misbehave_at(std::string_view moment, std::string_view plan) {
    if (const std::string ending = "-at-" + std::string(moment); plan.ends_with(ending)) {
        misbehave(plan.substr(0, plan.size() - ending.size()));
    }
}

const std::string escaped_at_load = [] {
    misbehave_at("load", name);
    return name == "escape-at-load" ? try_escapes(library_folder) : "";
}();

// As code that had taken a worker over would: its limits lie just before its link.
void speak_to_host(const DecodeCx& cx, std::string_view bytes) {
    auto& link = **reinterpret_cast<host::isolate::Link* const*>(&cx.limits() + 1);
    link.write(bytes);
    link.flush();
    hang();
}

std::string open_descriptors() {
    std::string found;
    for (int fd = 0; fd < 1024; ++fd) {
        struct stat status{};
        found += fstat(fd, &status) == 0 && S_ISREG(status.st_mode) ? std::to_string(fd) + ' ' : "";
    }
    return found;
}

std::string answer(DecodeCx& cx, const larder_plugin_host& host) {
    const std::string_view text = cx.text();
    if (text.starts_with("say ")) {
        speak_to_host(cx, text.substr(4));
    } else if (text == "log the id and hang") {
        close(STDIN_FILENO);
        host.log(&host, LARDER_LOG_ERROR, str(std::to_string(process_id())));
        hang();
    } else if (text == "pester") {
        for (;;) {
            cx.exists("anything");
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    } else if (text == "flood") {
        for (const std::string much(1U << 20U, '!');;) {
            cx.warn("flood", much);
        }
    } else if (text.starts_with("burrow")) {
        const std::string deeper = std::string(text) + std::string(text.size() < 100 ? 15U << 20U : 1, '!');
        cx.decode_bytes<Memo>(std::to_string(deeper.size()) + ".rogue", as_bytes(deeper));
    } else if (text.starts_with("do without ")) {
        cx.attempt([&] { cx.decode<Memo>(text.substr(11)); });
    } else if (text == "crash in an attempt") {
        cx.attempt(crash);
    } else if (text == "id") {
        return std::to_string(process_id());
    } else if (text == "escape") {
        return escaped_at_load + try_escapes(library_folder);
    } else if (text.starts_with("threads ")) {
        return std::to_string(start_threads(std::stoi(std::string(text.substr(8)))));
    } else if (text == "files") {
        return open_descriptors();
    } else if (text == "secret") {
        return std::getenv("LARDER_TEST_SECRET") != nullptr ? "known" : "unknown";
    }
    misbehave(text);
    return std::string(text);
}

void start(Registrar& registrar) {
    misbehave_at("start", name);
    registrar.format<Memo>({.id = "test.rogue",
                            .extensions = {"rogue"},
                            .sniff =
                                [](Bytes prefix) {
                                    misbehave_at("sniff", as_text(prefix));
                                    return false;
                                },
                            .decode =
                                [&host = registrar.host()](DecodeCx& cx, Memo& memo) {
                                    memo.text =
                                        cx.text() == "dangle" ? str("elsewhere") : cx.keep(answer(cx, host));
                                }});
    registrar.format<larder_image>(
        {.id = "test.hollow", .extensions = {"hollow"}, .decode = [](DecodeCx&, auto& image) {
             image = {.width = 64, .height = 64, .levels = 1, .layers = 1};
             image.format = LARDER_PIXEL_RGBA8;
         }});
    if (name == "usurper") {
        registrar.kind<larder_image>({}, LARDER_VERB_REPLACE);
    } else if (name == "fickle") {
        registrar.format<Memo>({.id = std::to_string(process_id()), .decode = [](DecodeCx&, Memo&) {}});
    }
}

} // namespace
} // namespace larder::test

LARDER_PLUGIN("test.rogue", "1.0", larder::test::start)
