#include "store/store.hpp"

#include "content/index.hpp"
#include "content/path.hpp"
#include "decode/decode.hpp"
#include "decode/find.hpp"
#include "registry/extensions.hpp"

namespace larder::host {
namespace {

using Clock = std::chrono::steady_clock;

std::chrono::microseconds since(Clock::time_point start) {
    return std::chrono::duration_cast<std::chrono::microseconds>(Clock::now() - start);
}

Fetched run_finish_step(Asset& asset, Trace& trace) {
    Trace::Span span(trace, "finish", asset.layout().name(), asset.file());
    const auto start = Clock::now();
    Fetched outcome;
    outcome.status = attempt(outcome.problems, asset.file(), [&] {
        const auto known = std::ssize(asset.warnings());
        asset.finish();
        outcome.problems.assign(asset.warnings().begin() + known, asset.warnings().end());
        span.succeed(asset.bytes());
    });
    outcome.time = since(start);
    return outcome;
}

} // namespace

// The file that a key stands for, and the kind that the whole of it is decoded as.
class Store::Target {
public:
    Target(const Host& host, const World& world, const Key& key, std::string_view whole_kind)
        : request_(
              host, world.files,
              {.struct_size = sizeof(larder_request), .kind = str(key.kind), .settings = str(key.settings)}),
          job_(request_),
          kind_(key.label.empty() ? request_.kind : request_.registry->find_kind(whole_kind)),
          subject_(subject_for(kind_, key.path, [&]() -> const File& {
              return find_by_id(*request_.registry, *world.files, kind_, key.path);
          })) {
        kind_ = kind_ != nullptr ? kind_ : &chosen_kind(job_, subject_);
    }

    const Kind& kind() const { return *kind_; }
    Key key() const {
        return Key({kind_->id(), request_.files->key(subject_.path()), {}, view(request_.abi.settings)});
    }

    Fetched decode(Flight& flight) {
        request_.abi.user = &flight;
        request_.abi.cancelled = [](void* user) -> larder_bool {
            return static_cast<Flight*>(user)->users == 0;
        };
        Fetched made;
        const auto start = Clock::now();
        made.status = attempt(made.problems, subject_.shown(), [&] {
            try {
                made.asset = decode_subject(job_, *kind_, subject_);
                made.problems.assign(made.asset->warnings().begin(), made.asset->warnings().end());
            } catch (const Failure&) {
                const std::vector<Input> inputs = job_.inputs().spelled_out(subject_.path());
                made.failed_inputs.insert(inputs.begin(), inputs.end());
                throw;
            }
        });
        made.time = since(start);
        return made;
    }

