// Every registered format, on each of its samples and the files that they need: cut short, with bytes changed,
// and short of memory. To cover a new format, put a small file of it in samples/ beside this one.
// LARDER_HARNESS_ROUNDS asks for more changes to each file than the usual few hundred.
#include "harness/heap.hpp"
#include "image/samples.hpp"
#include "plugin/damage.hpp"
#include "support/listed.hpp"

#include <cstdlib>

namespace larder::test {
namespace {

struct FormatName {
    std::string kind;
    std::string id;
};

std::ostream& operator<<(std::ostream& out, const FormatName& format) {
    return out << format.id << " as " << format.kind;
}

std::vector<FormatName> registered_formats() {
    const Catalog catalog = Host::create()->catalog().value();
    std::vector<FormatName> names;
    for (const larder_format_info& format : catalog.formats()) {
        names.push_back({std::string(view(format.kind)), std::string(view(format.id))});
    }
    return names;
}

Files all_samples(const Host& host) {
    Files files = every_format(host);
    for (const char* folder : {LARDER_SOURCE_DIR "/samples/game", LARDER_SOURCE_DIR "/tests/harness/samples"}) {
        std::ranges::move(read_folder(folder), std::back_inserter(files));
    }
    return files;
}

// Music is decoded only as it plays.
Result<> play(const Asset<Music>& music) {
    auto player = Player<std::int16_t>::open(music);
    std::array<std::int16_t, 2048> samples{};
    for (const std::uint64_t frame : {std::uint64_t{0}, music->frames / 2}) {
        if (player && player->seek(frame)) {
            std::ignore = player->read(samples);
        }
    }
    return {player.status(), player.problems()};
}

class Harness : public testing::TestWithParam<FormatName> {
protected:
    struct Sample {
        std::string path;
        std::vector<std::string> inputs; ///< itself, and the other files that it reads
    };

    void SetUp() override {
        content.mount(everything).value();
        const Listing files = content.list().value();
        for (const FileInfo& file : files) {
            const auto asset = decode(content, view(file.path), {.kind = GetParam().kind});
            // Some formats take anything; a few of those files are enough.
            if (asset && view(asset.value().info().format) == GetParam().id && samples.size() < 6) {
                Sample& sample = samples.emplace_back(Sample{std::string(view(file.path))});
                for (const Input& input : asset.value().inputs()) {
                    if (input.type == LARDER_INPUT_FILE && content.exists(input.path)) {
                        sample.inputs.push_back(input.path);
                    }
                }
                ASSERT_THAT(sample.inputs, testing::Contains(sample.path));
            }
        }
        ASSERT_FALSE(samples.empty()) << "no sample is read by " << GetParam();
    }

    static Result<> load(const Content& from, const Sample& sample) {
        const auto asset = decode(from, sample.path, {.kind = GetParam().kind});
        if (const auto music = asset ? asset.value().as<Music>() : Asset<Music>()) {
            return play(music);
        }
        return {asset.status(), asset.problems()};
    }

    /// These formats mirror their files, and the kind's own check finds an index or a size that is out of
    /// range.
    static bool leaves_checking_to_kind() {
        return GetParam().kind == "larder.model" || GetParam().kind == "larder.material" ||
               GetParam().kind == "larder.image_info";
    }

    /// The decode may fail, but only by blaming the file: these codes mean a fault in the plugin.
    void expect_survives(const Sample& sample, const std::string& path, const std::string& bytes) const {
        const std::int64_t live = heap().live;
        {
            const Files file{{path, bytes}};
            const Content damaged = Content::create(host).value();
            damaged.mount(everything).value();
            damaged.mount(listed_source(host, file).value()).value();
            const Result<> result = load(damaged, sample);
            ASSERT_TRUE(result || !result.problems().empty());
            for (const Problem& problem : result.problems()) {
                const std::string_view code = view(problem.code);
                ASSERT_TRUE(code != "plugin" && code != "invalid-argument" &&
                            (code != "invalid-asset" || leaves_checking_to_kind()) && code != "out-of-memory")
                    << result.problems().text();
            }
        }
        ASSERT_EQ(heap().live, live) << "a leak";
    }

    /// Calls `damage(sample, path, bytes)` for each input of each sample, until something fails.
    void for_each_input(const auto& damage) const {
        for (const Sample& sample : samples) {
            for (const std::string& path : sample.inputs) {
                SCOPED_TRACE(path + ", for " + sample.path);
                ASSERT_NO_FATAL_FAILURE(damage(sample, path, std::string(content.read(path)->text())));
            }
        }
    }

    TempFolder temp;
    Host host = Host::create({.limits = {.max_decode_memory = 4U << 20U}}).value();
    Source everything = Source::open(host, temp.folder("samples", all_samples(host))).value();
    Content content = Content::create(host).value();
    std::vector<Sample> samples;
};

TEST_P(Harness, SurvivesAFileCutShort) {
    for_each_input([&](const Sample& sample, const std::string& path, const std::string& bytes) {
        for (const std::uint64_t size : cli::cut_lengths(bytes.size())) {
            ASSERT_NO_FATAL_FAILURE(expect_survives(sample, path, bytes.substr(0, size))) << "cut to " << size;
        }
    });
}

TEST_P(Harness, SurvivesChangedBytes) {
    const char* asked = std::getenv("LARDER_HARNESS_ROUNDS");
    const unsigned long rounds = asked != nullptr ? std::stoul(asked) : 300;
    for_each_input([&](const Sample& sample, const std::string& path, const std::string& bytes) {
        for (unsigned seed = 0; seed < rounds; ++seed) {
            const cli::Damaged changed = cli::altered(bytes, seed);
            ASSERT_NO_FATAL_FAILURE(expect_survives(sample, path, changed.bytes)) << changed.how;
        }
    });
}

TEST_P(Harness, SurvivesRefusedAllocations) {
    for (const Sample& sample : samples) {
        const std::uint64_t start = heap().asked;
        ASSERT_TRUE(succeeds(load(content, sample)));
        const std::uint64_t needed = heap().asked - start;
        int failures = 0;
        for (const std::uint64_t turn : cli::steps_below(needed)) {
            for (const std::uint64_t refusals : {1, 1 << 30}) { // just that one, or all from then on
                const std::int64_t live = heap().live;
                heap().refuse_from = heap().asked + turn;
                heap().refuse_until = heap().refuse_from + refusals;
                larder_status status = LARDER_OUT_OF_MEMORY;
                try {
                    status = load(content, sample).status();
                } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch): from the C++ API's own
                }
                heap().refuse_until = 0;
                ASSERT_TRUE(status == LARDER_OK || status == LARDER_OUT_OF_MEMORY || status == LARDER_FAILED)
                    << sample.path << " gave " << status << " at allocation " << turn;
                ASSERT_EQ(heap().live, live) << sample.path << " leaks at allocation " << turn;
                failures += status != LARDER_OK ? 1 : 0;
            }
        }
        EXPECT_GT(failures, 0) << sample.path;
        EXPECT_TRUE(succeeds(load(content, sample)));
    }
}

INSTANTIATE_TEST_SUITE_P(Formats, Harness, testing::ValuesIn(registered_formats()), [](const auto& format) {
    std::string name = format.param.id + "_as_" + format.param.kind;
    std::ranges::replace(name, '.', '_');
    return name;
});

} // namespace
} // namespace larder::test
