#include "json_notes.hpp"

#include <bit>
#include <numeric>

namespace larder::data {

Notes::Notes(const sdk::DecodeCx& cx) : cx_(cx), source_(cx.text()) {
    if (source_.size() > INT32_MAX) {
        throw sdk::Error("too-big", "a JSON document must stay below 2 GiB");
    }
}

void Notes::add_block() {
    constexpr std::size_t largest = 2048;
    const std::size_t likely = (source_.size() / 8) + 4;
    cx_.stop_if_cancelled();
    room_ = blocks_.emplace_back(cx_.scratch<Value>(std::min(likely, largest)));
}

larder_str Notes::copy(Text text, char*& out) const {
    const char* from = text.offset < source_.size() ? source_.data() + text.offset
                                                    : unescaped_.data() + (text.offset - source_.size());
    *std::copy_n(from, text.size, out) = '\0';
    return {std::exchange(out, out + text.size + 1), text.size};
}

std::span<Node> Notes::keep() && {
    std::vector<std::uint32_t>& next_at_depth = values_at_depth_;
    const std::uint32_t count = std::reduce(next_at_depth.begin(), next_at_depth.end());
    std::exclusive_scan(next_at_depth.begin(), next_at_depth.end(), next_at_depth.begin(), 0U);
    blocks_.back() = blocks_.back().first(blocks_.back().size() - room_.size());

    const auto nodes = cx_.allocate<Node>(count, LARDER_MEMORY_UNINITIALISED);
    char* text = cx_.allocate<char>(text_room_, LARDER_MEMORY_UNINITIALISED).data();
    for (const auto& [tag, depth, line, key, bits] : blocks_ | std::views::join) {
        Node& node = nodes[next_at_depth[depth]++] = {.tag = tag, .line = line};
        if (key.offset > 0) {
            node.key = copy(key, text);
        }
        switch (tag) {
        case LARDER_JSON_NULL: break;
        case LARDER_JSON_BOOL: node.integer = static_cast<std::int64_t>(bits); break;
        case LARDER_JSON_INTEGER:
            node.integer = static_cast<std::int64_t>(bits);
            node.number = static_cast<double>(node.integer);
            break;
        case LARDER_JSON_UNSIGNED:
            node.integer = static_cast<std::int64_t>(bits);
            node.number = static_cast<double>(bits);
            break;
        case LARDER_JSON_NUMBER: node.number = std::bit_cast<double>(bits); break;
        case LARDER_JSON_STRING: node.string = copy(std::bit_cast<Text>(bits), text); break;
        default: node.first = next_at_depth[depth + 1];
        }
        if (depth > 0) {
            ++nodes[next_at_depth[depth - 1] - 1].count;
        }
    }
    return nodes;
}

} // namespace larder::data