    std::vector<AssetPtr> take_failed_objects() { return std::move(job_.failed_objects); }

private:
    Request request_;
    Job job_;
    const Kind* kind_;
    Subject subject_;
};

void Store::fetch(Turn& turn, const LoadPtr& load) {
    load->stage = Load::Stage::fetching;
    const std::string whole_kind = load->whole_kind;
    std::shared_ptr<Epoch> epoch;
    std::shared_ptr<Target> target;
    Fetched unfound;
    turn.outside([&] {
        unfound.status = attempt(unfound.problems, load->key.path, [&] {
            epoch = catch_up();
            target = std::make_shared<Target>(*host_, epoch->world, load->key, whole_kind);
        });
    });
    if (load->stage != Load::Stage::over) {
        load->epoch = epoch;
        const Slot* twin = target ? twin_of(target->key(), &target->kind()) : nullptr;
        if (twin != nullptr) {
            receive(load, {.asset = twin->asset, .time = std::chrono::microseconds(twin->load_microseconds)});
        } else if (!target) {
            receive(load, unfound);
        } else if (board(load, target->key())) {
            fly(turn, load, *target);
        }
    }
    drop(std::move(epoch));
    drop(std::move(target));
}

void Store::fly(Turn& turn, const LoadPtr& load, Target& target) {
    const std::shared_ptr<Flight> flight = load->flight;
    Fetched made;
    turn.outside([&] {
        made = target.decode(*flight);
        if (made.status != LARDER_OK) { // it may have been mended meanwhile
            Problems left_to_the_next_update;
            attempt(left_to_the_next_update, {}, [&] { catch_up(); });
        }
    });
    for (AssetPtr& object : target.take_failed_objects()) {
        discard_spare(std::move(object));
    }
    flight->result = std::move(made);
    for (const LoadPtr& passenger : std::exchange(flight->waiting, {})) {
        receive(passenger, *flight->result);
    }
    ++flight->users; // in case all have left
    leave(flight);
}

bool Store::has_twin(const larder_request& request) {
    std::optional<Key> file;
    std::optional<Target> target;
    Problems unfound;
    attempt_part(unfound, {}, [&] {
        const World world{content_->index(), host_->registry()};
        file = target
                   .emplace(*host_, world,
                            Key({typed_key(request).kind, normal_path(view(request.path)), view(request.label),
                                 view(request.settings)}),
                            "")
                   .key();
    });
    const std::scoped_lock lock(mutex_);
    return file && twin_of(*file, &target->kind()) != nullptr;
}

const Slot* Store::twin_of(const Key& file, const Kind* kind) const {
    const auto current = [&](std::string_view kind_id, std::string_view path) -> const Slot* {
        const SlotIndex index = slots_.find({kind_id, path, {}, file.settings});
        const Slot* slot = index != no_slot ? &slots_[index] : nullptr;
        const bool usable = slot != nullptr && slot->asset && !slot->adopted && slot->load() == nullptr &&
                            (!slot->extras || slot->extras->failed_inputs.empty());
        return usable && slot->asset->layout().name() == kind->id() &&
                       epoch_->world.files->key(slot->asset->path()) == file.path
                   ? slot
                   : nullptr;
    };
    // Any start of its name that ends at a dot may have been asked for as an id.
    std::string_view path = file.path;
    while (true) {
        for (const std::string_view kind_id : {kind->id(), std::string_view()}) {
            if (const Slot* slot = current(kind_id, path)) {
                return slot;
            }
        }
        const std::string_view extension = last_extension(path);
        if (extension.empty()) {
            return nullptr;
        }
        path.remove_suffix(extension.size() + 1);
    }
}

bool Store::board(const LoadPtr& load, const Key& file) {
    std::shared_ptr<Flight>& listed = flights_[file];
    const bool first = !listed || listed->epoch != load->epoch->number || (listed->failed() && !load->reload);
    if (first) {
        listed = std::make_shared<Flight>(file, load->epoch->number);
    }
    load->flight = listed;
    ++listed->users;
    listed->result ? receive(load, *listed->result) : listed->waiting.push_back(load);
    return first;
}

void Store::leave(const std::shared_ptr<Flight>& flight) {
    if (!flight || --flight->users > 0) {
        return;
    }
    if (const auto listed = flights_.find(flight->key); listed != flights_.end() && listed->second == flight) {
        flights_.erase(listed);
    }
    if (flight->result) {
        discard_spare(std::move(flight->result->asset));
    }
}

void Store::receive(const LoadPtr& load, const Fetched& whole) {
    if (load->stage == Load::Stage::over) {
        return;
    }
    load->result = whole;
    load->whole = whole.asset;
    const Key& key = load->key;
    if (whole.asset && !key.label.empty()) {
        Fetched& result = load->result;
        result.asset = nullptr;
        result.status = attempt(result.problems, key.path,
                                [&] { result.asset = part_of(*whole.asset, key.label, key.kind); });
    }
    load->stage = Load::Stage::fetched;
    to_advance_.push_back(load);
}

void Store::finish(Turn& turn, const LoadPtr& load) {
    load->stage = Load::Stage::finishing;
    const std::shared_ptr<Flight> flight = load->flight;
    flight->waiting.push_back(load);
    if (flight->waiting.size() > 1) { // the thread that used to update is at it
        return;
    }
    if (!flight->finished) {
        AssetPtr asset = load->result.asset;
        Fetched outcome;
        turn.outside([&] { outcome = run_finish_step(*asset, host_->trace()); });
        flight->finished = std::move(outcome);
        discard_spare(std::move(asset));
    }
    for (const LoadPtr& passenger : std::exchange(flight->waiting, {})) {
        if (passenger->stage != Load::Stage::over) {
            passenger->result.status = flight->finished->status;
            passenger->result.time += flight->finished->time;
            append(passenger->result.problems, flight->finished->problems);
            conclude(passenger);
        }
    }
}

} // namespace larder::host
