#include "cook/engine.hpp"

#include "cook/fault.hpp"
#include "cook/outputs.hpp"
#include "cook/parallel.hpp"

#include <fmt/core.h>

#include <chrono>
#include <unordered_map>
#include <unordered_set>

namespace larder::cook {
namespace {

// One output, and the steps that give it.
struct Target {
    std::span<const Step> steps;
    wire::Digest digest; // of the steps
    std::string reason;  // to make it; empty if it is up to date
    bool failed = false;
    Problems problems;

    const std::string& output() const { return steps.front().output; }
};

std::vector<Target> targets_of(Plan& plan) {
    const auto order = [](const Step& step) { return std::tie(step.output, step.input); };
    if (!std::ranges::is_sorted(plan, {}, order)) {
        std::ranges::sort(plan, {}, order);
    }
    std::unordered_map<const Recipe*, wire::Digest> keys;
    std::vector<Target> targets;
    targets.reserve(plan.size());
    wire::Writer steps;
    for (auto first = plan.begin(), last = first; first != plan.end(); first = last) {
        steps.written.clear();
        for (; last != plan.end() && last->output == first->output; ++last) {
            const auto [key, added] = keys.try_emplace(last->recipe.get());
            steps.string(last->input)
                .fixed(added ? key->second = wire::digest(last->recipe->key) : key->second);
        }
        targets.push_back({{first, last}, wire::digest(steps.written)});
    }
    return targets;
}

class Run {
public:
    Run(const Host& host, const Options& options, const Places& places, const Tree& tree,
        const Observer& observer, Summary& summary)
        : options_(options),
          places_(places),
          tree_(tree),
          observer_(observer),
          summary_(summary),
          journal_(disk::join(places.own, "journal")),
          inputs_(host, options, tree, journal_),
          outputs_(options, places, journal_),
          cache_(folder_cache(places.cache, options.cache_size)) {}

    void follow(Plan plan) {
        std::vector<Target> targets = targets_of(plan);
        std::atomic<std::size_t> still_wanted = 0;
        in_parallel(targets.size(), options_.threads, 256, [&](std::size_t index) {
            const auto known = journal_.outputs().find(targets[index].output());
            const bool is_known = known != journal_.outputs().end();
            still_wanted += is_known ? 1 : 0;
            targets[index].reason = is_known ? reason_to_make(targets[index], known->second) : "it is new";
        });
        const std::vector<std::string_view> orphans = still_wanted < journal_.outputs().size()
                                                          ? orphans_beside(targets)
                                                          : std::vector<std::string_view>();
        summary_.unchanged = std::erase_if(targets, [](const Target& target) { return target.reason.empty(); });

        total_ = orphans.size() + targets.size();
        if (total_ > 0 || journal_.interrupted()) {
            change(orphans, targets);
            write_stamp();
        }
        journal_.close(tree_);
    }

private:
    std::string reason_to_make(const Target& target, const KnownOutput& known) try {
        if (known.steps != target.digest) {
            return "its rule, a plugin or the name of its input changed";
        }
        if (const std::optional<Lookup> changed = inputs_.first_change(known.lookups)) {
            const bool gone = inputs_.look_up(changed->type, changed->path) == wire::Digest{};
            return fmt::format("{} {}", inputs_.shown(changed->path),
                               changed->found == wire::Digest{} ? "appeared" : (gone ? "is gone" : "changed"));
        }
        return std::string(outputs_.fault_of(target.output(), known));
    } catch (const Fault& fault) {
        return fmt::format("{}: {}", fault.file, fault.what());
    }

    std::vector<std::string_view> orphans_beside(const std::vector<Target>& targets) const {
        std::vector<std::string_view> orphans;
        for (const auto& [path, known] : journal_.outputs()) {
            if (!std::ranges::binary_search(targets, path, {}, &Target::output)) {
                orphans.push_back(path);
            }
        }
        std::ranges::sort(orphans);
        return orphans;
    }

