#include "decode/answer.hpp"

#include "base/text.hpp"
#include "content/path.hpp"
#include "decode/cooked_file.hpp"
#include "decode/decode.hpp"
#include "decode/settings.hpp"
#include "kinds/flat.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

using enum Question::Type;

// Questions are cheap to write down and may be dear to answer, so one job's are given a budget of bytes read.
constexpr std::uint64_t cost_of_a_file = 16384;
constexpr std::uint64_t cost_of_settings = std::uint64_t{1} << 20U;

void spend(Job& job, std::uint64_t cost) {
    const std::uint64_t most = job.limits().max_file_size;
    job.spent_on_answers += std::min(cost, most);
    if (job.spent_on_answers / 4 > std::max(most, cost_of_settings)) {
        throw Failure("too-big", {}, "checking its inputs would read over four times the host's max_file_size");
    }
}

wire::Digest digest_of_file(Job& job, const File& file) {
    spend(job, cost_of_a_file + file.size);
    Subject subject(file);
    if (const auto cooked = CookedFile::open(subject, job.limits(), job.limits().max_file_size)) {
        return cooked->source_digest;
    }
    return wire::digest(wire::chars(subject.whole(false, job.limits().max_file_size)));
}

wire::Digest digest_of_folder(Job& job, const std::string& path, bool recursive) {
    job.record(recursive ? LARDER_INPUT_TREE : LARDER_INPUT_FOLDER, path);
    wire::Writer names;
    for (const File* file : job.files().list(path, recursive)) {
        names.string(file->path.substr(std::min(path.size(), file->path.size())));
    }
    spend(job, cost_of_a_file + (names.written.size() * 64));
    return wire::digest(names.written);
}

wire::Digest digest_of_asset(Job& job, const Question& question) {
    spend(job, cost_of_settings / 4);
    const Kind& kind = job.registry().kind(question.name);
    if (kind.layout->opaque()) {
        throw needs_source(fmt::format("it was made from a {}, which cannot be compared", kind.id()));
    }
    AssetPtr decoded;
    try {
        decoded = decode_id(job, &kind, question.path);
    } catch (const Failure& failure) {
        if (failure.status != LARDER_NOT_FOUND) {
            throw;
        }
        return {};
    }
    const File* file = job.files().find(decoded->path());
    spend(job, file != nullptr ? file->size : 0);
    FlatHeap heap;
    const std::string root =
        flatten(kind.layout->root(), decoded->data(), heap, job.limits().max_decode_memory);
    return wire::digest(wire::Writer().string(root).fixed(wire::digest(heap.bytes)).written);
}

} // namespace

wire::Digest answer(Job& job, std::string_view path, const Question& question) {
    job.stop_if_cancelled();
    switch (question.type) {
    case settings: {
        spend(job, cost_of_settings);
        const std::string text = settings_text(job, path, question.name);
        return text.empty() ? wire::Digest{} : wire::digest(text);
    }
    case exists: return {job.find(question.path) != nullptr ? 1U : 0U};
    case bytes: {
        const File* file = job.find(question.path);
        return file != nullptr ? digest_of_file(job, *file) : wire::Digest{};
    }
    case folder:
    case tree: return digest_of_folder(job, question.path, question.type == tree);
    default: return digest_of_asset(job, question);
    }
}

std::string changed_answer(const Job& job, const Question& question) {
    if (question.type == folder || question.type == tree) {
        return fmt::format("the folder '{}' held other files then", question.path);
    }
    const File* file = job.files().find(question.path);
    if (file == nullptr) {
        return fmt::format("'{}', which went into it, has changed or is gone", question.path);
    }
    return fmt::format("{} {}", file->shown(),
                       question.type == exists ? "was not there then" : "is not what went into it");
}

} // namespace larder::host
