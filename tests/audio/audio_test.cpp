#include "audio/ogg_pages.hpp"
#include "audio/recording.hpp"
#include "support/formats.hpp"

#include <libdeflate.h>

#include <cmath>
#include <random>
#include <thread>

namespace larder::test {
namespace {

using std::uint64_t;
using testing::ElementsAre;
using testing::FieldsAre;

constexpr int vorbis = SF_FORMAT_OGG | SF_FORMAT_VORBIS;
constexpr int opus = SF_FORMAT_OGG | SF_FORMAT_OPUS;
constexpr int flac = SF_FORMAT_FLAC | SF_FORMAT_PCM_16;
constexpr int mp3 = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III;
constexpr int float_wav = SF_FORMAT_WAV | SF_FORMAT_FLOAT;
constexpr int pcm = SF_FORMAT_WAV | SF_FORMAT_PCM_16;

template <class Sample>
std::vector<Sample> samples_of(const Sound& sound) {
    const auto* first = reinterpret_cast<const Sample*>(sound.samples.data);
    const std::size_t count = sound.samples.count / sizeof(Sample);
    return {first, first + count};
}

/// The root of the mean square difference.
double distance(std::span<const float> a, std::span<const float> b) {
    double sum = a.size() == b.size() ? 0 : INFINITY;
    for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
        sum += std::pow(a[i] - b[i], 2) / static_cast<double>(a.size());
    }
    return std::sqrt(sum);
}

class Audio : public FormatTest {
protected:
    /// The extension is wrong for most: a file is told by its content.
    Result<Asset<Sound>> load(const std::string& file, const std::string& format = "auto") const {
        return decode_bytes<Sound>(host, "a.wav", bytes_of(file),
                                   {.settings = R"({"sound": {"format": ")" + format + "\"}}"});
    }
    std::vector<float> floats(const std::string& file) const { return samples_of<float>(**load(file, "f32")); }

    static auto loops_of(const Result<Asset<Sound>>& sound) {
        return std::vector(view(sound->loops).begin(), view(sound->loops).end());
    }
};

TEST_F(Audio, EveryEncodingGivesWhatWasRecordedInItsNarrowestFormat) {
    const std::tuple<int, larder_sample_format, double> encodings[] = {
        {pcm, LARDER_SAMPLE_S16, 3e-5},
        {pcm | SF_ENDIAN_BIG, LARDER_SAMPLE_S16, 3e-5},
        {SF_FORMAT_WAV | SF_FORMAT_PCM_U8, LARDER_SAMPLE_S16, 1e-2},
        {SF_FORMAT_WAV | SF_FORMAT_ULAW, LARDER_SAMPLE_S16, 1e-2},
        {SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, LARDER_SAMPLE_S32, 2e-7},
        {SF_FORMAT_RF64 | SF_FORMAT_PCM_32, LARDER_SAMPLE_S32, 1e-7},
        {SF_FORMAT_WAV | SF_FORMAT_DOUBLE, LARDER_SAMPLE_F32, 0},
        {flac, LARDER_SAMPLE_S16, 3e-5},
        {SF_FORMAT_FLAC | SF_FORMAT_PCM_24, LARDER_SAMPLE_S32, 2e-7},
        {vorbis, LARDER_SAMPLE_F32, 3e-2},
        {opus, LARDER_SAMPLE_F32, 5e-2},
        {mp3, LARDER_SAMPLE_F32, 3e-2}};
    for (const auto& [encoding, format, tolerance] : encodings) {
        SCOPED_TRACE(testing::Message() << std::hex << encoding);
        const Recording made{.format = encoding};
        const auto sound = load(made.file());
        ASSERT_EQ(sound.problems().text(), "");
        EXPECT_THAT(std::tuple(sound->rate, sound->channels, sound->speakers, sound->frames, sound->format),
                    FieldsAre(48000, 2, 3, 24000, format));
        EXPECT_LE(distance(floats(made.file()), made.samples()), tolerance);
    }
}

TEST_F(Audio, PlainWavGivesTheSamplesThatLibsndfileDoes) {
    for (const int encoding : {pcm, SF_FORMAT_WAV | SF_FORMAT_PCM_U8}) {
        for (const int channels : {1, 2}) {
            Recording made{.format = encoding, .channels = channels, .frames = 9002};
            const std::string plain = made.file();
            made.format |= SF_ENDIAN_BIG; // which is left to the library
            const auto expected = samples_of<std::int16_t>(**load(made.file()));
            std::string with_fact = plain;
            with_fact.insert(36, "fact" + words({4, 9002}));
            for (const std::string& file :
                 {plain, with_fact, plain + "LIST" + words({400}) + std::string(400, ' ')}) {
                EXPECT_EQ(samples_of<std::int16_t>(**load(file)), expected);
            }
        }
    }
}

