#include "store/store.hpp"

#include "decode/cycles.hpp"
#include "decode/decode.hpp"

namespace larder::host {
namespace {

using Stage = Load::Stage;

void append_new(Problems& problems, const Problems& more) {
    for (const Problem& problem : more) {
        const bool still_matters =
            !enough(problems) || (problem.severity == LARDER_SEVERITY_ERROR && !has_errors(problems));
        if (still_matters && std::ranges::find(problems, problem) == problems.end()) {
            problems.push_back(problem);
        }
    }
}

std::string_view path_behind(const Slot& slot) {
    return (slot.asset ? slot.asset : slot.load()->whole)->path();
}

// What a load has looked at itself, as far as it got.
std::vector<Input> own_inputs(const Load& load) {
    std::vector<Input> inputs = load.whole ? load.whole->inputs() : std::vector<Input>();
    inputs.push_back({LARDER_INPUT_FILE, load.key.path});
    inputs.push_back(
        {LARDER_INPUT_ID, load.key.path, load.key.label.empty() ? load.key.kind : load.whole_kind});
    inputs.push_back({LARDER_INPUT_KIND, load.key.kind});
    return inputs;
}

} // namespace

LoadPtr Store::begin_load(SlotIndex index, std::int64_t priority, std::uint64_t order) {
    Slot& slot = slots_[index];
    auto load = std::make_shared<Load>(Load{Key(slot.key()), index, priority, order, slot.asset != nullptr});
    load->whole_kind = slot.more().whole_kind;
    to_fetch_.push(load);
    slot.extras->load = load;
    ++loads_;
    return load;
}

SlotIndex Store::acquire(const Key& key, std::int64_t priority, std::uint64_t order) {
    SlotIndex index = slots_.find(key.view());
    if (index == no_slot) {
        index = slots_.add(key.view());
        begin_load(index, priority, order);
    } else {
        promote(index, priority);
    }
    ++slots_[index].holders;
    return index;
}

void Store::promote(SlotIndex index, std::int64_t priority) {
    for (std::vector<SlotIndex> open = {index}; !open.empty();) {
        const Slot& slot = slots_[open.back()];
        open.pop_back();
        if (slot.asset || slot.load()->priority >= priority) {
            continue;
        }
        const LoadPtr& load = slot.extras->load;
        load->priority = priority;
        if (load->stage == Stage::queued || load->stage == Stage::to_finish) {
            (load->stage == Stage::queued ? to_fetch_ : to_finish_).push(load);
        }
        for (const Load::Need& need : load->needs) {
            if (need.slot != no_slot) {
                open.push_back(need.slot);
            }
        }
    }
}

void Store::advance() {
    while (!to_advance_.empty()) {
        const LoadPtr load = std::move(to_advance_.front());
        to_advance_.pop_front();
        if (load->stage == Stage::fetched) {
            link(load);
        }
        if (load->stage != Stage::linking || load->pending > 0) {
            continue;
        }
        if (load->result.status == LARDER_OK && load->flight && load->result.asset->maker().finish) {
            load->stage = Stage::to_finish;
            to_finish_.push(load);
        } else {
            conclude(load);
        }
    }
}

void Store::link(const LoadPtr& load) {
    load->stage = Stage::linking;
    if (load->result.status != LARDER_OK) {
        return;
    }
    for (const larder_ref* reference : load->result.asset->references()) {
        if (reference->need != LARDER_NEED_LAZY) {
            load->needs.push_back({reference, no_slot});
            Fetched refusal;
            refusal.status = attempt_part(refusal.problems, {}, [&] { link_one(load, *reference); });
            if (refusal.status != LARDER_OK) {
                lose_need(*load, load->needs.size() - 1, refusal.problems, {});
            }
        }
    }
}

void Store::link_one(const LoadPtr& load, const larder_ref& reference) {
    const bool own_part = is_own_part(*load->whole, reference);
    const Key key = key_for({view(reference.kind), view(reference.path), view(reference.label),
                             own_part ? std::string_view(load->key.settings) : ""});
    const SlotIndex known = slots_.find(key.view());
    if (const auto chain =
            may_close_a_cycle(*load, known) ? chain_between(known, load->slot) : std::vector<SlotIndex>();
        !chain.empty()) {
        std::vector<std::string> names;
        for (const SlotIndex step : chain) {
            names.push_back(asset_name(slots_[step].key().path, slots_[step].key().label));
            load->result.failed_inputs.insert({LARDER_INPUT_FILE, std::string(path_behind(slots_[step]))});
        }
        load->result.status = LARDER_FAILED;
        load->result.problems.push_back(cycle_problem(std::string(load->whole->file()), names));
        return;
    }

    const SlotIndex index = load->needs.back().slot = acquire(key, load->priority, load->order);
    if (slots_[index].asset) {
        return;
    }
    const LoadPtr needed = slots_[index].extras->load;
    needed->waiters.push_back({nullptr, load, load->needs.size() - 1});
    ++load->pending;
    if (own_part && needed->stage == Stage::queued) {
        needed->epoch = load->epoch;
        needed->whole_kind = load->whole->layout().name();
        receive(needed, {.asset = load->whole});
    }
}

bool Store::may_close_a_cycle(const Load& load, SlotIndex needed) const {
    if (needed == no_slot || needed == load.slot) {
        return needed != no_slot;
    }
    const auto& others = slots_[needed].extras;
    const bool needed_before = others && others->referrers.contains(load.slot);
    const auto is_referrer = [](const Load::Waiter& waiter) { return !waiter.batch; };
    return !needed_before && (load.reload || std::ranges::any_of(load.waiters, is_referrer));
}

std::vector<SlotIndex> Store::chain_between(SlotIndex from, SlotIndex to) const {
    boost::unordered_flat_map<SlotIndex, SlotIndex> reached_from = {{from, no_slot}};
    for (std::vector<SlotIndex> open = {from}; !open.empty() && !reached_from.contains(to);) {
        const SlotIndex index = open.back();
        open.pop_back();
        const auto reach = [&](SlotIndex next) {
            if (next != no_slot && reached_from.try_emplace(next, index).second) {
                open.push_back(next);
            }
        };
        const Slot& slot = slots_[index];
        if (reloads_ > 0) { // otherwise nothing that is loaded can lead to something that is not
            std::ranges::for_each(slot.needs(), reach);
        }
        if (slot.load() != nullptr) {
            std::ranges::for_each(slot.load()->needs, reach, &Load::Need::slot);
        }
    }
    std::vector<SlotIndex> chain;
    for (SlotIndex step = reached_from.contains(to) ? to : no_slot; step != no_slot;
         step = reached_from[step]) {
        chain.push_back(step);
    }
    std::ranges::reverse(chain);
    return chain;
}

void Store::lose_need(Load& load, std::size_t need, const Problems& causes, std::set<Input> failed_inputs) {
    // The first are the roots of the trouble. Passing on all would repeat a long chain at each of its links.
    constexpr std::ptrdiff_t most_causes = 50;
    const larder_ref& reference = *load.needs[need].reference;
    Fetched& result = load.result;
    Problems errors;
    std::ranges::copy_if(causes, std::back_inserter(errors), [&](const Problem& cause) {
        return cause.severity == LARDER_SEVERITY_ERROR && std::ssize(errors) < most_causes;
    });
    append_new(result.problems, blame_referrer(std::move(errors), load.whole->file(), reference));
    if (failed_inputs.size() > result.failed_inputs.size()) {
        failed_inputs.swap(result.failed_inputs);
    }
    result.failed_inputs.merge(failed_inputs);
    if (reference.need == LARDER_NEED_REQUIRED) {
        result.status = LARDER_FAILED;
    }
    if (const SlotIndex held = std::exchange(load.needs[need].slot, no_slot); held != no_slot) {
        let_go_of(held);
    }
}

bool Store::restart_if_overtaken(const LoadPtr& load) {
    constexpr int most_restarts = 3;
    const auto overtakes = [&](const Changes& changes) {
        return changes.affect(own_inputs(*load)) || changes.affect(load->result.failed_inputs);
    };
    if (load->restarts == most_restarts || !load->epoch || !load->epoch->since(overtakes)) {
        return false;
    }
    ++load->restarts;
    unready_reloads_ += load->stage == Stage::ready ? 1 : 0;
    load->stage = Stage::queued;
    to_fetch_.push(load);
    std::vector<SlotIndex> released;
    empty(*load, released);
    std::ranges::for_each(released, [&](SlotIndex unneeded) { let_go_of(unneeded); });
    return true;
}

void Store::conclude(const LoadPtr& load) {
    Fetched& result = load->result;
    if (result.status != LARDER_OK) {
        if (restart_if_overtaken(load)) { // or those who joined it since would be given a stale failure
            return;
        }
        std::ranges::move(own_inputs(*load), std::inserter(result.failed_inputs, result.failed_inputs.end()));
    }
    if (load->reload) {
        load->stage = Stage::ready;
        --unready_reloads_;
        ready_reloads_.push_back(load);
        return;
    }

    const SlotIndex index = load->slot;
    ++slots_[index].holders; // until every waiter has been told
    const larder_status status = result.status;
    const Problems problems = std::move(result.problems);
    if (status == LARDER_OK) {
        publish(*load);
    }
    const std::vector<Load::Waiter> waiters = std::exchange(load->waiters, {});
    for (const Load::Waiter& waiter : waiters) {
        const LoadPtr referrer = waiter.referrer.lock();
        if (waiter.batch) {
            end_item(waiter.batch, waiter.index, status, problems);
        } else if (referrer && referrer->stage != Stage::over) {
            if (status == LARDER_OK) {
                append_new(referrer->result.problems, problems);
            } else {
                lose_need(*referrer, waiter.index, problems,
                          &waiter == &waiters.back() ? std::move(result.failed_inputs)
                                                     : std::set(result.failed_inputs));
            }
            if (--referrer->pending == 0) {
                to_advance_.push_back(referrer);
            }
        }
    }
    let_go_of(index);
}

void Store::publish(Load& load) {
    const SlotIndex index = load.slot;
    Slot& slot = slots_[index];
    SlotExtras& extras = slot.more();
    std::vector<SlotIndex> needs;
    for (const Load::Need& need : std::exchange(load.needs, {})) {
        if (need.slot != no_slot) {
            needs.push_back(need.slot);
            ++slots_[need.slot].more().referrers[index];
        }
    }

    extras.failed_inputs.clear();
    // Those of optional references, which may yet appear.
    extras.inputs.assign(load.result.failed_inputs.begin(), load.result.failed_inputs.end());
    if (load.whole != load.result.asset) {
        extras.whole_kind = load.whole->layout().name();
        std::ranges::move(load.whole->inputs(), std::back_inserter(extras.inputs));
        extras.inputs.push_back({LARDER_INPUT_KIND, extras.whole_kind});
        extras.flight.swap(load.flight);
    }
    slot.load_microseconds =
        static_cast<std::uint32_t>(std::min<std::int64_t>(load.result.time.count(), UINT32_MAX));
    if (slot.asset != load.result.asset) {
        discard(slot.asset);
    }
    slots_.fill(index, load.result.asset);
    std::vector<SlotIndex> released;
    unlink(index, std::exchange(extras.needs, std::move(needs)), released);

    std::shared_ptr<Epoch> epoch = load.epoch;
    retire(load, released);
    reload_if_missed(index, std::move(epoch));
    std::ranges::for_each(released, [&](SlotIndex unneeded) { let_go_of(unneeded); });
}

void Store::empty(Load& load, std::vector<SlotIndex>& released) {
    for (const Load::Need& need : std::exchange(load.needs, {})) {
        if (need.slot != no_slot) {
            released.push_back(need.slot);
        }
    }
    drop(std::move(load.epoch));
    leave(std::exchange(load.flight, {}));
    discard_spare(std::exchange(load.result, {}).asset);
    discard_spare(std::move(load.whole));
}

void Store::retire(Load& load, std::vector<SlotIndex>& released) {
    --loads_;
    if (load.reload) {
        --reloads_;
        unready_reloads_ -= load.stage != Stage::ready ? 1 : 0;
    }
    load.stage = Stage::over;
    empty(load, released);
    Slot& slot = slots_[load.slot];
    slot.extras->load.reset();
    slot.trim();
}

} // namespace larder::host
