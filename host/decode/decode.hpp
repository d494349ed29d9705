// From a file to an asset. All of these throw a Failure with every problem found.
#pragma once

#include "decode/job.hpp"
#include "decode/subject.hpp"

namespace larder::host {

/// The kind that a file is when none is named.
const Kind& chosen_kind(const Job& job, Subject& subject);

/// Tries the kind's candidate formats in turn.
AssetPtr decode_subject(Job& job, const Kind& kind, Subject& subject);

/// The warnings of a file whose first candidate format can check it without building an asset; else nothing.
std::optional<Problems> check_unbuilt(Job& job, const Kind& kind, Subject& subject);

/// Finds the file for a normal path or id and decodes it, or calls the kind's loader.
/// Without a kind, it is chosen from the file's extension.
AssetPtr decode_id(Job& job, const Kind* kind, const std::string& id);

/// What a request asks of a subject: its kind or the one chosen, or a labelled part.
AssetPtr decode_requested(Job& job, Subject& subject);
/// The same for a normal path or id.
AssetPtr decode_requested(Job& job, const std::string& id);

/// A labelled part of an asset, which must be of `kind` unless that is empty.
AssetPtr part_of(Asset& whole, std::string_view label, std::string_view kind);

/// Why a reference did not load, as problems of the file that makes it: warnings if it is optional.
Problems blame_referrer(Problems causes, std::string_view file, const larder_ref& reference);

/// Throws `unsupported` for a kind whose assets must be finished on the engine's thread.
void refuse_finish_step(const Kind& kind, std::string_view remedy);

} // namespace larder::host
