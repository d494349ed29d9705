#include "bench/bench.hpp"
#include "support/files.hpp"

#include <larder/larder.hpp>

#include <sndfile.h>

#include <stdexcept>

namespace larder::bench {
namespace {

namespace fs = std::filesystem;

// The peer reads files, so both get the game's audio as a folder.
std::vector<fs::path> unpack_audio(const Host& host, const fs::path& game, const fs::path& folder,
                                   std::string_view under) {
    const Content content = Content::create(host).value();
    content.mount(game).value();
    const Listing files = content.list(under).value();
    std::vector<fs::path> paths;
    for (const FileInfo& file : files) {
        if (const std::string_view path = view(file.path); path.ends_with(".wav") || path.ends_with(".ogg")) {
            test::write_file(paths.emplace_back(folder / path), content.read(path)->text());
        }
    }
    return paths;
}

// To the sample format that Larder chooses.
std::uint64_t decode_with_sndfile(const fs::path& path, bool verify) {
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, decltype(&sf_close)> file(sf_open(path.string().c_str(), SFM_READ, &info),
                                                             sf_close);
    if (!file) {
        throw std::runtime_error("libsndfile: " + path.string() + ": " + sf_strerror(nullptr));
    }
    const auto read = [&]<class Sample>(sf_count_t (*read_frames)(SNDFILE*, Sample*, sf_count_t)) {
        const auto samples = std::make_unique_for_overwrite<Sample[]>(info.frames * info.channels);
        const std::size_t size =
            read_frames(file.get(), samples.get(), info.frames) * info.channels * sizeof(Sample);
        return verify ? digest(samples.get(), size) : size;
    };
    switch (info.format & SF_FORMAT_SUBMASK) {
    case SF_FORMAT_VORBIS:
    case SF_FORMAT_FLOAT: return read(sf_readf_float);
    case SF_FORMAT_PCM_24:
    case SF_FORMAT_PCM_32: return read(sf_readf_int);
    default: return read(sf_readf_short);
    }
}

void compare_on(const fs::path& game, std::string_view under) {
    const Host host = Host::create().value();
    const test::TempFolder folder;
    const std::vector<fs::path> paths = unpack_audio(host, game, folder.path(), under);
    const Content content = Content::create(host).value();
    content.mount(folder.path()).value();

    const auto peer = [&](bool verify) {
        std::uint64_t sum = 0;
        for (const fs::path& path : paths) {
            sum += decode_with_sndfile(path, verify);
        }
        return sum;
    };
    const auto ours = [&](std::uint32_t threads) {
        return [&, threads](bool verify) {
            std::uint64_t sum = 0;
            const auto add = [&](const Outcome<Sound>& outcome) {
                const Bytes samples = outcome.asset ? view(outcome.asset->samples) : Bytes();
                sum += verify ? digest(samples.data(), samples.size()) : samples.size();
            };
            decode_each<Sound>(content, "", add, {.threads = threads}).value();
            return sum;
        };
    };
    compare("Decode the " + std::to_string(paths.size()) + " WAV and Ogg files of " +
                (game.filename() / under).string(),
            {"libsndfile", 0, peer},
            {{"Larder, one thread", 0.95, ours(1)}, {"Larder, two threads", 1.8, ours(2)}});
}

void audio(const fs::path& data) {
    compare_on(data / "supertux.zip", "sounds");
    compare_on(data / "supertux.zip", "music/retro");
    compare_on(data / "minetest.zip", "");
    compare_on(data / "pak0.pk3", "");
}

const Benchmark audio_benchmark("audio", audio);

} // namespace
} // namespace larder::bench
