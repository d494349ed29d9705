#include "cook/engine.hpp"

#include "cook/fault.hpp"
#include "cook/outputs.hpp"
#include "cook/parallel.hpp"
#include "cook/shelf.hpp"
#include "cook/tally.hpp"
#include "cook/targets.hpp"
#include "cook/team/remote.hpp"
#include "cook/team/work_list.hpp"

#include <fmt/format.h>

#include <chrono>

namespace larder::cook {
namespace {

std::vector<std::string> plugins_of(const Host& host) {
    std::vector<std::string> ids;
    for (const Catalog catalog = host.catalog().value(); const larder_plugin_info& plugin : catalog.plugins()) {
        ids.emplace_back(view(plugin.id));
    }
    return ids;
}

struct SharedCache {
    SharedCache(const Host& host, const Options& options, Inputs& inputs)
        : cache(team::open_remote(options.remote)),
          fingerprints(host, options, inputs),
          shelf(Origin::shared_cache, *cache, fingerprints, inputs) {}

    std::unique_ptr<Cache> cache;
    team::StrongFingerprints fingerprints;
    Shelf shelf;
};

class Run {
public:
    Run(const Host& host, const Options& options, const Places& places, const Tree& tree, Tally& tally)
        : host_(host),
          options_(options),
          places_(places),
          tree_(tree),
          tally_(tally),
          summary_(tally.summary),
          journal_(os::join_path(places.own, "journal")),
          inputs_(host, options, tree, journal_),
          outputs_(options, places, journal_),
          fingerprints_(options, inputs_) {}