TEST_F(Audio, NarrowingClampsAndWideningLosesNothing) {
    const Recording loud{.format = float_wav, .peak = 1.5F};
    const auto narrow = samples_of<std::int16_t>(**load(loud.file(), "s16"));
    const auto wide = samples_of<std::int32_t>(**load(loud.file(), "s32"));
    for (std::size_t i = 0; const float sample : loud.samples()) {
        ASSERT_EQ(narrow[i], std::clamp(std::round(sample * 0x1p15), -0x1p15, 0x1p15 - 1));
        ASSERT_EQ(wide[i++], std::clamp(std::round(sample * 0x1p31), -0x1p31, 0x1p31 - 1));
    }
    const std::string file = Recording().file();
    EXPECT_TRUE(std::ranges::equal(samples_of<std::int32_t>(**load(file, "s32")),
                                   samples_of<std::int16_t>(**load(file)), {}, {},
                                   [](int sample) { return sample * 65536; }));
}

TEST_F(Audio, SurroundOggComesInTheOrderOfWav) {
    const Recording made{.format = vorbis, .channels = 8};
    EXPECT_EQ(load(made.file())->speakers, 0x63FU);
    const std::vector<float> recorded =
        made.samples(); // left, centre, right, the two sides, the two backs, low
    std::vector<float> expected;
    for (std::size_t frame = 0; frame < recorded.size(); frame += 8) {
        for (const std::size_t channel : {0, 2, 1, 7, 5, 6, 3, 4}) {
            expected.push_back(recorded[frame + channel]);
        }
    }
    EXPECT_LT(distance(floats(made.file()), expected), 0.03);
}

TEST_F(Audio, OpusIsAlwaysAt48kHz) {
    const auto sound = load(Recording{.format = opus, .rate = 16000, .frames = 8000}.file());
    EXPECT_THAT(std::tuple(sound->rate, sound->frames), FieldsAre(48000, 24000));
}

TEST_F(Audio, AnMp3WithoutAHeaderIsCountedNotGuessed) {
    const std::string file = Recording{.format = mp3, .frames = 96000}.file();
    const auto sound = load(file.substr(file.find("\xFF\xFB", 4)));
    EXPECT_THAT(sound->frames, testing::AllOf(testing::Ge(96000), testing::Le(96000 + 3 * 1152)));
}

TEST_F(Audio, LoopsComeFromSamplerChunksAndTags) {
    EXPECT_THAT(loops_of(load(sample("loop.wav"))), ElementsAre(FieldsAre(8, 32, LARDER_LOOP_FORWARD, 0)));
    const auto two = load(Recording().file() + "smpl" + words({84, 0, 0,     0, 0, 0, 0, 0,     2,     0, 0,
                                                               1,  5, 24000, 0, 3, 0, 0, 30000, 30001, 0, 0}));
    EXPECT_TRUE(warns_with(two, "bad-loop", {"30000", "left out"}));
    EXPECT_THAT(loops_of(two), ElementsAre(FieldsAre(5, 24000, LARDER_LOOP_PINGPONG, 3)));

    const auto tagged = [&](int format, const std::vector<std::string>& tags) {
        return load(Recording{.format = format, .tags = tags}.file());
    };
    EXPECT_THAT(loops_of(tagged(vorbis, {"LOOPSTART=100", "LOOPLENGTH=50"})),
                ElementsAre(FieldsAre(100, 150, 0, 0)));
    EXPECT_THAT(loops_of(tagged(opus, {"Loop_Start=0:00.25"})), ElementsAre(FieldsAre(12000, 24000, 0, 0)));
    EXPECT_THAT(loops_of(tagged(flac, {"loopend=200"})), ElementsAre(FieldsAre(0, 200, 0, 0)));
    EXPECT_TRUE(warns_with(tagged(flac, {"LOOPSTART=soon"}), "bad-loop", {"LOOPSTART"}));
    EXPECT_TRUE(warns_with(tagged(flac, {"LOOPEND=99999"}), "bad-loop", {"shortened"}));

    const std::string id3 = id3_tag({"TXXX\0\0\0\x0D\0\0\0LOOPSTART\00077", 23});
    EXPECT_THAT(loops_of(load(id3 + Recording{.format = mp3}.file())), ElementsAre(FieldsAre(77, 24000, 0, 0)));
}

