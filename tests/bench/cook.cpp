// Loading a cooked game, and keeping one up to date.
#include "bench/images.hpp"
#include "support/files.hpp"

#include <larder/larder.hpp>

#include <fmt/core.h>
#include <lz4hc.h>

#include <algorithm>

namespace larder::bench {
namespace {

namespace fs = std::filesystem;

std::string cook(const fs::path& input, const fs::path& output) {
    return must_run({command, "cook", "-i", input, "-o", output});
}

double megabytes_of_png(const fs::path& folder) {
    std::uintmax_t total = 0;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        total += entry.is_regular_file() && entry.path().extension() == ".png" ? entry.file_size() : 0;
    }
    return static_cast<double>(total) / 1e6;
}

Contender unpacking_pixels(const Host& host, const fs::path& game) {
    struct Packed {
        std::string bytes;
        int size;
    };
    std::vector<Packed> images;
    const Content content = Content::create(host).value();
    content.mount(game).value();
    const auto pack = [&](const Outcome<Image>& outcome) {
        if (outcome.path.ends_with(".png")) {
            const auto size = static_cast<int>(outcome.asset->pixels.count);
            std::string bytes(static_cast<std::size_t>(LZ4_compressBound(size)), '\0');
            bytes.resize(static_cast<std::size_t>(
                LZ4_compress_HC(reinterpret_cast<const char*>(outcome.asset->pixels.data), bytes.data(), size,
                                static_cast<int>(bytes.size()), 6)));
            images.push_back({std::move(bytes), size});
        }
    };
    decode_each<Image>(content, "", pack).value();
    return bound("LZ4 alone, from memory", [images = std::move(images)] {
        std::uint64_t sum = 0;
        for (const auto& [bytes, size] : images) {
            const auto pixels = std::make_unique_for_overwrite<char[]>(static_cast<std::size_t>(size));
            sum += static_cast<std::uint64_t>(
                LZ4_decompress_safe(bytes.data(), pixels.get(), static_cast<int>(bytes.size()), size));
        }
        return sum;
    });
}

Contender reading_png_files(const fs::path& folder) {
    return bound("listing and reading the folder alone", [folder] {
        std::uint64_t sum = 0;
        for (const auto& entry : fs::recursive_directory_iterator(folder)) {
            sum += entry.path().native().ends_with(".png") ? read_plainly(entry.path()) : 0;
        }
        return sum;
    });
}

void cooked_images(const fs::path& data) {
    const Host host = Host::create().value();
    for (const fs::path& game : games(data)) {
        const fs::path sources = unpacked(game);
        const fs::path cooked = fs::path(game).replace_extension("cooked");
        const fs::path pack = fs::path(game).replace_extension("cooked.pack");
        const fs::path zip = fs::path(game).replace_extension("cooked.zip");
        cook(sources, cooked);
        must_run({command, "pack", cooked, pack});
        must_run({command, "pack", cooked, zip});
        std::vector<Contender> contenders;
        for (const auto& [name, source] : {std::pair("a pack", pack), {"a zip", zip}, {"a folder", cooked}}) {
            contenders.push_back(
                {fmt::format("Larder, {}, one thread", name), 8, decoding_images(host, source, {".png"}, 1)});
            contenders.push_back(
                {fmt::format("Larder, {}, two threads", name), 14, decoding_images(host, source, {".png"}, 2)});
        }
        contenders.push_back(unpacking_pixels(host, game));
        contenders.push_back(reading_png_files(cooked));
        compare("Mount " + game.filename().string() + " and load every PNG; Larder has it cooked",
                physfs_and_stb(game, {".png"}), contenders);
        const auto megabytes = [](const fs::path& file) { return static_cast<double>(file_size(file)) / 1e6; };
        fmt::print("  The zip has {:.1f} MB; cooked, {:.1f} as a zip and {:.1f} as a pack. Its PNG files have "
                   "{:.1f}, and cooked {:.1f}\n",
                   megabytes(game), megabytes(zip), megabytes(pack), megabytes_of_png(sources),
                   megabytes_of_png(cooked));
    }
}

void nothing_changed(const fs::path& data) {
    constexpr std::uint64_t count = 100'000;
    const fs::path input = data / "many-files";
    const fs::path output = data / "many-files.cooked";
    if (!exists(input)) {
        const std::string image = test::read_file(LARDER_SOURCE_DIR "/samples/game/sprites/hero.png");
        for (std::uint64_t i = 0; i < count; ++i) {
            const bool picture = i % 2 == 0;
            test::write_file(
                input / fmt::format("area{}/room{}/thing{}.{}", i / 2000, i / 100, i, picture ? "png" : "json"),
                picture ? image : std::to_string(i));
        }
    }
    cook(input, output);

    const auto find = [&](bool verify) -> std::uint64_t {
        const std::string lines = must_run({"find", input, output, "-type", "f", "-printf", "%T@ %s\n"});
        return verify ? static_cast<std::uint64_t>(std::ranges::count(lines, '\n')) / 2 : lines.size();
    };
    const auto larder = [&](const std::string& threads) {
        return [&, threads](bool /*verify*/) -> std::uint64_t {
            return json_number(must_run({command, "cook", "-i", input, "-o", output, "--json", "-j", threads}),
                               "unchanged");
        };
    };
    compare("Cook 100,000 files of which none has changed", {"find, over both trees", 0, find},
            {{"Larder, one thread", 0.5, larder("1")}, {"Larder, two threads", 0.5, larder("2")}});
}

const Benchmark cooked_images_benchmark("cooked-png", cooked_images);
const Benchmark nothing_changed_benchmark("cook-nothing-changed", nothing_changed);

} // namespace
} // namespace larder::bench
