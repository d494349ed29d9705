#include "decode/cooked.hpp"

#include "base/text.hpp"
#include "content/path.hpp"
#include "decode/answer.hpp"
#include "decode/packed.hpp"
#include "decode/settings.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

// A cooked file may be mounted under another path than it was cooked at. What it names moves with it.
class Move {
public:
    Move(std::string_view from, std::string_view to, wire::Reader& history) : from_(from), to_(to) {
        if (history.number(1) == 1 && changes_folder()) {
            throw needs_source("it has moved, and names one file both from the root and from its own folder");
        }
        for (std::size_t left = history.count(); left > 0; --left) {
            const std::string_view anchor = history.string();
            wire::expect(anchors_.empty() || anchors_.back() < anchor, "its paths are out of order");
            anchors_.push_back(anchor);
        }
    }

    bool any() const { return from_ != to_; }

    std::string operator()(std::string_view path) const {
        wire::expect(is_normal_path(path), "it names something that is not a path");
        if (path == from_ || !changes_folder() || std::ranges::binary_search(anchors_, path)) {
            return std::string(path == from_ ? to_ : path);
        }
        std::string way = "./";
        std::string_view shared = folder_of(from_);
        for (; !is_within(path, shared); shared = folder_of(shared)) {
            way += "../";
        }
        return resolve_path(folder_of(to_), way.append(path.substr(shared.size())));
    }

private:
    bool changes_folder() const { return folder_of(from_) != folder_of(to_); }

    std::string_view from_;
    std::string_view to_;
    std::vector<std::string_view> anchors_; // named from the root
};

void check_answers(Job& job, const Subject& subject, const Move& move, wire::Reader& history) {
    for (std::size_t left = history.count(); left > 0; --left) {
        Question question{static_cast<Question::Type>(history.number(static_cast<int>(Question::Type::asset))),
                          std::string(read_text(history)), std::string(read_text(history))};
        const auto then = history.fixed<wire::Digest>();
        const bool settings = question.type == Question::Type::settings;
        if (!settings) {
            question.path = move(question.path);
        }
        // Bytes without content around them have nothing that could have changed, but for the request.
        if (!job.request.has_files && !(settings && request_sets(job.request, question.name))) {
            continue;
        }
        if (answer(job, subject.path(), question) != then) {
            throw needs_source(settings ? fmt::format("its '{}' settings were not those of {}", question.name,
                                                      settings_origin(job, subject.path(), question.name))
                                        : changed_answer(job, question));
        }
    }
}

Problems located_warnings(Job& job, const Subject& subject, const Move& move, wire::Reader& history) {
    Problems warnings = read_warnings(history, job.budget);
    for (Problem& problem : warnings) {
        problem.file = move(problem.file);
        if (problem.file == subject.path()) {
            problem.file = subject.shown();
        } else if (const File* file = job.files().find(problem.file)) {
            problem.file = file->shown();
        }
    }
    return warnings;
}

} // namespace

AssetPtr load_cooked(Job& job, const Kind& kind, Subject& subject, CookedFile& cooked) {
    const auto record = std::ranges::find(cooked.records, kind.id(), &CookedRecord::kind);
    if (record == cooked.records.end()) {
        throw needs_source(fmt::format("it holds a {}, not a {}", cooked.records.front().kind, kind.id()));
    }
    return reading_cooked(subject, [&] {
        // Extracting a heap proves the body. A lesser kind without one, such as an image's size, does without.
        if (record == cooked.records.begin() && record->heap.size == 0) {
            cooked.read_body();
        }
        wire::Reader history{record->history};
        const Move move(cooked.source_path, subject.path(), history);
        check_answers(job, subject, move, history);
        Parcel parcel{record->manifest, record->heap.size,
                      [&](std::span<std::uint8_t> heap) { cooked.extract(record->heap, heap); },
                      located_warnings(job, subject, move, history)};
        if (move.any()) {
            parcel.relocate = move;
        }
        return unpack(job, kind, subject, std::move(parcel));
    });
}

std::optional<Buffer> source_if_cooked(Subject& subject, const larder_limits& limits,
                                       std::uint64_t read_whole_up_to) {
    std::optional<CookedFile> cooked = CookedFile::open(subject, limits, read_whole_up_to);
    if (!cooked) {
        return std::nullopt;
    }
    return naming(subject.shown(), [&] {
        return cooked->source ? cooked->extract_source()
                              : throw needs_source("its source's own bytes are wanted");
    });
}

} // namespace larder::host
