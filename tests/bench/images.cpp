#include "bench/images.hpp"

#include "bench/physfs.hpp"

#include <larder/larder.hpp>

#include <stb_image.h>

#include <algorithm>
#include <stdexcept>
#include <thread>

namespace larder::bench {
namespace {

bool has_extension(std::string_view path, const Extensions& extensions) {
    return std::ranges::any_of(extensions, [&](std::string_view extension) {
        return std::ranges::equal(path.substr(path.size() - std::min(path.size(), extension.size())), extension,
                                  {}, [](unsigned char letter) { return std::tolower(letter); });
    });
}

// JPEG decoders round differently, so only sizes are compared here; the tests compare their pixels.
std::uint64_t summary(std::string_view path, Bytes pixels, bool verify) {
    return verify && !has_extension(path, {".jpg"}) ? digest(pixels.data(), pixels.size()) : pixels.size();
}

Work decoding_in_c(const Host& host, const std::filesystem::path& game) {
    return [host, game](bool verify) {
        larder_source* source = nullptr;
        larder_content* content = nullptr;
        larder_listing* files = nullptr;
        larder_source_open(host.raw(), larder_str_from(game.c_str()), nullptr, &source, nullptr);
        larder_content_create(host.raw(), nullptr, &content, nullptr);
        larder_content_mount(content, source, nullptr, nullptr, nullptr);
        larder_content_list(content, {}, 1, &files, nullptr);
        const Extensions png = {".png"};
        std::uint64_t sum = 0;
        for (std::uint64_t i = 0; i < larder_listing_count(files); ++i) {
            const larder_request request{sizeof request, larder_listing_at(files, i)->path, &larder_image_type};
            larder_asset* asset = nullptr;
            if (has_extension(view(request.path), png) &&
                larder_decode(content, &request, &asset, nullptr) == LARDER_OK) {
                const auto* image =
                    static_cast<const larder_image*>(larder_asset_data(asset, &larder_image_type));
                sum += summary(view(request.path), view(image->pixels), verify);
                larder_asset_release(asset);
            }
        }
        larder_listing_free(files);
        larder_content_destroy(content);
        larder_source_release(source);
        return sum;
    };
}

// It also starts a process, loads the plugins, and decodes the game's few other images.
Contender checking(const std::string& what, const std::filesystem::path& source) {
    const auto check = [source](bool /*verify*/) {
        return json_number(must_run({command, "check", source, "--kind", "larder.image", "-j1", "--json"}),
                           "decoded");
    };
    return {"larder check, one thread, of " + what, 0, check, false};
}

void png(const std::filesystem::path& data) {
    const Host host = Host::create().value();
    for (const std::filesystem::path& game : games(data)) {
        compare("Mount " + game.filename().string() + " and decode every PNG", physfs_and_stb(game, {".png"}),
                {{"Larder, one thread", 2.3, decoding_images(host, game, {".png"}, 1)},
                 {"Larder, two threads", 4, decoding_images(host, game, {".png"}, 2)},
                 {"Larder, from C, one thread", 2.3, decoding_in_c(host, game)},
                 checking("the zip", game),
                 checking("a folder", unpacked(game))});
    }
}

void tga_and_jpeg(const std::filesystem::path& data) {
    const Extensions all = {".tga", ".jpg", ".png"};
    compare("Mount pak0.pk3 and decode every image", physfs_and_stb(data / "pak0.pk3", all),
            {{"Larder, one thread", 2, decoding_images(Host::create().value(), data / "pak0.pk3", all, 1)}});
}

void isolated(const std::filesystem::path& data) {
    const Host in_process = Host::create().value();
    const Host formats_isolated = Host::create({.isolate_standard_plugins = true}).value();
    const Host all_isolated = Host::create({.standard_plugins = false}).value();
    all_isolated.load_plugin(LARDER_IMAGE_PLUGIN, {.isolated = true}).value();

    constexpr double target = 0.667; // at most 1.5 times as long
    for (const std::filesystem::path& game : games(data)) {
        const auto decoding = [&](const Host& host) { return decoding_images(host, game, {".png"}, 1); };
        compare("Mount " + game.filename().string() + " and decode every PNG, isolated",
                {"Larder, in process", 0, decoding(in_process)},
                {{"The standard formats isolated", target, decoding(formats_isolated)},
                 {"The whole image plugin isolated", target, decoding(all_isolated)}});
    }
}

const Benchmark isolated_benchmark("isolated", isolated);
const Benchmark png_benchmark("png", png);
const Benchmark tga_and_jpeg_benchmark("tga-and-jpeg", tga_and_jpeg);

} // namespace

Contender physfs_and_stb(const std::filesystem::path& game, const Extensions& extensions) {
    return {"PhysicsFS + stb_image", 0, [=](bool verify) {
                const PhysicsFs mounted({game});
                std::uint64_t sum = 0;
                for (const std::string& path : PhysicsFs::all_files()) {
                    if (!has_extension(path, extensions)) {
                        continue;
                    }
                    const auto file = PhysicsFs::read(path);
                    int width = 0;
                    int height = 0;
                    stbi_uc* pixels = stbi_load_from_memory(file.data.get(), static_cast<int>(file.size),
                                                            &width, &height, nullptr, 4);
                    if (pixels == nullptr) {
                        throw std::runtime_error("stb_image: " + path + ": " + stbi_failure_reason());
                    }
                    sum += summary(path, {pixels, std::size_t{4} * width * height}, verify);
                    stbi_image_free(pixels);
                }
                return sum;
            }};
}

Work decoding_images(const Host& host, const std::filesystem::path& game, const Extensions& extensions,
                     unsigned threads) {
    return [=](bool verify) {
        const Content content = Content::create(host).value();
        content.mount(game).value();
        const Listing files = content.list().value();
        std::atomic<std::size_t> next = 0;
        std::atomic<std::uint64_t> sum = 0;
        const auto work = [&] {
            for (std::size_t i = next++; i < files.size(); i = next++) {
                if (const std::string_view path = view(files[i].path); has_extension(path, extensions)) {
                    sum += summary(path, view(decode<Image>(content, path)->pixels), verify);
                }
            }
        };
        std::vector<std::jthread> helpers;
        for (unsigned i = 1; i < threads; ++i) {
            helpers.emplace_back(work);
        }
        work();
        helpers.clear();
        return sum.load();
    };
}

} // namespace larder::bench
