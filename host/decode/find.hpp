// From what was asked for to a file and a kind.
#pragma once

#include "decode/job.hpp"
#include "decode/subject.hpp"

namespace larder::host {

/// What follows `<id>.` in the path of a file that `Snapshot::with_stem(id)` gave.
std::string_view extension_after(std::string_view id, const File& file);

/// The file at `id`, or else the topmost `id.ext` for an extension that the kind claims (without one, that any
/// kind does). Throws `missing-file` or `ambiguous-file`, naming no file.
const File& find_by_id(const Registry& registry, const Snapshot& files, const Kind* kind, std::string_view id);

/// The same, recorded as inputs of a job.
const File& find_by_id(Job& job, const Kind* kind, const std::string& id);

/// The most that a format is given: the smaller of its cap and the host's.
std::uint64_t cap_of(const Format& format, const larder_limits& limits);

/// The most that any of a kind's formats is given. A larger file, cooked or not, is never opened.
std::uint64_t roomiest_cap(const Kind& kind, const larder_limits& limits);

/// Whether a format's sniff accepts the subject. `owner` is the format that will probably decode it.
bool sniffs(const Host& host, const Format& format, Subject& subject, const Format* owner);

/// Among the kinds that claim the extension: the longest claim, a sniff that says yes, then priority.
const Kind* choose_kind(const Request& request, Subject& subject);

/// "the extension '.png'", or "a file without an extension".
std::string extension_phrase(std::string_view path);

/// What an id is decoded from: the file that `find()` gives or, for a loader, only a name.
template <class Find>
Subject subject_for(const Kind* kind, std::string_view id, const Find& find) {
    if (kind == nullptr || !kind->load) {
        return Subject(find());
    }
    return Subject(kind->made_from.empty() ? id : find().path);
}

} // namespace larder::host
