// No key comes twice in an object.
#include "json.hpp"

#include <functional>
#include <tuple>
#include <vector>

namespace larder::data {
namespace {

using sdk::view;

constexpr larder_json_tag dropped = UINT32_MAX;
constexpr std::size_t few_members = 16; // comparing every pair is quicker than sorting
constexpr std::size_t most_warnings = 20;

class RepeatedKeys {
public:
    RepeatedKeys(const sdk::DecodeCx& cx, std::size_t most_members)
        : cx_(cx), order_(most_members > few_members ? cx.scratch<Entry>(most_members) : std::span<Entry>()) {}

    void drop_among(std::span<Node> members) {
        members.size() > few_members ? drop_by_sorting(members) : drop_by_pairs(members);
    }

    std::size_t count() const { return count_; }

private:
    struct Entry {
        std::uint32_t hash;
        std::uint32_t index;
    };

    void drop_by_pairs(std::span<Node> members) {
        for (auto member = members.begin(); member != members.end(); ++member) {
            for (auto later = member + 1; later != members.end() && !drop_if_same(*member, *later); ++later) {
            }
        }
    }

    void drop_by_sorting(std::span<Node> members) {
        const auto order = order_.first(members.size());
        for (std::uint32_t i = 0; i < order.size(); ++i) {
            order[i] = {static_cast<std::uint32_t>(std::hash<std::string_view>()(view(members[i].key))), i};
        }
        std::ranges::sort(order, [&](Entry a, Entry b) {
            return a.hash != b.hash ? a.hash < b.hash
                                    : std::tuple(view(members[a.index].key), a.index) <
                                          std::tuple(view(members[b.index].key), b.index);
        });
        for (std::size_t i = 1; i < order.size(); ++i) {
            if (order[i - 1].hash == order[i].hash) {
                drop_if_same(members[order[i - 1].index], members[order[i].index]);
            }
        }
    }

    bool drop_if_same(Node& member, const Node& later) {
        // Every key has a terminator, so its first byte is there to tell most pairs apart.
        if (*member.key.data != *later.key.data || view(member.key) != view(later.key)) {
            return false;
        }
        member.tag = dropped;
        if (++count_ <= most_warnings) {
            cx_.warn("duplicate",
                     "the key '" + std::string(view(later.key)) + "' is also on line " +
                         std::to_string(member.line) + "; the last one counts",
                     {later.line});
        }
        return true;
    }

    const sdk::DecodeCx& cx_;
    std::span<Entry> order_;
    std::size_t count_ = 0;
};

// In breadth-first order every node moves towards the front, so this needs no second array.
std::span<Node> without_dropped(std::span<Node> nodes) {
    std::uint32_t size = 1;
    for (std::uint32_t i = 0; i < size; ++i) {
        if (Node& parent = nodes[i]; has_children(parent)) {
            for (const Node& child : nodes.subspan(std::exchange(parent.first, size), parent.count)) {
                if (child.tag != dropped) {
                    nodes[size++] = child;
                }
            }
            parent.count = size - parent.first;
        }
    }
    return nodes.first(size);
}

} // namespace

std::span<Node> drop_repeated_keys(const sdk::DecodeCx& cx, std::span<Node> nodes, std::size_t most_members) {
    RepeatedKeys repeated(cx, most_members);
    for (const Node& node : nodes) {
        if (node.tag == LARDER_JSON_OBJECT) {
            repeated.drop_among(nodes.subspan(node.first, node.count));
        }
    }
    if (repeated.count() > most_warnings) {
        cx.warn("duplicate", std::to_string(repeated.count() - most_warnings) + " more keys are repeated");
    }
    return repeated.count() > 0 ? without_dropped(nodes) : nodes;
}

} // namespace larder::data