    void change(const std::vector<std::string_view>& orphans, std::vector<Target>& targets) {
        outputs_.begin_changes();
        for (const std::string_view path : orphans) { // first, since a file may give way to a folder
            remove(path);
            tell(Action::removed, path, "nothing gives it any more");
        }
        in_parallel(targets.size(), options_.threads, 1, [&](std::size_t index) {
            Target& target = targets[index];
            Action action = Action::failed;
            attempt(target.problems, outputs_.shown(target.output()), [&] { action = make(target); });
            target.failed = action == Action::failed;
            tell(action, target.output(), target.reason);
        });
        std::unordered_set<std::string_view> told; // many steps may meet one fault, in a file that they share
        for (const Target& target : targets) {
            for (std::size_t i = 0; i < target.problems.size(); ++i) {
                if (told.insert(target.problems.line(i)).second) {
                    summary_.problems.add(target.problems[i]);
                }
            }
            if (target.failed) {
                remove(target.output());
            }
        }
        if (const std::string trouble = cache_->close(); !trouble.empty()) {
            summary_.problems.add(
                problem(LARDER_WARNING, "io", places_.cache, "the cache is not kept up: " + trouble));
        }
    }

    Action make(Target& target) {
        const ScratchFolder scratch = [&] { return outputs_.scratch_folder(); };
        std::optional<Product> product;
        for (const Step& step : target.steps) {
            std::optional<Product> next = produce(step, inputs_, *cache_, scratch, target.problems);
            if (!next) {
                return Action::failed;
            }
            if (!product) {
                product = std::move(next);
            } else if (product->digest == next->digest) {
                product->lookups += next->lookups;
            } else {
                throw Fault("duplicate-name", inputs_.shown(step.input),
                            fmt::format("it and {} both give '{}', with different content; rename one",
                                        inputs_.shown(target.steps.front().input), step.output));
            }
        }
        const Product& made =
            product.value(); // NOLINT(bugprone-unchecked-optional-access): a target has a step
        outputs_.publish(target.output(), target.digest, made, inputs_);
        return made.fetched ? Action::fetched : (made.copy_of != nullptr ? Action::copied : Action::cooked);
    }

    void remove(std::string_view path) {
        attempt(summary_.problems, outputs_.shown(path), [&] { outputs_.remove(path, summary_.problems); });
    }

    void tell(Action action, std::string_view output, std::string_view reason) {
        const std::scoped_lock lock(telling_);
        ++(action == Action::removed ? summary_.removed
                                     : (action == Action::failed ? summary_.failed : summary_.updated));
        summary_.fetched += action == Action::fetched ? 1 : 0;
        if (observer_) {
            observer_({action, output, reason, ++done_, total_});
        }
    }

    void write_stamp() const {
        using namespace std::chrono;
        if (!places_.stamp.empty()) {
            const auto now = duration_cast<milliseconds>(system_clock::now().time_since_epoch());
            disk::replace(places_.stamp, fmt::format("{}\n", now.count()));
        }
    }

    const Options& options_;
    const Places& places_;
    const Tree& tree_;
    const Observer& observer_;
    Summary& summary_;

    Journal journal_;
    Inputs inputs_;
    Outputs outputs_;
    std::unique_ptr<Cache> cache_;

    std::mutex telling_;
    std::size_t done_ = 0;
    std::size_t total_ = 0;
};

} // namespace

Summary run(const Host& host, const Options& options, const Planner& planner, const Observer& observer) {
    Summary summary;
    attempt(summary.problems, disk::text_of(options.output), [&] {
        const Places places(options);
        const Tree tree = walk(options, places, summary.problems);
        Result<Plan> plan = planner(tree);
        summary.problems.append(plan.problems());
        if (plan) {
            disk::make_folders(places.output);
            disk::make_folders(places.own);
            const std::shared_ptr<void> turn = disk::lock(disk::join(places.own, "lock"));
            Run(host, options, places, tree, observer, summary).follow(std::move(plan).value());
        }
    });
    return summary;
}

} // namespace larder::cook
