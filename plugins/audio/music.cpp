#include "kinds.hpp"
#include "opened.hpp"

namespace larder::audio {
namespace {

constexpr std::size_t music_buffer_size = 64 << 10;

// What a piece of music keeps for its players.
struct Song {
    SharedFile file;
    Survey surveyed;
};

class Player {
public:
    Player(Song& song, larder_sample_format format, larder_reporter* reporter)
        : buffer_(music_buffer_size),
          input_(song.file, buffer_, sdk::Reporter(reporter)),
          track_(input_, song.surveyed),
          format_(format) {}

    static larder_status LARDER_CALL read(void* self, void* out, std::uint64_t frames, std::uint64_t* done,
                                          larder_reporter* reporter) {
        auto& player = *static_cast<Player*>(self);
        *done = 0;
        player.input_.report_to(sdk::Reporter(reporter));
        return sdk::guard(reporter, [&] { *done = player.track_.read(player.format_, out, frames); });
    }

    static larder_status LARDER_CALL seek(void* self, std::uint64_t frame, larder_reporter* reporter) {
        Track& track = static_cast<Player*>(self)->track_;
        if (frame > track.codec().frames) {
            return refuse(reporter, "a seek reaches past the end of the music");
        }
        track.seek(frame);
        return LARDER_OK;
    }

    static void LARDER_CALL close(void* self) { delete static_cast<Player*>(self); }

    static larder_status LARDER_CALL open(void* song, larder_sample_format format, larder_music_player* out,
                                          larder_reporter* reporter) {
        if (format > LARDER_SAMPLE_F32 || out->struct_size < sizeof(larder_music_player)) {
            return refuse(reporter, "a player needs a known sample format, and its struct_size set");
        }
        return sdk::guard(reporter, [&] {
            auto player = std::make_unique<Player>(*static_cast<Song*>(song), format, reporter);
            *out = {out->struct_size, player.release(), read, seek, close};
        });
    }

private:
    static larder_status refuse(larder_reporter* reporter, std::string_view why) {
        sdk::Reporter(reporter).error("invalid-argument", why);
        return LARDER_INVALID_ARGUMENT;
    }

    std::vector<std::uint8_t> buffer_;
    Input input_;
    Track track_;
    larder_sample_format format_;
};

} // namespace

void decode_music(DecodeCx& cx, Music& music) {
    auto* song = new Song{{cx.open()}};
    music.self = song;
    music.open = Player::open;
    music.close = [](void* self) { delete static_cast<Song*>(self); };
    Opened opened(cx, song->file, music_buffer_size);
    opened.describe(cx, music);
    song->surveyed = std::move(opened.surveyed);
    song->surveyed.tags = Tags();
}

void validate_music(const Music& music, const sdk::Reporter& reporter) {
    if (!is_playable(music) || music.open == nullptr) {
        reporter.error("invalid-asset", unplayable);
    }
}

} // namespace larder::audio