TEST_F(Audio, AFileCutShortOrDamagedIsAnErrorInCheckingToo) {
    for (const int format : {pcm, SF_FORMAT_RF64 | SF_FORMAT_PCM_16, flac, vorbis, opus, mp3}) {
        SCOPED_TRACE(testing::Message() << std::hex << format);
        const std::string file = Recording{.format = format, .frames = 150000}.file();
        std::vector<std::string> broken = {file.substr(0, file.size() * 3 / 4), file.substr(0, 20), "", "text"};
        if (!file.starts_with('R')) { // WAV has no checksums
            broken.push_back(std::string(file).replace(file.size() * 2 / 3, 600, 600, '\1'));
        }
        for (const std::string& bytes : broken) {
            EXPECT_TRUE(fails_with(load(bytes), "parse", {"a.wav"})) << bytes.size() << " of " << file.size();
            EXPECT_TRUE(reports(problems_in(game({{"a.ogg", bytes}})), "parse", {"game/a.ogg: error"}));
        }
    }
}

TEST_F(Audio, NothingIsLeftOutSilently) {
    EXPECT_TRUE(warns_with(load(Recording{.frames = 0}.file()), "empty"));
    const std::string ogg = Recording{.format = vorbis, .frames = 150000}.file();
    EXPECT_TRUE(warns_with(load(ogg.substr(0, ogg.rfind("OggS"))), "cut-short"));
    EXPECT_TRUE(fails_with(load(ogg + sample("a.opus")), "unsupported", {"several"}));
}

// The sanitizers' build finds what a library leaks if it is let search for a stream.
TEST_F(Audio, OnlyTheFirstOggPageSaysWhatAFileHolds) {
    const std::string good = sample("a.opus");
    const std::string ogg = Recording{.format = vorbis}.file();
    const std::string broken_vorbis = ogg.substr(0, ogg.find("OggS", 4));
    std::string first = good.substr(0, good.find("OggS", 4));

    first.back() ^= 1;
    EXPECT_TRUE(fails_with(load(first + broken_vorbis + good), "parse", {"first Ogg page"}));
    first.replace(first.find("OpusHead"), 8, "Speex   ");
    EXPECT_TRUE(fails_with(load(with_right_ogg_checksums(first)), "unsupported", {"neither Vorbis nor Opus"}));
    EXPECT_EQ(floats(id3_tag(std::string(40, ' ') + broken_vorbis) + good), floats(good));
}

TEST_F(Audio, AnId3TagBeforeAnyFileChangesNothing) {
    for (const int format : {pcm, float_wav, flac, vorbis, opus, mp3}) {
        SCOPED_TRACE(testing::Message() << std::hex << format);
        const std::string file = Recording{.format = format}.file();
        const std::string tagged = id3_tag(std::string(9000, '\0')) + file;
        const std::vector<float> expected = floats(file);
        EXPECT_EQ(floats(tagged), expected);

        const auto music = decode<Music>(game({{"a.ogg", tagged}}), "a").value();
        std::vector<float> played(expected.size());
        EXPECT_TRUE(succeeds(Player<float>::open(music).value().read(played)));
        EXPECT_EQ(played, expected);
    }
}

TEST_F(Audio, JoinedMp3sKeepTheirChannelsButMustShareARate) {
    const auto frames_of = [](int channels, int rate) {
        const std::string file = Recording{.format = mp3, .channels = channels, .rate = rate}.file();
        return file.substr(file.find("\xFF\xFB", 4)); // without the header that gives a length
    };
    const std::string stereo = frames_of(2, 48000);
    const auto joined = load(stereo + frames_of(1, 48000));
    EXPECT_THAT(std::tuple(joined->channels, joined->frames), FieldsAre(2, 2 * load(stereo)->frames));

    const std::string mixed = stereo + frames_of(2, 32000);
    testing::internal::CaptureStderr();
    EXPECT_TRUE(fails_with(load(mixed), "unsupported", {"48000 to 32000 Hz"}));
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");

    const auto music = decode<Music>(game({{"a.mp3", mixed}}), "a").value();
    auto player = Player<float>::open(music).value();
    std::array<float, 200> buffer{};
    for (const uint64_t frame : {music->frames - 5000, music->frames - 4000, uint64_t{100}}) {
        ASSERT_TRUE(succeeds(player.seek(frame)));
        EXPECT_EQ(static_cast<bool>(player.read(buffer)), frame == 100) << frame;
    }
}

TEST_F(Audio, AFileWrittenThroughAPipeHasAllItsFrames) {
    EXPECT_EQ(load(Recording().file().replace(40, 4, words({UINT32_MAX})))->frames, 24000U);
    const std::string file = Recording{.format = flac}.file();
    EXPECT_EQ(floats(std::string(file).replace(22, 4, words({0}))), floats(file));
}

TEST_F(Audio, ASongTooLongToHoldCanStillBeCheckedAndPlayed) {
    host = Host::create({.limits = {.max_decode_memory = 1 << 20}}).value();
    const Content content = game({{"song.flac", Recording{.format = flac, .frames = 400000}.file()}});
    EXPECT_TRUE(fails_with(decode(content, "song.flac"), "too-big", {"8 seconds", "larder.music"}));
    EXPECT_EQ(problems_in(content).text(), "");
    EXPECT_EQ(decode<Music>(content, "song")->frames, 400000U);
}

