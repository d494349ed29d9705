// FreeType answers only for one pair at a time, and only from the old `kern` table, which most fonts have
// given up for GPOS. So both tables are read here, as the OpenType specification lays them out.
#include "kerning.hpp"

#include <bit>
#include <set>
#include <unordered_set>

namespace larder::font {
namespace {

using std::size_t;
using std::uint32_t;

constexpr size_t glyph_limit = 65536;
constexpr size_t most_pairs = 4 << 20;
constexpr size_t most_steps = 100'000'000; // parts of a table can be shared, so its size bounds nothing

// Big-endian fields, from some offset to the end of a table.
struct Table {
    Bytes bytes;

    Table from(size_t offset) const { return {bytes.subspan(std::min(offset, bytes.size()))}; }
    Table follow(size_t offset) const { return from(u16(offset)); }
    uint32_t u32(size_t offset) const { return u16(offset) << 16U | u16(offset + 2); }
    uint32_t u16(size_t offset) const {
        if (offset + 2 > bytes.size()) {
            throw sdk::Error("parse", "its kerning table is damaged");
        }
        return uint32_t{bytes[offset]} << 8U | bytes[offset + 1];
    }
};

// Where a pair's two value records keep the first glyph's change of advance.
struct ValueLayout {
    explicit ValueLayout(Table subtable)
        : format(subtable.u16(4)),
          size(2 * static_cast<size_t>(std::popcount(format) + std::popcount(subtable.u16(6)))) {}

    int advance(Table values) const {
        return (format & 4U) != 0
                   ? static_cast<std::int16_t>(values.u16(2 * static_cast<size_t>(std::popcount(format & 3U))))
                   : 0;
    }

    uint32_t format;
    size_t size;
};

class Pairs {
public:
    Pairs(std::span<const Character> characters, float scale) : scale_(scale) {
        for (const auto [code_point, glyph] : characters) {
            if (glyph > 0 && glyph < glyph_limit) {
                code_points_.resize(std::max<size_t>(code_points_.size(), glyph + 1));
                code_points_[glyph].push_back(code_point);
            }
        }
    }

    /// False if the table has no kerning feature.
    bool read_gpos(Table gpos) {
        const std::set<uint32_t> lookups = kerning_lookups(gpos.follow(6));
        for (const uint32_t index : lookups) {
            read_lookup(gpos.follow(8).follow(2 + 2 * size_t{index}));
        }
        return !lookups.empty();
    }

    void read_kern(Table kern) {
        const bool apple = kern.u16(0) == 1;
        const uint32_t count = apple ? kern.u32(4) : kern.u16(2);
        Table subtable = kern.from(apple ? 8 : 4);
        for (uint32_t i = 0; i < count; ++i) {
            spend(1);
            const bool plain =
                apple ? subtable.u16(4) == 0 : (subtable.u16(4) & 0xFF07U) == 1; // a horizontal list
            const Table list = subtable.from(apple ? 8 : 6);
            const size_t pairs = plain ? spend(list.u16(0)) : 0;
            for (size_t at = 8; at < 8 + 6 * pairs; at += 6) {
                add(list.u16(at), list.u16(at + 2), static_cast<std::int16_t>(list.u16(at + 4)));
            }
            // A long list overflows its own length.
            subtable =
                plain ? list.from(8 + 6 * pairs) : subtable.from(apple ? subtable.u32(0) : subtable.u16(2));
        }
    }

    /// What several lookups say of one pair adds up.
    std::vector<KerningPair> take() {
        std::ranges::sort(found_, {},
                          [](const KerningPair& pair) { return std::pair(order_of(pair), pair.amount); });
        std::vector<KerningPair> merged;
        merged.reserve(found_.size());
        for (const KerningPair& pair : found_) {
            if (!merged.empty() && order_of(merged.back()) == order_of(pair)) {
                merged.back().amount += pair.amount;
            } else {
                merged.push_back(pair);
            }
        }
        return merged;
    }

private:
    [[noreturn]] static void refuse() {
        throw sdk::Error("too-big",
                         "it has too many kerning pairs; bake fewer characters with the setting 'ranges'");
    }

    size_t spend(size_t steps) {
        steps_ += steps;
        if (steps_ > most_steps) {
            refuse();
        }
        return steps;
    }

    bool baked(uint32_t glyph) const { return glyph < code_points_.size() && !code_points_[glyph].empty(); }

    void add(uint32_t first, uint32_t second, int units) {
        if (units == 0 || !baked(first) || !baked(second)) {
            return;
        }
        for (const uint32_t left : code_points_[first]) {
            if (found_.size() + code_points_[second].size() > most_pairs) {
                refuse();
            }
            for (const uint32_t right : code_points_[second]) {
                found_.push_back({left, right, static_cast<float>(units) * scale_});
            }
        }
    }

    std::set<uint32_t> kerning_lookups(Table features) {
        std::set<uint32_t> lookups;
        for (size_t i = 0; i < features.u16(0); ++i) {
            if (features.u32(2 + 6 * i) == 0x6B65726E) { // "kern"
                const Table feature = features.follow(6 + 6 * i);
                for (size_t j = spend(16 * size_t{feature.u16(2)}) / 16; j-- > 0;) {
                    lookups.insert(feature.u16(4 + 2 * j));
                }
            }
        }
        return lookups;
    }

