#include "heatshrink.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace larder::swadge::heatshrink {
namespace {

constexpr unsigned header_size = 4;
constexpr unsigned window = 256;
constexpr unsigned longest_match = 16;
constexpr unsigned literal_bits = 9; // 1, the byte
constexpr unsigned copy_bits = 13;   // 0, the distance less one in 8 bits, the length less one in 4

// A set of places in the window, which is a ring: the byte at position p lies in slot p mod 256. The slots are
// dealt to the words in turn, so that moving them all on by one takes a single rotation.
struct Slots {
    std::array<std::uint64_t, 4> words{};

    void toggle(std::uint8_t slot) { words[slot % 4] ^= std::uint64_t{1} << (slot / 4); }
    bool any() const { return (words[0] | words[1] | words[2] | words[3]) != 0; }

    /// Those of `next` that come straight after one of these.
    Slots followed_by(const Slots& next) const {
        return {{std::rotl(words[3], 1) & next.words[0], words[0] & next.words[1], words[1] & next.words[2],
                 words[2] & next.words[3]}};
    }

    /// The steps back from `slot` to the first member, of which there must be one.
    unsigned steps_back_from(std::uint8_t slot) const {
        unsigned fewest = window;
        for (unsigned word = 0; word < 4; ++word) {
            const unsigned ahead = (slot - word) % window; // of the word's first slot
            const int turns = std::countl_zero(std::rotl(words[word], static_cast<int>(63 - (ahead / 4))));
            fewest = std::min(fewest, (static_cast<unsigned>(turns) * 4) + (ahead % 4));
        }
        return fewest;
    }
};

// Knows where each value lies among the last 256 bytes, so that a match is followed at all distances at once.
class History {
public:
    History() { slots_[0].words.fill(UINT64_MAX); }

    const Slots& slots_of(std::uint8_t value) const { return slots_[value]; }

    void put(std::size_t position, std::uint8_t value) {
        const auto slot = static_cast<std::uint8_t>(position);
        slots_[bytes_[slot]].toggle(slot);
        slots_[value].toggle(slot);
        bytes_[slot] = value;
    }

private:
    std::array<std::uint8_t, window> bytes_{};
    std::array<Slots, 256> slots_{};
};

// Needs two spare bytes after the last that it fills.
class BitWriter {
public:
    explicit BitWriter(std::uint8_t* out) : out_(out) {}

    /// At most 16 bits.
    void put(std::uint32_t token, unsigned bits) {
        count_ += bits;
        pending_ |= token << (32 - count_);
        out_[0] = static_cast<std::uint8_t>(pending_ >> 24U);
        out_[1] = static_cast<std::uint8_t>(pending_ >> 16U);
        out_[2] = static_cast<std::uint8_t>(pending_ >> 8U);
        out_ += count_ / 8;
        pending_ <<= count_ & ~7U;
        count_ %= 8;
    }

    const std::uint8_t* end() const { return out_ + (count_ > 0 ? 1 : 0); }

private:
    std::uint8_t* out_;
    std::uint32_t pending_ = 0; // from the top bit down
    unsigned count_ = 0;
};

[[noreturn]] void cut_short() {
    throw sdk::Error("parse", "the file is cut short: its compressed data ends before the length it declares");
}

class BitReader {
public:
    explicit BitReader(Bytes bytes) : rest_(bytes) {}

    /// At most 8.
    unsigned take(unsigned bits) {
        if (count_ < bits) {
            if (rest_.empty()) {
                cut_short();
            }
            pending_ = pending_ << 8U | rest_.front();
            rest_ = rest_.subspan(1);
            count_ += 8;
        }
        count_ -= bits;
        return (pending_ >> count_) & ((1U << bits) - 1);
    }

private:
    Bytes rest_;
    unsigned pending_ = 0;
    unsigned count_ = 0;
};

} // namespace

Buffer compress(Bytes input) {
    const std::uint32_t size = fitting("the size", input.size(), UINT32_MAX);
    Buffer out(header_size + (input.size() * literal_bits / 8) + 3);
    BitWriter writer(out.data());
    writer.put(size >> 16U, 16);
    writer.put(size & 0xFFFFU, 16);

    History history;
    for (std::size_t at = 0; at < input.size();) {
        const std::size_t start = at;
        const std::size_t limit = std::min(start + longest_match, input.size());
        Slots ends = history.slots_of(input[at]); // of all the matches that have come this far
        history.put(at, input[at]);
        while (++at < limit) {
            const Slots longer = ends.followed_by(history.slots_of(input[at]));
            if (!longer.any()) {
                break;
            }
            ends = longer;
            history.put(at, input[at]);
        }
        if (const auto length = static_cast<unsigned>(at - start); length == 1) {
            writer.put(0x100U | input[start], literal_bits);
        } else {
            writer.put(ends.steps_back_from(static_cast<std::uint8_t>(at - 2)) << 4U | (length - 1), copy_bits);
        }
    }
    out.resize(static_cast<std::size_t>(writer.end() - out.data()));
    return out;
}

std::uint32_t declared_size(Bytes container, std::uint64_t file_size) {
    if (container.size() < header_size) {
        cut_short();
    }
    const std::uint32_t size = big_endian(container.first(header_size));
    if (size > (((file_size - header_size) * 8 / copy_bits) * longest_match) + 1) {
        cut_short();
    }
    return size;
}

void expand(Bytes container, std::span<std::uint8_t> out) {
    BitReader reader(container.subspan(header_size));
    for (std::size_t at = 0; at < out.size();) {
        if (reader.take(1) != 0) {
            out[at++] = static_cast<std::uint8_t>(reader.take(8));
            continue;
        }
        const std::size_t distance = reader.take(8) + 1;
        for (const std::size_t end = std::min<std::size_t>(at + reader.take(4) + 1, out.size()); at < end;
             ++at) {
            out[at] = at >= distance ? out[at - distance] : 0; // history starts as zeroes
        }
    }
}

} // namespace larder::swadge::heatshrink