TEST_F(Audio, PlayersSeekIndependentlyInAZip) {
    for (const int format : {pcm, flac, vorbis, opus, mp3}) {
        SCOPED_TRACE(testing::Message() << std::hex << format);
        const std::string file = Recording{.format = format, .frames = 150000}.file();
        const std::vector<float> whole = floats(file);
        const auto music =
            decode<Music>(mounted(host, {temp.zip(std::to_string(format), {{"a.ogg", file}})}), "a").value();
        const auto play = [&](unsigned seed) {
            auto player = Player<float>::open(music).value();
            std::mt19937 random(seed);
            std::vector<float> buffer(2000);
            for (int round = 0; round < 20; ++round) {
                const uint64_t frame = round == 5    ? music->frames
                                       : round == 9  ? music->frames - 10
                                       : round == 12 ? 0
                                                     : random() % music->frames;
                ASSERT_TRUE(succeeds(player.seek(frame)));
                const auto played = player.read(buffer);
                ASSERT_TRUE(succeeds(played)) << frame;
                const auto expected = std::span(whole).subspan(
                    2 * frame, std::min<std::size_t>(buffer.size(), whole.size() - 2 * frame));
                EXPECT_LE(distance(*played, expected), format == opus ? 1e-2 : 1e-6)
                    << format << " at " << frame; // Opus only converges
            }
            EXPECT_EQ(player.seek(music->frames + 1).status(), LARDER_INVALID_ARGUMENT);
        };
        const std::jthread other(play, 1);
        play(2);
    }
}

TEST_F(Audio, MusicLoopsFromItsLoopStart) {
    const Content content = mounted(host, {LARDER_SOURCE_DIR "/samples/game"});
    std::vector<float> heard;
    const auto queue = [&](std::span<const float> samples) {
        heard.insert(heard.end(), samples.begin(), samples.end());
        return heard.size() < 50000;
    };

    const auto music = larder::decode<larder::Music>(content, "audio/meadow").value();
    auto player = larder::Player<float>::open(music).value();
    std::array<float, 4096> buffer{};
    for (bool playing = true; playing;) {
        const std::span<float> samples = player.read(buffer).value();
        if (samples.empty()) {
            player.seek(music->loops.count > 0 ? music->loops.data[0].start : 0).value();
        }
        playing = queue(samples);
    }

    EXPECT_EQ(distance(std::span(heard).subspan(music->frames, 5000), std::span(heard).subspan(8820, 5000)), 0);
}

TEST_F(Audio, TheKindRefusesASoundThatContradictsItself) {
    const auto loaded = load(sample("loop.wav")).value();
    const auto with = [&](auto change, std::string_view word) {
        Sound sound = *loaded;
        change(sound);
        expect_invalid(sound, word);
    };
    with([](Sound& sound) { sound.channels = 0; }, "channels");
    with([](Sound& sound) { sound.speakers = 3; }, "speakers");
    with([](Sound& sound) { sound.frames = 31; }, "loops");
    with([](Sound& sound) { sound.frames += uint64_t{1} << 63U; }, "exactly");
    with([](Sound& sound) { ++sound.samples.data; }, "aligned");
}

TEST_F(Audio, TheCorpusGivesItsListedSamples) {
    SKIP_WITHOUT_CORPUS();
    const std::string raw = read_file(corpus("audio") / "vorbis/test.raw");
    for (const Content& content : corpus_both_ways("audio")) {
        for (const auto& row : read_table(corpus("audio") / "expected.tsv")) {
            SCOPED_TRACE(row[0]);
            const auto sound = decode<Sound>(content, row[0]);
            ASSERT_EQ(sound.problems().text(), "");
            EXPECT_THAT(std::tuple(sound->rate, sound->channels, sound->frames),
                        FieldsAre(std::stoul(row[2]), std::stoul(row[3]), std::stoul(row[4])));
            if (row[1] == "vorbis") {
                const Sound reference{.samples = {bytes_of(raw).data(), raw.size()}};
                EXPECT_THAT(samples_of<float>(**sound),
                            testing::Pointwise(testing::FloatNear(2e-5F), samples_of<float>(reference)));
                continue;
            }
            auto values = samples_of<std::int32_t>(**sound);
            if (sound->format == LARDER_SAMPLE_S16) {
                const auto narrow = samples_of<std::int16_t>(**sound);
                values.assign(narrow.begin(), narrow.end());
            }
            for (std::int32_t& value : values) { // to the file's own scale
                value >>= row[1] == "u8" || row[1] == "s24" ? 8 : 0;
            }
            EXPECT_EQ(libdeflate_crc32(0, values.data(), values.size() * 4), std::stoul(row[5], nullptr, 16));
        }
    }
}

} // namespace
} // namespace larder::test
