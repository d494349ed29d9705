#include "cook/team/part.hpp"

#include "cook/fault.hpp"
#include "cook/parallel.hpp"
#include "cook/places.hpp"
#include "cook/shelf.hpp"
#include "cook/tally.hpp"
#include "cook/team/remote.hpp"
#include "cook/team/work_list.hpp"

#include <fmt/core.h>

#include <random>

namespace larder::cook::team {
namespace {

using Named = StrongFingerprints::Named;

constexpr const char* differs_code = "differs";

// The first name at which the two disagree, and how.
std::optional<std::pair<std::string, std::string>> difference(const Named& here, const Named& listed) {
    for (const auto& [name, fingerprint] : listed) {
        const auto ours = here.find(name);
        if (ours == here.end() || in_hex(ours->second) != fingerprint) {
            return {{name, ours == here.end() ? "is missing here, and is in the work list"
                                              : "differs from the one that the work list was made with"}};
        }
    }
    for (const auto& [name, fingerprint] : here) {
        if (!listed.contains(name) && larder_path_is_hidden(str(name)) == 0) {
            return {{name, "is here, and was not where the work list was made"}};
        }
    }
    return std::nullopt;
}

// Holds each look-up against the list, so that a machine reads only the sources that its own tasks need.
class CheckedFingerprints final : public StrongFingerprints {
public:
    CheckedFingerprints(const Host& host, const Options& options, Inputs& inputs, const WorkList& list)
        : StrongFingerprints(host, options, inputs), inputs_(inputs), list_(list), listed_(list.tree) {
        if (const auto other = difference(of_plugins(), list.plugins)) {
            throw Fault(differs_code, other->first, "this plugin " + other->second);
        }
    }

    bool found_difference() const { return found_difference_; }

private:
    Named found_by(larder_input_type type, std::string_view path) override {
        Named expected;
        listed_.each_found(type, path, [&](const TreeFile& file) {
            expected[file.path] = type == LARDER_INPUT_FILE ? list_.sources[listed_.number_of(file)] : "";
        });
        Named found = StrongFingerprints::found_by(type, path);
        if (const auto other = difference(found, expected)) {
            found_difference_ = true;
            throw Fault(differs_code, inputs_.shown(other->first), "this source " + other->second);
        }
        return found;
    }

    Inputs& inputs_;
    const WorkList& list_;
    TreeIndex listed_;
    std::atomic<bool> found_difference_ = false;
};

class Scratch {
public:
    Scratch() {
        std::random_device random;
        const auto path = std::filesystem::temp_directory_path() /
                          fmt::format("larder-part-{:08x}{:08x}", random(), random());
        root_ = os::utf8(path);
        disk::make_folders(root_);
        permissions(path, std::filesystem::perms::owner_all);
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() { disk::remove_tree(root_); }

    std::string folder() {
        std::string path = os::join_path(root_, std::to_string(++made_));
        disk::make_folders(path);
        return path;
    }

private:
    std::string root_;
    std::atomic<std::uint64_t> made_ = 0;
};

std::vector<const Step*> steps_for(const std::vector<const WorkList::Task*>& tasks, const Plan& plan,
                                   const Inputs& inputs, Fingerprints& fingerprints) {
    std::unordered_map<std::string_view, const Step*> by_input;
    for (const Step& step : plan) {
        by_input[step.input] = &step;
    }
    std::vector<const Step*> steps;
    for (const WorkList::Task* task : tasks) {
        const Step* step = by_input[task->input];
        if (step == nullptr) {
            fingerprints.of_lookup(LARDER_INPUT_FILE,
                                   task->input); // throws if it is the source that is missing
        }
        if (step == nullptr || in_hex(fingerprints.of_recipe(*step->recipe)) != task->recipe) {
            throw Fault(differs_code, inputs.shown(task->input),
                        "its rule, a file that the rule depends on, a format or an option of the cook differs "
                        "from what the work list was made with");
        }
        steps.push_back(step);
    }
    return steps;
}

void cook_steps(const Host& host, const Options& options, const Tree& tree, const Plan& plan, const Part& part,
                Tally& tally) {
    const WorkList list = WorkList::read(os::utf8(part.list));
    const std::unique_ptr<Cache> cache = open_remote(options.remote);
    Scratch scratch;
    Journal journal(os::join_path(scratch.folder(), "journal"));
    Inputs inputs(host, options, tree, journal);
    CheckedFingerprints fingerprints(host, options, inputs, list);
    const std::vector<const Step*> steps =
        steps_for(list.part(part.number, part.count), plan, inputs, fingerprints);

    Shelf shelf(Origin::shared_cache, *cache, fingerprints, inputs);
    Kitchen kitchen{inputs, {&shelf}, [&] { return scratch.folder(); }, Crew(thread_count(options.threads))};
    std::vector<Problems> problems(steps.size());
    tally.expect(steps.size());
    in_parallel(steps.size(), thread_count(options.threads) + http::requests_in_flight, 1,
                [&](std::size_t index) {
                    if (cache->access() == Cache::Access::write && !fingerprints.found_difference()) {
                        const std::optional<Product> product = produce(*steps[index], kitchen, problems[index]);
                        tally.count(product ? action_of(*product) : Action::failed, steps[index]->output,
                                    "it is in this part");
                    }
                });
    for (const Problems& each : problems) {
        tally.report(each);
    }
    if (const std::string trouble = cache->close(); !trouble.empty()) {
        const bool delivered = cache->access() == Cache::Access::write;
        tally.summary.problems.add(problem(delivered ? LARDER_SEVERITY_WARNING : LARDER_SEVERITY_ERROR,
                                           remote_code, options.remote.url, trouble));
    }
}

} // namespace

Summary cook_part(const Host& host, const Options& options, const Planner& planner, const Part& part,
                  const Observer& observer) {
    Tally tally(observer);
    Problems& problems = tally.summary.problems;
    attempt(problems, os::utf8(part.list), [&] {
        const Tree tree = walk(options, Places(options), problems);
        const Result<Plan> plan = planner(tree);
        problems.append(plan.problems());
        if (plan) {
            cook_steps(host, options, tree, *plan, part, tally);
        }
    });
    return std::move(tally.summary);
}

} // namespace larder::cook::team
