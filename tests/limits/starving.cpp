#include "limits/starving.hpp"

#include <larder/cook.h>

namespace larder::test {
namespace {

using MadeHost = Made<larder_host, larder_host_destroy>;
using MadeAsset = Made<larder_asset, larder_asset_release>;
using MadeBlob = Made<larder_blob, larder_blob_free>;

std::string json_of(const larder_asset* asset) {
    MadeBlob json;
    EXPECT_EQ(larder_asset_json(asset, 0, &json.raw, nullptr), LARDER_OK);
    return text_of(view(larder_blob_bytes(json.raw)));
}

std::size_t count_formats(larder_host* host) {
    Made<larder_catalog, larder_catalog_free> catalog;
    larder_host_catalog(host, &catalog.raw, nullptr);
    std::size_t count = 0;
    while (larder_catalog_format(catalog.raw, count) != nullptr) {
        ++count;
    }
    return count;
}

class Starving : public testing::Test {
protected:
    const Files files = read_folder(LARDER_SOURCE_DIR "/samples/game");
    TempFolder temp;
    Host host = Host::create().value();
};

TEST_F(Starving, AHostIsMadeWholeOrNotAtAll) {
    const std::size_t formats = count_formats(host.raw());
    starve([&](Famine& famine) {
        MadeHost made;
        if (famine.call(larder_host_create, nullptr, &made.raw)) {
            EXPECT_EQ(count_formats(made.raw), formats);
        }
    });
}

TEST_F(Starving, APluginIsLoadedAndRemovedWholeOrNotAtAll) {
    const Catalog catalog = host.catalog().value();
    larder_str path{};
    for (const larder_plugin_info& plugin : catalog.plugins()) {
        path = view(plugin.id) == "larder.data" ? plugin.os_path : path;
    }
    const larder_host_options bare{sizeof bare, LARDER_HOST_NO_STANDARD_PLUGINS};
    starve([&](Famine& famine) {
        MadeHost made;
        if (famine.call(larder_host_create, &bare, &made.raw)) {
            const bool loaded = famine.call(larder_host_load_plugins, made.raw, larder_strs{&path, 1}, 0U);
            const std::size_t formats = count_formats(made.raw);
            EXPECT_TRUE(formats == 3 || (!loaded && formats == 0)) << formats;
            if (loaded) {
                const bool removed = famine.call(larder_host_remove_plugin, made.raw, str("larder.data"));
                EXPECT_EQ(count_formats(made.raw), removed ? 0U : formats);
            }
        }
    });
}

TEST_F(Starving, ASourceIsMountedWholeOrNotAtAll) {
    const Files few = {{"a/long/name/of/a/file.txt", "first"}, {"b.txt", "second"}};
    for (const std::string& path : {temp.folder("game", few).string(), temp.zip("game.zip", few).string()}) {
        starve([&](Famine& famine) {
            Made<larder_source, larder_source_release> source;
            Made<larder_content, larder_content_destroy> content;
            Made<larder_listing, larder_listing_free> listing;
            MadeBlob blob;
            larder_layer layer = 0;
            if (famine.call(larder_source_open, host.raw(), str(path), nullptr, &source.raw) &&
                famine.call(larder_content_create, host.raw(), nullptr, &content.raw) &&
                famine.call(larder_content_mount, content.raw, source.raw, nullptr, &layer) &&
                famine.call(larder_content_refresh, content.raw) &&
                famine.call(larder_content_list, content.raw, str(""), true, &listing.raw) &&
                famine.call(larder_content_read, content.raw, str("b.txt"), 0U, &blob.raw)) {
                EXPECT_EQ(larder_listing_count(listing.raw), 2U);
                EXPECT_EQ(text_of(view(larder_blob_bytes(blob.raw))), "second");
            }
            EXPECT_EQ(larder_content_find(content.raw, str("b.txt"), nullptr) == LARDER_OK, layer != 0);
        });
    }
}

TEST_F(Starving, ADecodeOrACookGivesAllOrNothing) {
    const Content content = mounted(host, {temp.zip("game.zip", files)});
    for (const auto& [path, kind] : Files{{"ui/heart.png", ""},
                                          {"cast.atlas", "larder.atlas"},
                                          {"models/signpost.obj", ""},
                                          {"models/slime.glb", ""}}) {
        SCOPED_TRACE(path);
        const larder_request request{sizeof request, str(path), nullptr, str(kind)};
        const std::string whole(decode(content, path).value().json()->text());
        starve([&](Famine& famine) {
            MadeAsset asset;
            if (famine.call(larder_decode, content.raw(), &request, &asset.raw)) {
                EXPECT_TRUE(json_of(asset.raw) == whole);
            }
        });
    }
    std::optional<std::string> first;
    starve([&](Famine& famine) {
        MadeBlob cooked;
        if (famine.call(larder_cook, content.raw(), str("ui/heart.png"), nullptr, &cooked.raw)) {
            const std::string bytes = text_of(view(larder_blob_bytes(cooked.raw)));
            EXPECT_TRUE(!bytes.empty() && bytes == (first ? *first : first.emplace(bytes)));
        }
    });
}

TEST_F(Starving, ACheckMissesNoProblem) {
    const Content content =
        mounted(host, {temp.zip("game.zip", {{"a.obj", "mtllib a.mtl\nusemtl m\nv 0 0 0\nf 1 1 1"},
                                             {"a.mtl", "newmtl m\nmap_Kd gone.png"},
                                             {"a.png.meta", R"({"image": {"flip": 7}})"}})});
    starve([&](Famine& famine) {
        int doubted = 0;
        const auto count = [](void* counter, const larder_outcome* outcome) -> larder_bool {
            const bool clean = outcome->status == LARDER_OK && larder_problems_count(outcome->problems) == 0;
            *static_cast<int*>(counter) += clean || view(outcome->path) == "a.mtl" ? 0 : 1;
            return 1;
        };
        const larder_visitor visitor{sizeof visitor, 1, &doubted, count};
        if (famine.call(larder_check, content.raw(), nullptr, &visitor)) {
            EXPECT_EQ(doubted, 2);
        }
    });
}

// It refuses one allocation.
struct EngineAllocator {
    larder_allocator abi() {
        const auto allocate = [](void* self, std::uint64_t size, std::uint64_t alignment) -> void* {
            auto& engine = *static_cast<EngineAllocator*>(self);
            if (engine.plenty-- == 0) {
                return nullptr;
            }
            engine.bytes += size;
            return operator new(size, static_cast<std::align_val_t>(alignment));
        };
        const auto free = [](void* self, void* memory, std::uint64_t size, std::uint64_t alignment) {
            static_cast<EngineAllocator*>(self)->bytes -= size;
            operator delete(memory, static_cast<std::align_val_t>(alignment));
        };
        return {sizeof(larder_allocator), this, allocate, free};
    }

    std::int64_t plenty = -1;
    std::uint64_t bytes = 0;
};

TEST_F(Starving, TheEnginesAllocatorMayRefuseAtEachPoint) {
    EngineAllocator engine;
    const Content content =
        mounted(Host::create({.allocator = engine.abi()}).value(), {temp.folder("game", files)});
    const Store store = Store::create(content, {.flags = LARDER_STORE_NO_THREADS}).value();
    for (const std::string_view path :
         {"ui/heart.png", "audio/coin.wav", "cast.atlas", "models/mill.gltf", "levels/1.json"}) {
        std::int64_t plenty = 0;
        for (engine.plenty = -1; engine.plenty < 0; ++plenty) {
            engine.plenty = plenty;
            const Problems problems = store.scope("level").load(path).problems();
            ASSERT_EQ(static_cast<bool>(reports(problems, "out-of-memory")), engine.plenty < 0)
                << path << plenty;
            ASSERT_EQ(engine.bytes, 0U) << path << plenty;
        }
        EXPECT_GT(plenty, 1) << path;
    }
}

} // namespace
} // namespace larder::test
