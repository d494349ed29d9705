// A kind for tests, and plugins made on the spot.
#pragma once

#include "support/support.hpp"

#include <larder/sdk.hpp>

namespace larder::test {

struct Note {
    larder_str text;
    larder_str by; // the id of the format that made it
};
LARDER_DESCRIBE(Note, "test.note", text, by)

using Start = std::function<void(sdk::Registrar&)>;

inline Host bare_host(HostOptions options = {}) {
    options.standard_plugins = false;
    return Host::create(options).value();
}

inline Result<> add(const Host& host, std::string_view id, const Start& start,
                    std::span<const larder_str> needs = {}) {
    return host.add_plugin(sdk::describe_plugin(id, "1", &start, needs));
}

/// A format that keeps a file's text, and refuses a file that mentions its id after "not ".
inline sdk::Format<Note> note_format(std::string_view id, std::vector<std::string_view> extensions) {
    return {.id = id,
            .extensions = std::move(extensions),
            .decode = [by = std::string(id)](sdk::DecodeCx& cx, Note& note) {
                if (cx.text().find("not " + by) != std::string_view::npos) {
                    throw sdk::Error("parse", "refused by " + by);
                }
                note = {cx.keep(cx.text()), cx.keep(by)};
            }};
}

/// Adds a plugin with one format, named after it.
template <class T>
Result<> add_format(const Host& host, const sdk::Format<T>& format, larder_verb verb = LARDER_VERB_REGISTER) {
    return add(host, "plugin." + std::string(format.id),
               [&](sdk::Registrar& registrar) { registrar.format(format, verb); });
}

inline std::string text(const Result<Asset<Note>>& note) {
    return note ? std::string(view(note->text)) : note.problems().text();
}
inline std::string maker(const Result<Asset<Note>>& note) {
    return note ? std::string(view(note->by)) : note.problems().text();
}

inline larder_kind_info held(const Host& host, std::string_view kind) {
    const Catalog catalog = host.catalog().value();
    for (const larder_kind_info& info : catalog.kinds()) {
        if (view(info.layout->name) == kind) {
            return {.held_assets = info.held_assets, .held_bytes = info.held_bytes};
        }
    }
    throw std::out_of_range(std::string(kind));
}

} // namespace larder::test