    void follow(Plan plan) {
        std::vector<Target> targets = targets_of(plan, fingerprints_);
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

        if (!options_.list.empty()) {
            list(targets);
            if (!journal_.interrupted()) { // which the next cook must still see
                journal_.close(tree_, journal_.plugins());
            }
            return;
        }
        const bool has_work = !orphans.empty() || !targets.empty() || journal_.interrupted();
        if (has_work) {
            change(orphans, targets);
        }
        keep_stamp(has_work);
        journal_.close(tree_, plugins_of(host_));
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

    void list(const std::vector<Target>& targets) {
        team::StrongFingerprints fingerprints(host_, options_, inputs_);
        if (!options_.remote.url.empty()) { // a bad address, or one with a password, should reach no scheduler
            team::open_remote(options_.remote);
        }
        std::vector<const Step*> steps;
        for (const Target& target : targets) {
            for (const Step& step : target.steps) {
                if (team::can_be_listed(step)) {
                    steps.push_back(&step);
                    tally_.count(Action::listed, step.output, target.reason);
                } else {
                    ++summary_.unlisted;
                }
            }
        }
        disk::replace(os::utf8(options_.list),
                      team::WorkList::of(steps, inputs_, fingerprints, options_.threads).text());
    }

    void change(const std::vector<std::string_view>& orphans, std::vector<Target>& targets) {
        const std::unique_ptr<Cache> local = folder_cache(places_.cache, options_.cache_size);
        const std::unique_ptr<SharedCache> shared = targets.empty() ? nullptr : open_shared_cache();
        tally_.expect(orphans.size() + targets.size());
        outputs_.begin_changes();
        for (const std::string_view path : orphans) { // first, since a file may give way to a folder
            remove(path);
            tally_.count(Action::removed, path, "nothing gives it any more");
        }
        make_all(targets, *local, shared.get());
        for (const Target& target : targets) {
            tally_.report(target.problems);
            if (target.action == Action::failed) {
                remove(target.output());
            }
        }
        warn_of_lost_plugins(targets);
        if (const std::string trouble = local->close(); !trouble.empty()) {
            warn("io", places_.cache, "the cache is not kept up: " + trouble);
        }
        if (const std::string trouble = shared ? shared->cache->close() : ""; !trouble.empty()) {
            warn(team::remote_code, options_.remote.url, trouble);
        }
    }

    // A forgotten --plugin makes no file fail: those that it read pass for files of no format.
    void warn_of_lost_plugins(const std::vector<Target>& targets) {
        std::vector<std::string> lost = journal_.plugins();
        for (const std::string& id : plugins_of(host_)) {
            std::erase(lost, id);
        }
        const auto first = std::ranges::find_if(targets, &Target::made_otherwise);
        if (lost.empty() || first == targets.end()) {
            return;
        }
        const auto others = std::ranges::count_if(targets, &Target::made_otherwise) - 1;
        warn("missing-plugin", outputs_.shown(first->output()),
             fmt::format("it is now {}{}: the last cook had the plugin '{}', and this one has not; name it "
                         "with --plugin",
                         first->is_copy ? "a plain copy of its source" : "cooked otherwise",
                         others > 0 ? fmt::format(", and {} more changed with it", others) : "",
                         fmt::join(lost, "' and '")));
    }

    // Only a mistake in describing it stops the cook.
    std::unique_ptr<SharedCache> open_shared_cache() {
        try {
            return options_.remote.url.empty() ? nullptr
                                               : std::make_unique<SharedCache>(host_, options_, inputs_);
        } catch (const Fault& fault) {
            if (fault.code == team::remote_code) {
                throw;
            }
            warn(fault.code, fault.file.empty() ? options_.remote.url : fault.file, fault.what());
            return nullptr;
        }
    }

    void make_all(std::vector<Target>& targets, Cache& local, SharedCache* shared) {
        unsigned threads = thread_count(options_.threads);
        Shelf at_hand(Origin::local_cache, local, fingerprints_, inputs_);
        Kitchen kitchen{inputs_,
                        {&at_hand},
                        [&] { return outputs_.scratch_folder(); },
                        Crew(shared != nullptr ? threads : 0)};
        if (shared != nullptr) {
            kitchen.shelves.push_back(&shared->shelf);
            threads += http::requests_in_flight;
        }
        const std::vector<Target*> order = in_working_order(targets, inputs_);
        in_parallel(order.size(), threads, 1, [&](std::size_t index) {
            Target& target = *order[index];
            attempt(target.problems, outputs_.shown(target.output()),
                    [&] { target.action = make(target, kitchen); });
            tally_.count(target.action, target.output(), target.reason);
        });
    }

    Action make(Target& target, Kitchen& kitchen) {
        std::optional<Product> product;
        for (const Step& step : target.steps) {
            std::optional<Product> next = produce(step, kitchen, target.problems);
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
        target.made_otherwise = is_made_otherwise(target, made);
        target.is_copy = made.copy_of != nullptr;
        return action_of(made);
    }

    bool is_made_otherwise(const Target& target, const Product& made) {
        const std::string& input = target.steps.front().input;
        const auto old_output = journal_.outputs().find(target.output());
        const auto old_input = journal_.inputs().find(input);
        return old_output != journal_.outputs().end() && old_input != journal_.inputs().end() &&
               old_output->second.steps != target.digest && old_output->second.digest != made.digest &&
               old_input->second.digest == inputs_.digest(*inputs_.find(input));
    }

    void remove(std::string_view path) {
        attempt(summary_.problems, outputs_.shown(path), [&] { outputs_.remove(path, summary_.problems); });
    }

    void warn(std::string_view code, std::string_view file, std::string_view message) {
        summary_.problems.add(problem(LARDER_SEVERITY_WARNING, code, file, message));
    }

    void keep_stamp(bool had_work) const {
        using namespace std::chrono;
        const auto is_missing = [&] {
            return disk::status(places_.stamp, disk::Links::keep).type == disk::Type::missing;
        };
        if (!places_.stamp.empty() && (had_work || (options_.restore_stamp && is_missing()))) {
            const auto now = duration_cast<milliseconds>(system_clock::now().time_since_epoch());
            disk::replace(places_.stamp, fmt::format("{}\n", now.count()));
        }
    }

    const Host& host_;
    const Options& options_;
    const Places& places_;
    const Tree& tree_;
    Tally& tally_;
    Summary& summary_;

    Journal journal_;
    Inputs inputs_;
    Outputs outputs_;
    QuickFingerprints fingerprints_;
};

} // namespace

Summary run(const Host& host, const Options& options, const Planner& planner, const Observer& observer) {
    Tally tally(observer);
    Summary& summary = tally.summary;
    attempt(summary.problems, os::utf8(options.output), [&] {
        const Places places(options);
        const Tree tree = walk(options, places, summary.problems);
        Result<Plan> plan = planner(tree);
        summary.problems.append(plan.problems());
        if (plan) {
            disk::make_folders(places.output);
            disk::make_folders(places.own);
            const std::shared_ptr<void> turn = disk::lock(os::join_path(places.own, "lock"));
            Run(host, options, places, tree, tally).follow(std::move(plan).value());
        }
    });
    return std::move(summary);
}

} // namespace larder::cook
