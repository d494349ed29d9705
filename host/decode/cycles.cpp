#include "decode/cycles.hpp"

#include <fmt/format.h>

namespace larder::host {

std::string asset_name(std::string_view path, std::string_view label) {
    return label.empty() ? std::string(path) : fmt::format("{} part {}", path, label);
}

Problem cycle_problem(std::string file, std::span<const std::string> chain) {
    return {"cycle", std::move(file),
            fmt::format("these assets refer to each other: {} -> {}; make one of the references lazy",
                        fmt::join(chain, " -> "), chain.front())};
}

void ReferenceGraph::add(const std::string& from, std::string_view file, const std::string& to) {
    const std::scoped_lock lock(mutex_);
    Node& node = nodes_[from];
    node.file = file;
    node.targets.push_back(to);
}

Problems ReferenceGraph::cycles() const {
    constexpr std::size_t done = SIZE_MAX;
    std::map<const Node*, std::size_t> depth_of; // within the chain, for those that have been reached
    std::vector<std::string> chain;
    std::vector<std::pair<const Node*, std::size_t>> next_targets;
    Problems problems;

    const auto reach = [&](const std::string& name) {
        const auto found = nodes_.find(name);
        if (found == nodes_.end()) {
            return;
        }
        const auto [depth, is_new] = depth_of.try_emplace(&found->second, chain.size());
        if (is_new) {
            chain.push_back(name);
            next_targets.emplace_back(&found->second, 0);
        } else if (depth->second != done && !enough(problems)) {
            problems.push_back(
                cycle_problem(next_targets.back().first->file, std::span(chain).subspan(depth->second)));
        }
    };
    for (const auto& [start, ignored] : nodes_) {
        for (reach(start); !chain.empty();) {
            if (auto& [node, next] = next_targets.back(); next < node->targets.size()) {
                reach(node->targets[next++]);
            } else {
                depth_of[node] = done;
                chain.pop_back();
                next_targets.pop_back();
            }
        }
    }
    return problems;
}

} // namespace larder::host
