// Whatever the plugins can decode loads the same from a cooked game.
#include "cook/default_plan.hpp"
#include "cook/engine.hpp"
#include "support/support.hpp"

#include <cstring>
#include <set>

namespace larder::test {
namespace {

// Long spans, such as pixels, are compared where they lie, since JSON is slow to write.
bool equal(const larder_type& type, const void* a, const void* b, std::uint64_t count = 1);

bool equal_one(const larder_type& type, const char* a, const char* b) {
    const auto same_text = [&](std::size_t at) {
        return view(*reinterpret_cast<const larder_str*>(a + at)) ==
               view(*reinterpret_cast<const larder_str*>(b + at));
    };
    switch (type.tag) {
    case LARDER_TYPE_STRING: return same_text(0);
    case LARDER_TYPE_REF:
        return same_text(offsetof(larder_ref, kind)) && same_text(offsetof(larder_ref, path)) &&
               same_text(offsetof(larder_ref, label)) &&
               reinterpret_cast<const larder_ref*>(a)->need == reinterpret_cast<const larder_ref*>(b)->need;
    case LARDER_TYPE_ARRAY: return equal(*type.element, a, b, type.count);
    case LARDER_TYPE_SPAN: {
        const auto& x = *reinterpret_cast<const larder_bytes*>(a);
        const auto& y = *reinterpret_cast<const larder_bytes*>(b);
        return x.count == y.count && equal(*type.element, x.data, y.data, x.count);
    }
    case LARDER_TYPE_STRUCT:
        return std::all_of(type.fields, type.fields + type.count, [&](const larder_field& field) {
            return equal(*field.type, a + field.offset, b + field.offset);
        });
    default: return true; // opaque
    }
}

bool equal(const larder_type& type, const void* a, const void* b, std::uint64_t count) {
    if (type.tag <= LARDER_TYPE_ENUM) {
        return count == 0 || std::memcmp(a, b, count * type.size) == 0;
    }
    for (std::uint64_t at = 0; at < count * type.size; at += type.size) {
        if (!equal_one(type, static_cast<const char*>(a) + at, static_cast<const char*>(b) + at)) {
            return false;
        }
    }
    return true;
}

class Comparison {
public:
    explicit Comparison(const std::filesystem::path& game) {
        host_.load_plugin(LARDER_BINARY_DIR "/samples/dialogue" LARDER_MODULE_SUFFIX).value();
        host_.load_plugin(LARDER_BINARY_DIR "/samples/waves" LARDER_MODULE_SUFFIX).value();
        cook::run(host_, {.input = game, .output = temp_ / "cooked"},
                  [&](const cook::Tree& tree) { return cook::default_plan(host_, {}, tree); });
        source_.mount(game).value();
        cooked_.mount(temp_ / "cooked").value();

        const Catalog catalog = host_.catalog().value();
        for (const Listing files = source_.list().value(); const FileInfo& file : files) {
            const std::string path(view(file.path));
            if (const auto chosen = decode(source_, path); chosen) {
                compare(path, {});
                compare_parts(path, *chosen);
                for (const std::string_view kind : kinds_claiming(catalog, path)) {
                    compare(path, {.kind = kind});
                }
                cooked += cooked_.read(path)->text().starts_with("\x89LARDER") ? 1 : 0;
            }
        }
    }

    int cooked = 0;

private:
    static std::set<std::string_view> kinds_claiming(const Catalog& catalog, const std::string& path) {
        std::set<std::string_view> kinds;
        for (const larder_format_info& format : catalog.formats()) {
            for (const larder_str extension : view(format.extensions)) {
                if (path.ends_with('.' + std::string(view(extension)))) {
                    kinds.insert(view(format.kind));
                }
            }
        }
        return kinds;
    }

    // An asset's own references name its parts.
    void compare_parts(const std::string& path, const Asset<>& asset) const {
        const auto brief = asset.json(64);
        const std::string_view text = brief ? brief->text() : "";
        const std::string before = R"("path":")" + path + R"(","label":")";
        for (std::size_t at = 0; (at = text.find(before, at)) != std::string_view::npos;) {
            at += before.size();
            compare(path, {.label = text.substr(at, text.find('"', at) - at)});
        }
    }

    void compare(const std::string& path, const DecodeOptions& options) const {
        if (const auto plain = decode(source_, path, options); plain) {
            const auto loaded = decode(cooked_, path, options);
            ASSERT_TRUE(succeeds(loaded));
            const larder_type& layout = *plain.value().info().layout;
            ASSERT_EQ(loaded.value().info().layout, &layout) << path;
            EXPECT_TRUE(equal(layout, plain.value().get(), loaded.value().get()))
                << path << ' ' << view(layout.name);
            EXPECT_EQ(loaded.problems().size(), plain.problems().size()) << path;
        }
    }

    TempFolder temp_;
    Host host_ = Host::create().value();
    Content source_ = Content::create(host_).value();
    Content cooked_ = Content::create(host_).value();
};

TEST(Everything, EverySampleLoadsEqualWhenCooked) {
    EXPECT_GE(Comparison(LARDER_SOURCE_DIR "/samples/game").cooked, 8);
}

TEST(Everything, EveryAssetOfTheCorpusLoadsEqualWhenCooked) {
    SKIP_WITHOUT_CORPUS();
    int cooked = 0;
    for (const auto& folder : std::filesystem::directory_iterator(corpus({}))) {
        cooked += folder.is_directory() ? Comparison(folder.path()).cooked : 0;
    }
    EXPECT_GT(cooked, 100);
}

} // namespace
} // namespace larder::test
