// The firmware's JSON is whatever cJSON reads, printed as cJSON prints it. The kind larder.json could not give
// those bytes: it refuses repeated keys, `007` and `1e999`.
#include "heatshrink.hpp"
#include "processors.hpp"

#include <cJSON.h>

#include <mutex>

namespace larder::swadge {
namespace {

using Document = std::unique_ptr<cJSON, decltype(&cJSON_Delete)>;

// Printing can lengthen a text, as 1e9 becomes 1000000000. From this much on, the original is kept.
constexpr std::size_t growth_refused = 10;

sdk::Place place_of(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    return {static_cast<std::uint32_t>(std::ranges::count(before, '\n') + 1),
            static_cast<std::uint32_t>(offset - (before.rfind('\n') + 1) + 1)};
}

Document parse(std::string_view text) {
    static std::mutex one_at_a_time; // cJSON writes to a global in every parse
    std::unique_lock lock(one_at_a_time);
    const char* end = text.data();
    Document document(cJSON_ParseWithLengthOpts(text.data(), text.size(), &end, 0), cJSON_Delete);
    lock.unlock();

    const auto parsed = static_cast<std::size_t>(end - text.data());
    if (!document) {
        throw sdk::Error("parse", "this is not JSON, or is nested more than 1000 deep", place_of(text, parsed));
    }
    for (std::size_t at = parsed; at < text.size(); ++at) {
        if (static_cast<unsigned char>(text[at]) > ' ') {
            throw sdk::Error("parse", "there is more text after the end of the JSON value", place_of(text, at));
        }
    }
    return document;
}

} // namespace

void process_json(ProcessCx& cx, const JsonOptions& options) {
    std::string_view text = loose_text(cx);
    text = text.substr(0, text.find('\0'));
    const Document document = parse(text);
    if (!options.compress) {
        cx.write(cx.bytes());
        return;
    }
    const std::unique_ptr<char, decltype(&cJSON_free)> printed(cJSON_PrintUnformatted(document.get()),
                                                               cJSON_free);
    if (!printed) {
        throw std::bad_alloc();
    }
    const std::string_view minified = printed.get();
    cx.write(
        heatshrink::compress(sdk::as_bytes(minified.size() < text.size() + growth_refused ? minified : text)));
}

} // namespace larder::swadge
