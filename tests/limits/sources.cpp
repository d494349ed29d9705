// Sources that fail under a decode. Every sample must load whole, or fail and name the file.
#include "support/formats.hpp"

namespace larder::test {
namespace {

namespace fs = std::filesystem;

enum class Fault : std::uint8_t { fails, fails_silently, gives_half, opens_short };

// An engine's own files, whose callbacks go wrong at one chosen call.
class Engine {
public:
    explicit Engine(Files files) : files_(std::move(files)) {
        for (const auto& [path, bytes] : files_) {
            listed_.push_back({sizeof(larder_listed_file), str(path), bytes.size()});
        }
    }

    larder_file_list list() { return {sizeof(larder_file_list), listed_.data(), listed_.size(), this, open}; }

    Fault fault = Fault::fails;
    std::int64_t calls_before_fault = -1;
    int open_streams = 0;

private:
    struct Opened {
        Engine* engine;
        std::string_view bytes;
    };

    larder_status refuse(larder_reporter* reporter) const {
        if (fault != Fault::fails_silently) {
            sdk::Reporter(reporter).error("io", "the disc is scratched");
        }
        return fault == Fault::gives_half ? LARDER_OK : LARDER_FAILED; // an error counts, whatever the status
    }

    static larder_status LARDER_CALL open(void* self, std::uint64_t index, larder_str /*path*/,
                                          larder_stream* out, larder_reporter* reporter) {
        Engine& engine = *static_cast<Engine*>(self);
        const bool faulty = engine.calls_before_fault-- == 0;
        if (faulty && (engine.fault == Fault::fails || engine.fault == Fault::fails_silently)) {
            return engine.refuse(reporter);
        }
        const std::string& bytes = engine.files_[index].second;
        ++engine.open_streams;
        *out = {sizeof *out, faulty ? bytes.size() / 2 : bytes.size(), new Opened{&engine, bytes}, read, close};
        return LARDER_OK;
    }

    static larder_status LARDER_CALL read(void* self, std::uint64_t offset, void* out, std::uint64_t count,
                                          larder_reporter* reporter) {
        const auto& [engine, bytes] = *static_cast<Opened*>(self);
        const bool faulty = engine->calls_before_fault-- == 0;
        bytes.copy(static_cast<char*>(out), faulty ? count / 2 : count, offset);
        return faulty ? engine->refuse(reporter) : larder_status{LARDER_OK};
    }

    static void LARDER_CALL close(void* self) {
        --std::unique_ptr<Opened>(static_cast<Opened*>(self))->engine->open_streams;
    }

    Files files_;
    std::vector<larder_listed_file> listed_;
};

class FailingSources : public FormatTest {
protected:
    /// What loading gave: the whole asset, or nothing if there is a problem that names the file.
    static std::optional<std::string> outcome(const Content& content, const std::string& path) {
        const auto asset = decode(content, path);
        if (asset && asset.problems().empty()) {
            return std::string(asset.value().json().value().text());
        }
        EXPECT_THAT(asset.problems().text(), testing::HasSubstr("game/" + path));
        return std::nullopt;
    }

    void TearDown() override {
        const Catalog catalog = host.catalog().value();
        for (const larder_kind_info& kind : catalog.kinds()) {
            EXPECT_EQ(kind.held_bytes, 0U) << view(kind.layout->name);
        }
    }

    const Files files = read_folder(LARDER_SOURCE_DIR "/samples/game");
    const std::vector<std::string> paths = {"ui/heart.png",       "audio/coin.wav", "audio/meadow.ogg",
                                            "cast.atlas",         "levels/1.json",  "models/mill.gltf",
                                            "models/signpost.obj"};
};

TEST_F(FailingSources, EachCallbackOfAListMayFailOrComeShort) {
    Engine engine(files);
    const Content content = Content::create(host).value();
    content.mount(Source::from_list(host, engine.list(), {.name = "game"}).value()).value();
    for (const std::string& path : paths) {
        engine.calls_before_fault = -1;
        const std::string whole = outcome(content, path).value_or("");
        ASSERT_NE(whole, "") << path;
        const std::int64_t calls = -1 - engine.calls_before_fault;
        ASSERT_GE(calls, 2);
        for (const Fault fault : {Fault::fails, Fault::fails_silently, Fault::gives_half, Fault::opens_short}) {
            for (std::int64_t call = 0; call < calls; ++call) {
                engine.fault = fault;
                engine.calls_before_fault = call;
                EXPECT_EQ(outcome(content, path), std::nullopt) << path << ", call " << call;
                EXPECT_EQ(engine.open_streams, 0) << path << ", call " << call;
            }
        }
    }
}

TEST_F(FailingSources, EachReadOfAnArchivesStreamMayFail) {
    Engine engine({{"game", read_file(temp.zip("game.zip", files))}});
    const Content outer = Content::create(host).value();
    outer.mount(Source::from_list(host, engine.list()).value()).value();
    int failures = 0;
    for (std::int64_t call = 0; engine.calls_before_fault < 0; ++call) {
        Stream stream = outer.open("game").value();
        engine.calls_before_fault = call;
        const auto source = Source::from_stream(host, std::move(stream), {.name = "game"});
        const Content content = Content::create(host).value();
        const Problems problems = source && content.mount(*source)
                                      ? decode(content, "models/mill.gltf").problems()
                                      : source.problems();
        EXPECT_EQ(static_cast<bool>(reports(problems, "io", {"scratched"})), engine.calls_before_fault < 0)
            << call;
        failures += problems.empty() ? 0 : 1;
    }
    EXPECT_GT(failures, 5);
    EXPECT_EQ(engine.open_streams, 0);
}

TEST_F(FailingSources, AFileMayVanishOrShrinkAfterItIsListed) {
    const fs::path folder = temp.folder("game", files);
    const Content content = mounted(host, {folder});
    for (const auto& [path, input] : Files{{"ui/heart.png", "ui/heart.png"},
                                           {"ui/heart.png", "ui/heart.png.meta"},
                                           {"audio/meadow.ogg", "audio/meadow.ogg"},
                                           {"cast.atlas", "sprites/hero.png"},
                                           {"models/mill.gltf", "models/mill.bin"}}) {
        SCOPED_TRACE(input);
        const auto whole = outcome(content, path);
        const std::string bytes = read_file(folder / input);
        fs::resize_file(folder / input, bytes.size() / 2);
        EXPECT_EQ(outcome(content, path), std::nullopt);
        fs::remove(folder / input);
        EXPECT_TRUE(fails_with(decode(content, path), "missing-file", {"game/" + input}));
        write_file(folder / input, bytes);
        EXPECT_TRUE(whole && outcome(content, path) == whole);
    }
}

TEST_F(FailingSources, AFileThatShrinksWhileItIsOpenFailsToRead) {
    const Content content = mounted(host, {temp.folder("game", {{"a", "twelve bytes"}})});
    Stream stream = content.open("a").value();
    fs::resize_file(temp / "game/a", 3);
    std::array<std::uint8_t, 12> bytes{};
    EXPECT_TRUE(fails_with(stream.read(0, bytes), "changed", {"game/a"}));
}

} // namespace
} // namespace larder::test
