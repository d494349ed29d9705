/* The kinds larder.sound, decoded whole, and larder.music, decoded as it plays; and their import settings.
 * A frame is one sample of each channel. */
#ifndef LARDER_KINDS_AUDIO_H
#define LARDER_KINDS_AUDIO_H

#include <larder/layout.h>

/* In the machine's byte order. Integers use their whole range; floats are nominally -1 to 1, not clamped. */
typedef uint32_t larder_sample_format;
enum { LARDER_SAMPLE_S16 = 0, LARDER_SAMPLE_S32 = 1, LARDER_SAMPLE_F32 = 2 };
LARDER_ENUM_TYPE(larder_sample_format_type, "sample_format", LARDER_ENUMERATOR("s16", LARDER_SAMPLE_S16),
                 LARDER_ENUMERATOR("s32", LARDER_SAMPLE_S32), LARDER_ENUMERATOR("f32", LARDER_SAMPLE_F32))

/* Zero for a format that is newer than this header. */
static inline uint32_t larder_sample_size(larder_sample_format format) {
    switch (format) {
    case LARDER_SAMPLE_S16: return 2;
    case LARDER_SAMPLE_S32:
    case LARDER_SAMPLE_F32: return 4;
    default: return 0;
    }
}

#define LARDER_AUDIO_MAX_CHANNELS 1024U

/* The bits of `speakers`, which are WAV's. Channels come in rising order of their bits. */
enum {
    LARDER_SPEAKER_FRONT_LEFT = 0x1,
    LARDER_SPEAKER_FRONT_RIGHT = 0x2,
    LARDER_SPEAKER_FRONT_CENTRE = 0x4,
    LARDER_SPEAKER_LOW_FREQUENCY = 0x8,
    LARDER_SPEAKER_BACK_LEFT = 0x10,
    LARDER_SPEAKER_BACK_RIGHT = 0x20,
    LARDER_SPEAKER_BACK_CENTRE = 0x100,
    LARDER_SPEAKER_SIDE_LEFT = 0x200,
    LARDER_SPEAKER_SIDE_RIGHT = 0x400
};

typedef uint32_t larder_loop_direction;
enum { LARDER_LOOP_FORWARD = 0, LARDER_LOOP_PINGPONG = 1, LARDER_LOOP_REVERSE = 2 };
LARDER_ENUM_TYPE(larder_loop_direction_type, "loop_direction",
                 LARDER_ENUMERATOR("forward", LARDER_LOOP_FORWARD),
                 LARDER_ENUMERATOR("pingpong", LARDER_LOOP_PINGPONG),
                 LARDER_ENUMERATOR("reverse", LARDER_LOOP_REVERSE))

typedef struct larder_audio_loop {
    uint64_t start;
    uint64_t end; /* the frame after its last: more than `start`, and at most the number of frames */
    larder_loop_direction direction;
    uint32_t repeat; /* how many times it plays; zero for ever */
} larder_audio_loop;
LARDER_STRUCT_TYPE(larder_audio_loop_type, larder_audio_loop, "audio_loop",
                   LARDER_FIELD(larder_audio_loop, start, larder_type_u64),
                   LARDER_FIELD(larder_audio_loop, end, larder_type_u64),
                   LARDER_FIELD(larder_audio_loop, direction, larder_loop_direction_type),
                   LARDER_FIELD(larder_audio_loop, repeat, larder_type_u32))

typedef struct larder_audio_loops LARDER_SPAN(larder_audio_loop) larder_audio_loops;
LARDER_SPAN_TYPE(larder_audio_loops_type, larder_audio_loop_type)

typedef struct larder_sound {
    uint32_t rate;     /* frames a second; never zero */
    uint32_t channels; /* from 1 to the maximum */
    uint32_t speakers; /* a bit for each channel, or zero if the file does not say */
    larder_sample_format format;
    uint64_t frames;
    larder_audio_loops loops;
    larder_bytes samples; /* frame after frame, aligned for their format */
} larder_sound;
LARDER_STRUCT_TYPE(larder_sound_type, larder_sound, "larder.sound",
                   LARDER_FIELD(larder_sound, rate, larder_type_u32),
                   LARDER_FIELD(larder_sound, channels, larder_type_u32),
                   LARDER_FIELD(larder_sound, speakers, larder_type_u32),
                   LARDER_FIELD(larder_sound, format, larder_sample_format_type),
                   LARDER_FIELD(larder_sound, frames, larder_type_u64),
                   LARDER_FIELD(larder_sound, loops, larder_audio_loops_type),
                   LARDER_FIELD(larder_sound, samples, larder_type_bytes))

/* One position in a piece of music, independent of every other. Whoever asks for one passes a zeroed struct
 * with `struct_size` set, and calls `close` once, before the music is released. These calls read the file and
 * may allocate, so keep them off a real-time thread. `reporter` may be NULL. [one thread at a time] */
typedef struct larder_music_player {
    uint32_t struct_size;
    void* self;
    /* Decodes up to `frames` into `out` and sets `*done`, which is fewer only at the end. It does not loop. */
    larder_status(LARDER_CALL* read)(void* self, void* out, uint64_t frames, uint64_t* done,
                                     larder_reporter* reporter);
    /* Makes `frame`, which is at most the number of frames, the next to be read. */
    larder_status(LARDER_CALL* seek)(void* self, uint64_t frame, larder_reporter* reporter);
    void(LARDER_CALL* close)(void* self);
} larder_music_player;

/* An open file, only ever asked for by name. The fields that it shares with larder_sound mean the same. */
typedef struct larder_music {
    uint32_t rate;
    uint32_t channels;
    uint32_t speakers;
    uint64_t frames;
    larder_audio_loops loops;
    void* self;
    /* Opens a player at the first frame, which gives samples in `format`. [any thread, many at once] */
    larder_status(LARDER_CALL* open)(void* self, larder_sample_format format, larder_music_player* out,
                                     larder_reporter* reporter);
    /* For the host, which calls it as the asset is destroyed. May be NULL. */
    void(LARDER_CALL* close)(void* self);
} larder_music;
LARDER_OPAQUE_TYPE(larder_music_type, larder_music, "larder.music")

typedef uint32_t larder_sample_choice;
enum {
    LARDER_SAMPLE_AS_FILE = 0, /* the narrowest that loses nothing */
    LARDER_SAMPLE_AS_S16 = 1,
    LARDER_SAMPLE_AS_S32 = 2,
    LARDER_SAMPLE_AS_F32 = 3
};
LARDER_ENUM_TYPE(larder_sample_choice_type, "sample_choice", LARDER_ENUMERATOR("auto", LARDER_SAMPLE_AS_FILE),
                 LARDER_ENUMERATOR("s16", LARDER_SAMPLE_AS_S16), LARDER_ENUMERATOR("s32", LARDER_SAMPLE_AS_S32),
                 LARDER_ENUMERATOR("f32", LARDER_SAMPLE_AS_F32))

/* The section "sound". */
typedef struct larder_sound_settings {
    larder_sample_choice format;
} larder_sound_settings;
LARDER_STRUCT_TYPE(larder_sound_settings_type, larder_sound_settings, "sound",
                   LARDER_FIELD(larder_sound_settings, format, larder_sample_choice_type))

#endif
