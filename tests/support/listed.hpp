// A source whose files lie in memory.
#pragma once

#include "support/files.hpp"

#include <larder/content.hpp>

namespace larder::test {

/// `files` must outlast the source.
inline Result<Source> listed_source(const Host& host, const Files& files) {
    std::vector<larder_listed_file> listed;
    for (const auto& [path, bytes] : files) {
        listed.push_back({sizeof(larder_listed_file), str(path), bytes.size()});
    }
    const auto open = [](void* self, std::uint64_t index, larder_str, larder_stream* out,
                         larder_reporter*) -> larder_status {
        const auto read = [](void* text, std::uint64_t offset, void* into, std::uint64_t count,
                             larder_reporter*) -> larder_status {
            static_cast<const std::string*>(text)->copy(static_cast<char*>(into), count, offset);
            return LARDER_OK;
        };
        std::string& bytes = (*static_cast<Files*>(self))[index].second;
        *out = {sizeof *out, bytes.size(), &bytes, read};
        return LARDER_OK;
    };
    return Source::from_list(
        host, {sizeof(larder_file_list), listed.data(), listed.size(), const_cast<Files*>(&files), open});
}

} // namespace larder::test
