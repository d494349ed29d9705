// Loading a cooked game, and keeping one up to date.
#include "bench/images.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

#include <larder/larder.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace larder::bench {
namespace {

namespace fs = std::filesystem;

const std::string command = LARDER_COMMAND_DIR "/larder";

std::string must_run(const std::vector<std::string>& words) {
    test::Exit exit = test::run(words);
    return exit.status == 0 ? std::move(exit.out)
                            : throw std::runtime_error(words[0] + " failed:\n" + exit.err);
}

std::string cook(const fs::path& input, const fs::path& output) {
    return must_run({command, "cook", "-i", input, "-o", output});
}

fs::path unpacked(const Host& host, const fs::path& zip) {
    fs::path folder = fs::path(zip).replace_extension("unpacked");
    if (!exists(folder)) {
        const Content content = Content::create(host).value();
        content.mount(zip).value();
        for (const Listing files = content.list().value(); const FileInfo& file : files) {
            test::write_file(folder / view(file.path), content.read(view(file.path))->text());
        }
    }
    return folder;
}

double megabytes_of_png(const fs::path& folder) {
    std::uintmax_t total = 0;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        total += entry.is_regular_file() && entry.path().extension() == ".png" ? entry.file_size() : 0;
    }
    return static_cast<double>(total) / 1e6;
}

void cooked_images(const fs::path& data) {
    const Host host = Host::create().value();
    for (const std::string name : {"supertux.zip", "pingus.zip", "minetest.zip"}) {
        const fs::path sources = unpacked(host, data / name);
        const fs::path cooked = (data / name).replace_extension("cooked");
        const fs::path packed = (data / name).replace_extension("cooked.zip");
        cook(sources, cooked);
        must_run({command, "pack", cooked, packed});
        compare("Mount " + name + " and load every PNG; Larder has it cooked",
                physfs_and_stb(data / name, {".png"}),
                {{"Larder, a folder, one thread", 8, decoding_images(host, cooked, {".png"}, 1)},
                 {"Larder, a folder, two threads", 14, decoding_images(host, cooked, {".png"}, 2)},
                 {"Larder, packed, one thread", 8, decoding_images(host, packed, {".png"}, 1)},
                 {"Larder, packed, two threads", 14, decoding_images(host, packed, {".png"}, 2)}});
        fmt::print("  The zip has {:.1f} MB, and cooked {:.1f}; their PNG files have {:.1f} and {:.1f}\n",
                   static_cast<double>(file_size(data / name)) / 1e6,
                   static_cast<double>(file_size(packed)) / 1e6, megabytes_of_png(sources),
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
            const std::string summary =
                must_run({command, "cook", "-i", input, "-o", output, "--json", "-j", threads});
            constexpr std::string_view key = R"("unchanged":)";
            return std::stoull(summary.substr(summary.find(key) + key.size()));
        };
    };
    compare("Cook 100,000 files of which none has changed", {"find, over both trees", 0, find},
            {{"Larder, one thread", 0.5, larder("1")}, {"Larder, two threads", 0.5, larder("2")}});
}

const Benchmark cooked_images_benchmark("cooked-png", cooked_images);
const Benchmark nothing_changed_benchmark("cook-nothing-changed", nothing_changed);

} // namespace
} // namespace larder::bench
