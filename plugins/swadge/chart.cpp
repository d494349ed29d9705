// Clone Hero's charts, as a block of notes for each track.
#include "processors.hpp"

#include <larder/sdk/lines.hpp>

#include <optional>

namespace larder::swadge {
namespace {

constexpr std::uint32_t held = 0x80; // added to the fret of a note that has a length

struct Note {
    std::uint32_t tick;
    std::uint32_t fret;
    std::uint32_t length;
};

std::uint32_t take_number(std::string_view& rest, std::string_view what, std::uint32_t most, sdk::Place place) {
    rest = sdk::trim(rest);
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), value);
    if (error != std::errc()) {
        throw sdk::Error("parse", std::string(what) + " is not a number from 0 to " + std::to_string(most),
                         place);
    }
    rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
    return fitting(what, value, most, place);
}

// TICK = N FRET LENGTH. Events, star power and the like have another letter.
std::optional<Note> read_note(const sdk::Line& line) {
    std::string_view tick = line.rest().substr(0, line.rest().find('='));
    std::string_view rest = sdk::trim(line.rest().substr(std::min(tick.size() + 1, line.rest().size())));
    if (!rest.starts_with('N') || tick.find_first_not_of("-0123456789 \t") != std::string_view::npos) {
        return std::nullopt;
    }
    rest.remove_prefix(1);
    return Note{take_number(tick, "the note's tick", UINT32_MAX, line.place()),
                take_number(rest, "the note's fret", held - 1, line.place()),
                take_number(rest, "the note's length", UINT16_MAX, line.place())};
}

bool holds_notes(std::string_view section) {
    return std::ranges::none_of(std::array{"Song", "SyncTrack", "Events"},
                                [&](const char* name) { return section.find(name) != std::string_view::npos; });
}

class Chart {
public:
    explicit Chart(const ProcessCx& cx) : cx_(cx) {}

    void take(sdk::Line& line) {
        if (line.rest().starts_with('[')) {
            drop_open_track();
            section_place_ = line.place();
            in_track_ = holds_notes(line.word());
        } else if (line.rest().find('{') != std::string_view::npos) {
            open_ = in_track_;
        } else if (line.rest().find('}') != std::string_view::npos) {
            close();
        } else if (const auto note = open_ ? read_note(line) : std::nullopt) {
            add(*note);
        }
    }

    void finish() {
        drop_open_track();
        if (!wrote_) {
            cx_.warn("no-notes", "the chart has no track, such as [ExpertSingle], so its output is empty");
        }
    }

private:
    void add(const Note& note) {
        if (last_.tick == note.tick && last_.fret == note.fret) {
            return;
        }
        last_ = note;
        ++count_;
        put_big_endian(notes_, note.tick, 4);
        put_big_endian(notes_, note.fret + (note.length > 0 ? held : 0), 1);
        put_big_endian(notes_, note.length, note.length > 0 ? 2 : 0);
    }

    void close() {
        if (open_) {
            Buffer count;
            put_big_endian(count, fitting("the number of notes", count_, UINT16_MAX, section_place_), 2);
            cx_.write(count);
            cx_.write(notes_);
            wrote_ = true;
        }
        reset();
    }

    void drop_open_track() {
        if (open_) {
            cx_.warn("unclosed", "this track has no closing }, so its notes are left out", section_place_);
        }
        reset();
    }

    void reset() {
        open_ = false;
        notes_.clear();
        count_ = 0;
    }

    const ProcessCx& cx_;
    sdk::Place section_place_;
    bool in_track_ = false;
    bool open_ = false; // within a track's braces
    bool wrote_ = false;
    Buffer notes_;
    std::uint64_t count_ = 0;
    Note last_{.fret = held}; // of any track; at first, one that cannot occur
};

} // namespace

void process_chart(ProcessCx& cx) {
    Chart chart(cx);
    sdk::for_each_line(loose_lines(cx), [&](sdk::Line& line) { chart.take(line); });
    chart.finish();
}

} // namespace larder::swadge
