// Reading and finding files, against PhysicsFS.
#include "bench/bench.hpp"
#include "bench/physfs.hpp"
#include "support/files.hpp"

#include <larder/larder.hpp>

#include <fmt/core.h>
#include <physfs.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <random>

namespace larder::bench {
namespace {

namespace fs = std::filesystem;

constexpr int mod_count = 200;
constexpr int files_per_mod = 500;

// libzip writes under a temporary name, so one that exists is whole.
fs::path generated(const fs::path& zip, const std::function<test::Files()>& files) {
    if (!fs::exists(zip)) {
        fs::create_directories(zip.parent_path());
        test::write_zip(zip, files());
    }
    return zip;
}

test::Files small_json_files() {
    test::Files files;
    for (int i = 0; i < 60'000; ++i) {
        std::string json = fmt::format(R"({{"id": {}, "name": "item {}", "drops": [)", i, i);
        for (int drop = 0; drop <= i % 16; ++drop) {
            json += fmt::format(R"({}{{"item": {}, "chance": 0.{}}})", drop > 0 ? ", " : "",
                                (i * 31 + drop * 977) % 60'000, (i + drop) % 100);
        }
        files.emplace_back(fmt::format("data/group_{}/item_{}.json", i % 100, i), json + "]}\n");
    }
    return files;
}

std::string path_in_mod(int mod, int file) {
    return fmt::format("textures/set_{}/mod_{}_tile_{}.png", file % 10, mod, file);
}

Content mount_all(const Host& host, const std::vector<fs::path>& sources) {
    Content content = Content::create(host).value();
    for (const fs::path& source : sources) {
        content.mount(source).value();
    }
    return content;
}

Work read_with_physfs(const fs::path& zip) {
    return [=](bool verify) {
        const PhysicsFs mounted({zip});
        std::uint64_t sum = 0;
        for (const std::string& path : PhysicsFs::all_files()) {
            const PhysicsFs::File file = PhysicsFs::read(path);
            sum += verify ? digest(file.data.get(), file.size) : file.size;
        }
        return sum;
    };
}

Work read_with_larder(const fs::path& zip, int threads) {
    return [=, host = Host::create({.standard_plugins = false}).value()](bool verify) {
        const Content content = mount_all(host, {zip});
        const Listing listing = content.list().value();
        std::atomic<std::size_t> next = 0;
        const auto read_some = [&] {
            std::uint64_t sum = 0;
            for (std::size_t i = next++; i < listing.size(); i = next++) {
                const Blob blob = content.read(view(listing[i].path)).value();
                sum += verify ? digest(blob.bytes().data(), blob.bytes().size()) : blob.bytes().size();
            }
            return sum;
        };
        std::vector<std::future<std::uint64_t>> others;
        for (int i = 1; i < threads; ++i) {
            others.push_back(std::async(std::launch::async, read_some));
        }
        std::uint64_t sum = read_some();
        for (auto& other : others) {
            sum += other.get();
        }
        return sum;
    };
}

void read_pak(const fs::path& data) {
    const fs::path pak = data / "pak0.pk3";
    compare("Read every file of pak0.pk3", {"PhysicsFS", 0, read_with_physfs(pak)},
            {{"Larder, one thread", 1.6, read_with_larder(pak, 1)},
             {"Larder, two threads", 3, read_with_larder(pak, 2)}});
}

void read_small_entries(const fs::path& data) {
    const fs::path zip = generated(data / "small-files.zip", small_json_files);
    compare("Mount, then read all of 60,000 small entries", {"PhysicsFS", 0, read_with_physfs(zip)},
            {{"Larder", 10, read_with_larder(zip, 1)}});
}

void look_up_among_mods(const fs::path& data) {
    std::vector<fs::path> mods;
    mods.reserve(mod_count);
    for (int mod = 0; mod < mod_count; ++mod) {
        mods.push_back(generated(data / "mods" / fmt::format("mod_{}.zip", mod), [&] {
            test::Files files;
            for (int file = 0; file < files_per_mod; ++file) {
                files.emplace_back(path_in_mod(mod, file), "pixels");
            }
            return files;
        }));
    }
    const PhysicsFs mounted(mods);
    const Content content = mount_all(Host::create({.standard_plugins = false}).value(), mods);

    for (const bool hit : {true, false}) {
        std::mt19937 random(1);
        std::vector<std::string> paths(5000);
        for (std::string& path : paths) {
            const auto mod = static_cast<int>(random() % mod_count);
            path = path_in_mod(mod, static_cast<int>(random() % files_per_mod) + (hit ? 0 : files_per_mod));
        }
        const auto count_found = [&](auto exists) {
            return [&paths, exists](bool) {
                return static_cast<std::uint64_t>(std::ranges::count_if(paths, exists));
            };
        };
        compare(fmt::format("5,000 look-ups among 200 mods: {}", hit ? "hits" : "misses"),
                {"PhysicsFS", 0,
                 count_found([](const std::string& path) { return PHYSFS_exists(path.c_str()) != 0; })},
                {{"Larder", 100, count_found([&](const std::string& path) { return content.exists(path); })}});
    }
}

const Benchmark reading("read", read_pak);
const Benchmark small_entries("small-entries", read_small_entries);
const Benchmark look_ups("look-up", look_up_among_mods);

} // namespace
} // namespace larder::bench
