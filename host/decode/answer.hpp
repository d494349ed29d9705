#pragma once

#include "decode/job.hpp"
#include "shared/digest.hpp"

namespace larder::host {

/// What the content now says to a question of the file at `path`, or zero for nothing. A file that has been
/// cooked answers as its source would. What it looks up is recorded as the job's inputs.
wire::Digest answer(Job& job, std::string_view path, const Question& question);

/// Says that the answer is not what it was, for `needs_source`.
std::string changed_answer(const Job& job, const Question& question);

} // namespace larder::host
