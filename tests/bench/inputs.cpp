// The files and programs that several benchmarks use.
#include "bench/bench.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

#include <larder/content.hpp>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <fstream>
#include <stdexcept>

namespace larder::bench {

namespace fs = std::filesystem;

std::vector<fs::path> games(const fs::path& data) {
    std::vector<fs::path> zips;
    std::ifstream list(data / "games.txt");
    for (std::string name; list >> name;) {
        zips.push_back(data / name);
    }
    return !zips.empty() ? zips : throw std::runtime_error("games.txt names no game; run ./dev bench");
}

fs::path unpacked(const fs::path& zip) {
    fs::path folder = fs::path(zip).replace_extension("unpacked");
    if (!exists(folder)) {
        const fs::path partial = fs::path(zip).replace_extension("partial");
        const Content content = Content::create(Host::create().value()).value();
        content.mount(zip).value();
        for (const Listing files = content.list().value(); const FileInfo& file : files) {
            test::write_file(partial / view(file.path), content.read(view(file.path))->text());
        }
        rename(partial, folder);
    }
    return folder;
}

std::uint64_t read_plainly(const fs::path& file) {
    const int descriptor = open(file.c_str(), O_RDONLY);
    struct stat status{};
    fstat(descriptor, &status);
    const auto size = static_cast<std::size_t>(status.st_size);
    static std::vector<char> memory; // what fresh pages cost would depend on the allocator's past
    memory.resize(std::max(memory.size(), size));
    const bool whole = read(descriptor, memory.data(), size) == status.st_size;
    close(descriptor);
    return whole ? size : throw std::runtime_error("cannot read " + file.string());
}

std::string must_run(const std::vector<std::string>& words) {
    test::Exit exit = test::run(words);
    return exit.status == 0 ? std::move(exit.out)
                            : throw std::runtime_error(words[0] + " failed:\n" + exit.err);
}

std::uint64_t json_number(const std::string& json, const std::string& key) {
    return std::stoull(json.substr(json.find('"' + key + "\":") + key.size() + 3));
}

} // namespace larder::bench
