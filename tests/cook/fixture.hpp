// A kind that uses all that a decode can, and games that are cooked through the public API.
#pragma once

#include "support/notes.hpp"

#include <cstring>
#include <sstream>

namespace larder::test {

struct Item {
    std::uint8_t tag; // padding follows
    larder_str text;
    std::array<float, 2> at;
    sdk::Span<std::uint16_t> numbers;
};
LARDER_DESCRIBE(Item, "item", tag, text, at, numbers)

struct Sheet {
    sdk::Span<Item> items;
    larder_ref picture;
    bool done;
};
LARDER_DESCRIBE(Sheet, "test.sheet", items, picture, done)

struct OtherNote {
    larder_str text;
    std::uint64_t by;
};
LARDER_DESCRIBE(OtherNote, "test.note", text, by)

// What one line of a .sheet file does: a verb and a name.
inline std::string obey(sdk::DecodeCx& cx, Sheet& sheet, const std::string& verb, const std::string& name) {
    if (verb == "read") {
        return std::string(cx.read_text(name));
    }
    if (verb == "open") {
        return std::to_string(cx.open(name).size());
    }
    if (verb == "exists") {
        return cx.exists(name) ? "yes" : "no";
    }
    if (verb == "list") {
        return std::to_string(cx.list(name, true).size());
    }
    if (verb == "width") {
        return std::to_string(cx.decode<ImageInfo>(name).width);
    }
    if (verb == "json") {
        return std::to_string(cx.decode<Json>(name).nodes.count);
    }
    if (verb == "refer") {
        sheet.picture = cx.refer<Image>(name);
    } else if (verb == "part") {
        cx.add_part<Note>(name).text = cx.keep(name);
    } else if (verb == "embed") {
        cx.decode_part<Image>("image", cx.read(name));
    } else if (verb == "warn") {
        cx.warn("odd", name);
    }
    return name;
}

inline void decode_sheet(sdk::DecodeCx& cx, Sheet& sheet) {
    std::vector<std::string> results;
    std::istringstream words{std::string(cx.text())};
    for (std::string verb, name; words >> verb >> name;) {
        results.push_back(obey(cx, sheet, verb, name));
    }
    static std::atomic<int> litter = 0; // which no two decodes leave alike
    const auto items = cx.allocate<Item>(results.size());
    std::ranges::fill(std::as_writable_bytes(items), static_cast<std::byte>(++litter));
    const auto shared = cx.keep(std::vector<std::uint16_t>(20, 7));
    for (std::size_t i = 0; i < items.size(); ++i) {
        items[i].tag = static_cast<std::uint8_t>(i);
        items[i].text = cx.keep(results[i]);
        items[i].at = {0.5F, 2};
        items[i].numbers = {shared.data, i % 21};
    }
    sheet.items = {items.data(), items.size()};
    sheet.done = true;
}

inline Host sheet_host(HostOptions options = {}) {
    Host host = Host::create(options).value();
    add(host, "sheets", [](sdk::Registrar& registrar) {
        registrar.format(note_format("note", {"note"}));
        registrar.format<Sheet>({.id = "sheet", .extensions = {"sheet"}, .decode = decode_sheet});
    }).value();
    return host;
}

/// All that can be seen of a decode's outcome, but for the names of layers.
template <class T>
std::string outcome(const Result<Asset<T>>& result) {
    std::string text = result ? std::string(result.value().json()->text()) : "failed";
    for (const Problem& problem : result.problems()) {
        const std::string_view file = view(problem.file);
        text.append("\n").append(file.substr(file.find('/') + 1)).append(": ").append(view(problem.code));
    }
    return text;
}

inline const std::string hero = read_file(LARDER_SOURCE_DIR "/samples/game/sprites/hero.png");
inline const std::string slime = read_file(LARDER_SOURCE_DIR "/samples/game/sprites/slime.png");
inline const std::string meadow = read_file(LARDER_SOURCE_DIR "/samples/game/tiles/meadow.png");

class CookedGame : public testing::Test {
protected:
    /// Writes the folders `source` and `cooked`.
    void cook(const Files& files, CookOptions options = {}) {
        std::filesystem::remove_all(temp / "source");
        std::filesystem::remove_all(temp / "cooked");
        const Content content = mounted(host, {temp.folder("source", files)});
        for (const auto& [path, bytes] : files) {
            const std::optional<Blob> file = cook_file(content, path, options).value().file;
            temp.file("cooked/" + path, file ? file->text() : bytes);
        }
    }

    std::string stored(const std::string& path) const { return read_file(temp / "cooked" / path); }
    bool is_cooked(const std::string& path) const { return stored(path).starts_with("\x89LARDER\n"); }

    Content game(const std::string& folder, const Files& mod = {}) const {
        return mod.empty() ? mounted(host, {temp / folder})
                           : mounted(host, {temp / folder, temp.zip("mod.zip", mod)});
    }

    Result<Asset<>> load(std::string_view path, const Files& mod = {},
                         const DecodeOptions& options = {}) const {
        return decode(game("cooked", mod), path, options);
    }

    void expect_as_source(std::string_view path, const Files& mod = {},
                          const DecodeOptions& options = {}) const {
        const Result<Asset<>> plain = decode(game("source", mod), path, options);
        EXPECT_TRUE(succeeds(plain));
        EXPECT_EQ(outcome(load(path, mod, options)), outcome(plain)) << path;
    }

    TempFolder temp;
    Host host = sheet_host();
};

} // namespace larder::test
