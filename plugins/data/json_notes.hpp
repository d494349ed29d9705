// A document's values, noted briefly in the file's order as they are parsed. Once their number at each depth is
// known, each node is written straight to its place: in breadth-first order, the children of a node lie
// together.
#pragma once

#include "json.hpp"

#include <string>
#include <vector>

namespace larder::data {

class Notes {
public:
    /// A key or a string. An offset past the document's end is into the copies of those that had escapes.
    struct Text {
        std::uint32_t offset; ///< zero for none
        std::uint32_t size;
    };

    /// Refuses a document for which 32 bits would not do.
    explicit Notes(const sdk::DecodeCx& cx);

    /// `bits` are those of a bool, a number or a `Text`.
    void add(std::uint8_t tag, std::uint32_t line, Text key, std::uint64_t bits) {
        if (room_.empty()) {
            add_block();
        }
        room_.front() = {tag, depth_, line, key, bits};
        room_ = room_.subspan(1);
    }

    /// These go round the children of the array or object that has just been added.
    void descend() {
        if (++depth_ == values_at_depth_.size()) {
            values_at_depth_.push_back(0);
        }
    }
    void ascend(std::size_t children) { values_at_depth_[depth_--] += static_cast<std::uint32_t>(children); }

    void add_part_of_text(std::string_view part) { unescaped_ += part; }
    /// `size` counts `last` and the parts before it.
    Text finish_text(std::string_view last, std::size_t size) {
        text_room_ += size + 1;
        const std::uintptr_t offset = address(last) - address(source_);
        if (last.size() == size && offset < source_.size()) {
            return {static_cast<std::uint32_t>(offset), static_cast<std::uint32_t>(size)};
        }
        unescaped_ += last;
        return {static_cast<std::uint32_t>(source_.size() + unescaped_.size() - size),
                static_cast<std::uint32_t>(size)};
    }

    /// Makes the nodes and their strings in the asset's memory.
    std::span<Node> keep() &&;

private:
    struct Value {
        std::uint8_t tag;
        std::uint16_t depth;
        std::uint32_t line;
        Text key;
        std::uint64_t bits;
    };

    static std::uintptr_t address(std::string_view text) {
        return reinterpret_cast<std::uintptr_t>(text.data());
    }

    void add_block();
    larder_str copy(Text text, char*& out) const;

    const sdk::DecodeCx& cx_;
    std::string_view source_;
    std::string unescaped_;
    std::uint64_t text_room_ = 0;
    std::vector<std::span<Value>> blocks_;
    std::span<Value> room_; ///< what is left of the last block
    std::vector<std::uint32_t> values_at_depth_ = {1};
    std::uint16_t depth_ = 0; ///< no host allows more than 2,048
};

} // namespace larder::data