    // Coverage and class tables both list runs of glyphs. Calls `visit(glyph, its place in the run, value)`.
    void for_each_in_runs(Table table, const auto& visit) {
        for (size_t i = spend(table.u16(2)); i-- > 0;) {
            const uint32_t first = table.u16(4 + 6 * i);
            const size_t end = std::min<size_t>(table.u16(6 + 6 * i) + 1, code_points_.size());
            for (uint32_t glyph = first; glyph < end; glyph += static_cast<uint32_t>(spend(1))) {
                visit(glyph, glyph - first, table.u16(8 + 6 * i));
            }
        }
    }

    // Calls `visit(glyph, index)` for each baked glyph of a subtable that no earlier one has settled.
    void for_each_covered(Table subtable, const auto& visit) {
        const auto offer = [&](uint32_t glyph, uint32_t place, uint32_t start) {
            if (baked(glyph) && !settled_firsts_[glyph]) {
                visit(glyph, size_t{start} + place);
            }
        };
        const Table coverage = subtable.follow(2);
        if (coverage.u16(0) != 1) {
            for_each_in_runs(coverage, offer);
            return;
        }
        for (uint32_t i = 0; i < coverage.u16(2); i += static_cast<uint32_t>(spend(1))) {
            offer(coverage.u16(4 + 2 * size_t{i}), i, 0);
        }
    }

    std::vector<uint32_t> classes_of_glyphs(Table table) {
        std::vector<uint32_t> classes(spend(code_points_.size()));
        if (table.u16(0) != 1) {
            for_each_in_runs(table, [&](uint32_t glyph, uint32_t, uint32_t value) { classes[glyph] = value; });
            return classes;
        }
        for (size_t i = 0; i < table.u16(4) && table.u16(2) + i < classes.size(); ++i) {
            classes[table.u16(2) + i] = table.u16(6 + 2 * i);
        }
        return classes;
    }

    // The first subtable that knows a pair settles it.
    void read_lookup(Table lookup) {
        constexpr uint32_t pair_type = 2;
        constexpr uint32_t extension_type = 9;
        settled_firsts_.assign(spend(code_points_.size()), false);
        settled_pairs_ = {};
        for (size_t i = 0; i < lookup.u16(4); i += spend(1)) {
            const Table entry = lookup.follow(6 + 2 * i);
            const bool extended = lookup.u16(0) == extension_type;
            if ((extended ? entry.u16(2) : lookup.u16(0)) == pair_type) {
                const Table subtable = extended ? entry.from(entry.u32(4)) : entry;
                subtable.u16(0) == 1 ? read_glyph_pairs(subtable) : read_class_pairs(subtable);
            }
        }
    }

    void read_glyph_pairs(Table subtable) {
        const ValueLayout values(subtable);
        for_each_covered(subtable, [&](uint32_t first, size_t index) {
            const Table list = subtable.follow(10 + 2 * index);
            for (size_t i = 0; i < list.u16(0); ++i) {
                spend(24); // the set is slow, and holds memory
                const Table entry = list.from(2 + i * (2 + values.size));
                if (baked(entry.u16(0)) && settled_pairs_.insert(first << 16U | entry.u16(0)).second) {
                    add(first, entry.u16(0), values.advance(entry.from(2)));
                }
            }
        });
    }

    void read_class_pairs(Table subtable) {
        const ValueLayout values(subtable);
        const std::vector<uint32_t> first_classes = classes_of_glyphs(subtable.follow(8));
        const std::vector<uint32_t> second_classes = classes_of_glyphs(subtable.follow(10));
        std::vector<std::vector<uint32_t>> members(spend(subtable.u16(14)));
        for (uint32_t glyph = 0; glyph < second_classes.size(); ++glyph) {
            if (baked(glyph) && second_classes[glyph] < members.size()) {
                members[second_classes[glyph]].push_back(glyph);
            }
        }
        for_each_covered(subtable, [&](uint32_t first, size_t /*index*/) {
            settled_firsts_[first] = true;
            const Table row = subtable.from(16 + first_classes[first] * spend(members.size()) * values.size);
            for (size_t i = 0; i < members.size(); ++i) {
                const int units = values.advance(row.from(i * values.size));
                for (size_t j = 0; units != 0 && j < members[i].size(); j += spend(1)) {
                    add(first, members[i][j],
                        settled_pairs_.contains(first << 16U | members[i][j]) ? 0 : units);
                }
            }
        });
    }

    float scale_;
    std::vector<std::vector<uint32_t>> code_points_; // of each glyph
    std::vector<KerningPair> found_;
    std::vector<bool> settled_firsts_;
    std::unordered_set<uint32_t> settled_pairs_;
    size_t steps_ = 0;
};

} // namespace

std::vector<KerningPair> read_kerning(const Face& face, std::span<const Character> characters) {
    Pairs pairs(characters, face.pixels_per_unit());
    if (const Bytes gpos = face.table("GPOS"); gpos.empty() || !pairs.read_gpos({gpos})) {
        if (const Bytes kern = face.table("kern"); !kern.empty()) {
            pairs.read_kern({kern});
        }
    }
    return pairs.take();
}

} // namespace larder::font
