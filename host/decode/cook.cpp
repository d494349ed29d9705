#include "decode/cook.hpp"

#include "content/path.hpp"
#include "decode/answer.hpp"
#include "decode/cooked_file.hpp"
#include "decode/decode.hpp"
#include "decode/find.hpp"
#include "decode/packed.hpp"
#include "decode/settings_paths.hpp"

namespace larder::host {
namespace {

// Beyond this growth, reading the cooked file costs more than decoding the source would.
constexpr std::uint64_t max_growth = 4;
constexpr std::uint64_t free_growth = 16384;

// A problem names its file by layer and path. The layer's name is no part of the asset.
std::string path_shown_as(const Snapshot& files, std::string_view shown, std::string_view otherwise) {
    for (std::string_view rest = shown; !rest.empty(); take_segment(rest)) {
        if (const File* file = files.find(rest); file != nullptr && file->shown() == shown) {
            return std::string(rest);
        }
    }
    return std::string(otherwise);
}

// The paths that do not move with the file, and whether it names one of them in both ways, and so cannot move.
void write_anchors(wire::Writer& history, const Inquiry& inquiry) {
    std::vector<std::string_view> listed; // whose files are named from the root, wherever they are
    for (const Question& question : inquiry.questions) {
        if ((question.type == Question::Type::folder || question.type == Question::Type::tree) &&
            inquiry.named_from_folder.contains(question.path)) {
            listed.emplace_back(question.path);
        }
    }
    std::vector<std::string> anchors;
    std::ranges::copy_if(inquiry.named_from_root, std::back_inserter(anchors), [&](const std::string& path) {
        return std::ranges::none_of(listed, [&](std::string_view folder) { return is_within(path, folder); });
    });
    const auto both_ways = [&](const std::string& path) { return inquiry.named_from_folder.contains(path); };
    history.number(std::ranges::any_of(anchors, both_ways) ? 1 : 0).number(anchors.size());
    for (const std::string& path : anchors) {
        history.string(path);
    }
}

class Cooking {
public:
    Cooking(const Request& request, const File& file, const larder_cook_options& options)
        : request_(request), options_(options), subject_(file), writer_(options.codec, file.size) {}

    std::optional<Buffer> run(Problems& warnings) {
        tell({LARDER_INPUT_FILE, std::string(subject_.path())});
        const Kind* chosen = is_settings_file(subject_.path()) ? nullptr : choose_kind(request_, subject_);
        if (chosen == nullptr || CookedFile::open(subject_, request_.host.limits())) {
            return std::nullopt;
        }
        const std::vector<const Kind*> others = rivals_of(*chosen);
        const auto opaque = [](const Kind* kind) { return kind->layout->opaque() || kind->load; };
        if (opaque(chosen) || std::ranges::any_of(others, opaque) || !add(*chosen, &warnings)) {
            return std::nullopt;
        }
        const std::uint64_t bearable = (subject_.size() * max_growth) + free_growth;
        if (writer_.size() > bearable && stands_alone_) {
            return std::nullopt;
        }

        bool keep_source = (options_.flags & LARDER_COOK_KEEP_SOURCE) != 0;
        for (const Kind* kind : others) {
            keep_source |= kind->owner_of(subject_.name())->has(LARDER_FORMAT_UNCOOKED) || !add(*kind, nullptr);
        }
        const std::uint64_t max_file_size = request_.host.limits().max_file_size;
        Buffer cooked = writer_.finish(subject_.path(), subject_.whole(false, max_file_size), keep_source);
        const auto too_big = [&](const Kind* kind) {
            return cooked.bytes().size() > roomiest_cap(*kind, request_.host.limits());
        };
        return too_big(chosen) || std::ranges::any_of(others, too_big) ? std::nullopt
                                                                       : std::optional(std::move(cooked));
    }

private:
    // The other kinds as which a game may ask for the file.
    std::vector<const Kind*> rivals_of(const Kind& chosen) {
        std::vector<const Kind*> rivals;
        for (const Kind& kind : request_.registry->kinds()) {
            const Format* owner = &kind != &chosen ? kind.owner_of(subject_.name()) : nullptr;
            const auto accepts = [&](const Format& format) {
                return sniffs(request_.host, format, subject_, owner);
            };
            if (owner != nullptr && (owner->offer->abi.sniff == nullptr || owner->has(LARDER_FORMAT_UNCOOKED) ||
                                     std::ranges::any_of(kind.formats, accepts))) {
                rivals.push_back(&kind);
            }
        }
        return rivals;
    }

    // Adds the file as one kind. False if only its source can give that. Without `warnings` the kind is a
    // lesser one, as which the file need not decode at all.
    bool add(const Kind& kind, Problems* warnings) {
        Inquiry inquiry{subject_.path()};
        Job job(request_);
        job.inquiry = &inquiry;
        AssetPtr asset;
        Problems failure;
        const larder_status status = attempt(failure, {}, [&] { asset = decode_subject(job, kind, subject_); });
        std::ranges::for_each(job.recorded(), [&](const Input& input) { tell(input); });
        if (!asset) {
            return warnings == nullptr && status != LARDER_OUT_OF_MEMORY
                       ? true
                       : throw Failure(std::move(failure), status);
        }
        if (warnings != nullptr) {
            warnings->assign(asset->warnings().begin(), asset->warnings().end());
        }
        const bool uncooked = std::ranges::any_of(kind.formats, [&](const Format& format) {
            return format.maker.get() == &asset->maker() && format.has(LARDER_FORMAT_UNCOOKED);
        });
        return !uncooked && store(kind, *asset, inquiry);
    }

    // False if it is too large, or went on without an answer that cannot be had again.
    bool store(const Kind& kind, Asset& asset, const Inquiry& inquiry) {
        try {
            const Packed packed = pack(asset, request_.host.limits().max_decode_memory / 2);
            writer_.add_record(kind.id(), history_of(asset, inquiry), packed.manifest, packed.heap);
            return true;
        } catch (const Failure& failure) {
            if (failure.status == LARDER_OUT_OF_MEMORY) {
                throw;
            }
            return false;
        }
    }

    std::string history_of(const Asset& asset, const Inquiry& inquiry) {
        Job asking(request_);
        wire::Writer history;
        write_anchors(history, inquiry);
        history.number(inquiry.questions.size());
        for (const Question& question : inquiry.questions) {
            const wire::Digest now = answer(asking, subject_.path(), question);
            stands_alone_ = stands_alone_ && now == wire::Digest{};
            history.number(static_cast<std::uint64_t>(question.type));
            history.string(question.path).string(question.name).fixed(now);
        }
        Problems warnings(asset.warnings().begin(), asset.warnings().end());
        for (Problem& problem : warnings) {
            problem.file = path_shown_as(*request_.files, problem.file, subject_.path());
        }
        write_warnings(history, warnings);
        return std::move(history.written);
    }

    void tell(const Input& input) const {
        if (options_.input != nullptr) {
            input.show_to(options_.input, options_.user);
        }
    }

    const Request& request_;
    const larder_cook_options& options_;
    Subject subject_;
    CookedFileWriter writer_;
    bool stands_alone_ = true; // without side files or settings, which a cook saves more on than a decode
};

} // namespace

std::optional<Buffer> cook(const Request& request, const File& file, const larder_cook_options& options,
                           Problems& warnings) {
    require(options.codec <= LARDER_CODEC_NONE, "the codec is unknown");
    return naming(file.shown(), [&] { return Cooking(request, file, options).run(warnings); });
}

} // namespace larder::host
