#include "api/source.hpp"

#include "api/handles.hpp"
#include "api/results.hpp"
#include "base/text.hpp"
#include "content/listed.hpp"

using namespace larder::host;

namespace {

Origin origin_from(larder_host* host, const larder_source_options* theirs, std::string_view default_name) {
    const larder_source_options options = adopt_options(theirs, LARDER_SOURCE_FOLLOW_OUTSIDE_LINKS);
    return {.environment = given(host).environment,
            .name = std::string(options.name.size != 0 ? view(options.name) : default_name),
            .follow_outside_links = (options.flags & LARDER_SOURCE_FOLLOW_OUTSIDE_LINKS) != 0,
            .offset = options.offset,
            .size = options.size};
}

template <class Open>
larder_source* make_source(Origin origin, const std::string& shown, const Open& open) {
    return new larder_source{
        naming(shown, [&] { return open(std::make_shared<const Origin>(std::move(origin))); })};
}

larder_source* archive_from(const Origin& origin, std::shared_ptr<Stream> bytes, Problems& found) {
    return make_source(origin, origin.name,
                       [&](auto shared) { return open_archive({std::move(shared), std::move(bytes)}, found); });
}

// Runs `open` with what `take` makes of the caller's stream or list, which is closed whatever else is wrong.
template <class Take, class Open>
larder_status taking(larder_source** out, larder_problems** problems, const Take& take, const Open& open) {
    return guarded(problems, [&](Problems& found) {
        if (out != nullptr) {
            *out = nullptr;
        }
        auto taken = take();
        larder_source*& result = given(out);
        result = open(std::move(taken), found);
    });
}

} // namespace

larder_status larder_source_open(larder_host* host, larder_str path, const larder_source_options* options,
                                 larder_source** out, larder_problems** problems) {
    return guarded(out, problems, [&](Problems& found) {
        const std::string typed(view(path));
        require(!typed.empty() && typed.find('\0') == std::string::npos,
                "the path is empty, or holds a zero byte");
        const std::filesystem::path absolute = std::filesystem::absolute(os_path(typed));
        const std::filesystem::path tidy = absolute.lexically_normal();
        Origin origin =
            origin_from(host, options, utf8((tidy.has_filename() ? tidy : tidy.parent_path()).filename()));
        origin.os_path = utf8(absolute);
        return make_source(std::move(origin), typed,
                           [&](auto shared) { return open_on_disk(std::move(shared), found); });
    });
}

larder_status larder_source_open_memory(larder_host* host, larder_bytes bytes,
                                        const larder_source_options* options, larder_source** out,
                                        larder_problems** problems) {
    return guarded(out, problems, [&](Problems& found) {
        return archive_from(origin_from(host, options, "memory"), memory_stream(Buffer(view(bytes))), found);
    });
}

larder_status larder_source_open_stream(larder_host* host, const larder_stream* stream,
                                        const larder_source_options* options, larder_source** out,
                                        larder_problems** problems) {
    return taking(
        out, problems, [&] { return import_stream(stream); },
        [&](std::unique_ptr<Stream> bytes, Problems& found) {
            Origin origin = origin_from(host, options, "stream");
            origin.depth = bytes->depth();
            return archive_from(origin, synchronised(std::move(bytes)), found);
        });
}

larder_status larder_source_open_list(larder_host* host, const larder_file_list* list,
                                      const larder_source_options* options, larder_source** out,
                                      larder_problems** problems) {
    return taking(
        out, problems, [&] { return FileList(&given(list)); },
        [&](FileList files, Problems& found) {
            const Origin origin = origin_from(host, options, "list");
            return make_source(origin, origin.name, [&](auto shared) {
                return open_list(std::move(shared), std::move(files), found);
            });
        });
}

void larder_source_release(larder_source* source) {
    delete source;
}
