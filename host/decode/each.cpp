#include "decode/each.hpp"

#include "content/path.hpp"
#include "decode/decode.hpp"
#include "decode/find.hpp"

#include <fmt/core.h>

#include <numeric>
#include <thread>

namespace larder::host {

void for_each_file(const Request& request, std::span<const File* const> files, unsigned threads,
                   const FileWork& work, const OutcomeVisitor& visit) {
    const std::size_t wanted =
        std::min<std::size_t>(threads != 0 ? threads : std::thread::hardware_concurrency(), files.size());
    std::vector<std::size_t> order(files.size());
    std::iota(order.begin(), order.end(), 0);
    if (wanted > 1) { // the last files go largest first, so that the threads end together
        std::ranges::stable_sort(std::span(order).last(std::min(order.size(), wanted * 8)), std::greater(),
                                 [&](std::size_t index) { return files[index]->size; });
    }

    std::atomic<std::size_t> next = 0;
    std::atomic<bool> stopped = false;
    std::mutex visiting;
    std::exception_ptr visitor_failure;

    const auto take_files = [&] {
        for (std::size_t turn = next++; turn < files.size() && !stopped; turn = next++) {
            const std::size_t index = order[turn];
            Outcome outcome;
            outcome.status =
                attempt(outcome.problems, files[index]->path, [&] { work(*files[index], outcome); });
            if (outcome.status == LARDER_OK && has_errors(outcome.problems)) {
                outcome.status = LARDER_FAILED;
            }
            const std::scoped_lock lock(visiting);
            try {
                stopped = stopped || request.cancelled() || !visit(index, outcome);
            } catch (...) {
                visitor_failure = std::current_exception();
                stopped = true;
            }
        }
    };
    {
        std::vector<std::jthread> helpers;
        // If the system has no more threads to give, those that have started do all the work.
        for (Problems refusal; helpers.size() + 1 < wanted &&
                               attempt(refusal, {}, [&] { helpers.emplace_back(take_files); }) == LARDER_OK;) {
        }
        take_files();
    }

    if (visitor_failure) {
        std::rethrow_exception(visitor_failure);
    }
    if (stopped) {
        throw Failure("cancelled", {}, "cancelled", LARDER_CANCELLED);
    }
}

std::vector<const File*> files_in(const Snapshot& files, const std::string& folder, bool recursive) {
    std::vector<const File*> found = files.list(folder, recursive);
    if (found.empty() && !folder.empty() && files.list(folder, true).empty()) {
        throw Failure("missing-file", folder, fmt::format("no layer has this folder{}", files.hint(folder)),
                      LARDER_NOT_FOUND);
    }
    return found;
}

std::vector<const File*> files_of_kind(const Request& request, bool recursive) {
    require(request.kind != nullptr, "listing or loading a folder's assets needs a kind");
    const Kind& kind = request.registry->kind_of_files(*request.kind);
    const std::string folder = normal_path(view(request.abi.path));
    if (kind.claims().empty()) {
        throw Failure(
            "no-format", folder,
            fmt::format("no format of {} claims an extension, so none of the folder's files is of that kind{}",
                        kind.id(), kind.load ? "; say which kind its loader is made from" : ""));
    }
    std::vector<const File*> found = files_in(*request.files, folder, recursive);
    std::erase_if(found, [&](const File* file) { return kind.owner_of(file->path) == nullptr; });
    return found;
}

void decode_file(const Request& request, const File& file, Outcome& outcome) {
    Job job(request);
    Subject subject = subject_for(request.kind, file.path, [&]() -> const File& { return file; });
    outcome.kind = request.kind;
    outcome.asset = decode_requested(job, subject);
    outcome.problems.assign(outcome.asset->warnings().begin(), outcome.asset->warnings().end());
}

} // namespace larder::host
