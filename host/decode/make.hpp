// One attempt at an asset: a plugin fills a draft, the kinds adjust it, and the host proves it.
#pragma once

#include "decode/job.hpp"
#include "decode/subject.hpp"

namespace larder::host {

/// With `sniff`, which only an isolated format can be given, it is asked first and null is its no.
AssetPtr make_by_format(Job& job, const Kind& kind, const Format& format, Subject& subject, bool sniff = false);

AssetPtr make_by_loader(Job& job, const Kind& kind, Subject& subject);

/// The file as a format wants it: whole, as text, or not at all.
Bytes contents_for(const Job& job, const Format& format, Subject& subject);

/// Proves an asset and its parts sound and valid. The kinds' warnings join the draft's.
void prove_draft(const Job& job, const Kind& kind, Draft& draft, std::string_view file);

/// Runs a kind's own checks of a value.
void validate(const Kind& kind, const void* value, const larder_limits& limits, std::string_view file,
              Problems& warnings);

} // namespace larder::host
