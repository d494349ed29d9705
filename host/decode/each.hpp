// Working through many files on many threads.
#pragma once

#include "decode/job.hpp"

namespace larder::host {

struct Outcome {
    larder_status status = LARDER_OK;
    const Kind* kind = nullptr;
    AssetPtr asset;
    Problems problems;
};

/// Fills in an outcome, or throws.
using FileWork = std::function<void(const File&, Outcome&)>;
/// Gets each file's index and outcome, from one thread at a time. False stops the work.
using OutcomeVisitor = std::function<bool(std::size_t, Outcome&)>;

/// Zero threads means one per core. Throws `cancelled` if the visitor or the request stopped it.
void for_each_file(const Request& request, std::span<const File* const> files, unsigned threads,
                   const FileWork& work, const OutcomeVisitor& visit);

/// The files in a folder, sorted. Throws `missing-file` if no layer has that folder.
std::vector<const File*> files_in(const Snapshot& files, const std::string& folder, bool recursive);

/// Those of them whose extension a kind claims.
std::vector<const File*> files_of_kind(const Request& request, bool recursive);

/// The work of decoding a file as the request's kind.
void decode_file(const Request& request, const File& file, Outcome& outcome);

} // namespace larder::host
