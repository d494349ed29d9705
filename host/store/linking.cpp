#include "store/store.hpp"

#include "decode/decode.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

using Stage = Load::Stage;

void append_new(Problems& problems, const Problems& more) {
    for (const Problem& problem : more) {
        const bool still_matters =
            !enough(problems) || (problem.severity == LARDER_ERROR && !has_errors(problems));
        if (still_matters && std::ranges::find(problems, problem) == problems.end()) {
            problems.push_back(problem);
        }
    }
}

std::string_view path_behind(const Slot& slot) {
    return (slot.asset ? slot.asset : slot.load()->whole)->path();
}

// What a failed load looked at, whichever step it failed in.
void note_failed_inputs(Load& load) {
    std::vector<Input>& inputs = load.result.failed_inputs;
    inputs.push_back({LARDER_INPUT_FILE, load.key.path});
    inputs.push_back({LARDER_INPUT_ID, load.key.path, load.key.label.empty() ? load.key.kind : ""});
    inputs.push_back({LARDER_INPUT_KIND, load.key.kind});
    if (load.whole) {
        std::ranges::move(load.whole->inputs(), std::back_inserter(inputs));
    }
    std::ranges::sort(inputs);
    inputs.erase(std::ranges::unique(inputs).begin(), inputs.end());
}

} // namespace

LoadPtr Store::begin_load(SlotIndex index, std::int64_t priority, std::uint64_t order) {
    Slot& slot = slots_[index];
    auto load = std::make_shared<Load>(Load{Key(slot.key()), index, priority, order, slot.asset != nullptr});
    to_fetch_.push(load);
    slot.more().load = load;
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
        if (reference->need != LARDER_LAZY) {
            load->needs.push_back({reference, no_slot});
            Fetched refusal;
            refusal.status = attempt(refusal.problems, {}, [&] { link_one(load, *reference); });
            if (refusal.status != LARDER_OK) {
                lose_need(*load, load->needs.size() - 1, refusal);
            }
        }
    }
}

void Store::link_one(const LoadPtr& load, const larder_ref& reference) {
    const bool own_part = is_own_part(*load->whole, reference);
    const Key key = key_for({view(reference.kind), view(reference.path), view(reference.label),
                             own_part ? std::string_view(load->key.settings) : ""});
    const SlotIndex known = slots_.find(key.view());
    if (const std::vector<SlotIndex> chain =
            known != no_slot ? chain_between(known, load->slot) : std::vector<SlotIndex>();
        !chain.empty()) {
        std::string names;
        for (const SlotIndex step : chain) {
            const KeyView name = slots_[step].key();
            names += fmt::format("{}{}{} -> ", name.path, name.label.empty() ? "" : " part ", name.label);
            load->result.failed_inputs.push_back({LARDER_INPUT_FILE, std::string(path_behind(slots_[step]))});
        }
        load->result.status = LARDER_FAILED;
        load->result.problems.push_back(
            {"cycle", std::string(load->whole->file()),
             fmt::format("these assets refer to each other: {}{}; make one of the references lazy", names,
                         key.path)});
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
        receive(needed, {.asset = load->whole});
    }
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

void Store::lose_need(Load& load, std::size_t need, const Fetched& cause) {
    const larder_ref& reference = *load.needs[need].reference;
    Fetched& result = load.result;
    append_new(result.problems, blame_referrer(cause.problems, load.whole->file(), reference));
    result.failed_inputs.insert(result.failed_inputs.end(), cause.failed_inputs.begin(),
                                cause.failed_inputs.end());
    if (reference.need == LARDER_REQUIRED) {
        result.status = LARDER_FAILED;
    }
    if (const SlotIndex held = std::exchange(load.needs[need].slot, no_slot); held != no_slot) {
        let_go_of(held);
    }
}

void Store::conclude(const LoadPtr& load) {
    Fetched& result = load->result;
    if (result.status != LARDER_OK) {
        note_failed_inputs(*load);
    }
    if (load->reload) {
        load->stage = Stage::ready;
        --unready_reloads_;
        ready_reloads_.push_back(load);
        return;
    }

    const SlotIndex index = load->slot;
    ++slots_[index].holders; // until every waiter has been told
    if (result.status == LARDER_OK) {
        publish(*load);
    }
    for (const Load::Waiter& waiter : std::exchange(load->waiters, {})) {
        if (waiter.batch) {
            end_item(waiter.batch, waiter.index, result.status, result.problems);
        } else if (const LoadPtr referrer = waiter.referrer.lock();
                   referrer && referrer->stage != Stage::over) {
            result.status == LARDER_OK ? append_new(referrer->result.problems, result.problems)
                                       : lose_need(*referrer, waiter.index, result);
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
    std::vector<SlotIndex> released;
    unlink(index, std::exchange(extras.needs, std::move(needs)), released);

    extras.failed_inputs.clear();
    extras.inputs = std::move(load.result.failed_inputs); // of optional references, which may yet appear
    if (load.whole != load.result.asset) {
        std::ranges::move(load.whole->inputs(), std::back_inserter(extras.inputs));
        extras.inputs.push_back({LARDER_INPUT_KIND, std::string(load.whole->layout().name())});
    }
    slot.load_microseconds =
        static_cast<std::uint32_t>(std::min<std::int64_t>(load.result.time.count(), UINT32_MAX));
    if (AssetPtr old = slots_.fill(index, load.result.asset); old != slot.asset) {
        discard(std::move(old));
    }

    const std::shared_ptr<Epoch> epoch = load.epoch;
    retire(load, released);
    reload_if_missed(index, epoch.get());
    std::ranges::for_each(released, [&](SlotIndex unneeded) { let_go_of(unneeded); });
}

void Store::retire(Load& load, std::vector<SlotIndex>& released) {
    --loads_;
    if (load.reload) {
        --reloads_;
        unready_reloads_ -= load.stage != Stage::ready ? 1 : 0;
    }
    load.stage = Stage::over;
    for (const Load::Need& need : std::exchange(load.needs, {})) {
        if (need.slot != no_slot) {
            released.push_back(need.slot);
        }
    }
    load.epoch.reset();
    leave_flight(load);
    discard_spare(std::move(load.result.asset));
    discard_spare(std::move(load.whole));
    Slot& slot = slots_[load.slot];
    slot.extras->load.reset();
    slot.trim();
}

} // namespace larder::host
