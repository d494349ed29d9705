#include "cook/targets.hpp"

#include <map>

namespace larder::cook {

std::vector<Target> targets_of(Plan& plan, Fingerprints& fingerprints) {
    const auto order = [](const Step& step) { return std::tie(step.output, step.input); };
    if (!std::ranges::is_sorted(plan, {}, order)) {
        std::ranges::sort(plan, {}, order);
    }
    std::unordered_map<const Recipe*, std::string> keys;
    std::vector<Target> targets;
    targets.reserve(plan.size());
    wire::Writer steps;
    for (auto first = plan.begin(), last = first; first != plan.end(); first = last) {
        steps.written.clear();
        for (; last != plan.end() && last->output == first->output; ++last) {
            const auto [key, added] = keys.try_emplace(last->recipe.get());
            steps.string(last->input)
                .string(added ? key->second = fingerprints.of_recipe(*last->recipe) : key->second);
        }
        targets.push_back({{first, last}, wire::digest(steps.written)});
    }
    return targets;
}

std::vector<Target*> in_working_order(std::vector<Target>& targets, const Inputs& inputs) {
    constexpr std::uint64_t size_step = std::uint64_t{256} << 10U;
    std::multimap<std::uint64_t, Target*, std::greater<>> by_size;
    for (Target& target : targets) {
        const TreeFile* input = inputs.find(target.steps.front().input);
        by_size.emplace(input != nullptr ? input->stamp.size / size_step : 0, &target);
    }
    std::vector<Target*> order(targets.size());
    std::ranges::transform(by_size, order.begin(), [](const auto& sized) { return sized.second; });
    return order;
}

} // namespace larder::cook
