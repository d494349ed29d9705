#include "content/content.hpp"

#include "api/handles.hpp"
#include "api/results.hpp"
#include "api/source.hpp"
#include "content/layer_checks.hpp"
#include "content/path.hpp"
#include "decode/each.hpp"

#include <fmt/core.h>

using namespace larder::host;

struct larder_listing {
    std::shared_ptr<const Index> index;
    std::uint64_t count = 0;
    std::vector<larder_file_info> files; // those listed, and then the versions that they hide
};

namespace {

Content& content_of(larder_content* content) {
    return *given(content).content;
}

[[noreturn]] void fail_as_missing(const Index& index, const std::string& path, std::string_view what) {
    throw Failure("missing-file", path, fmt::format("no layer has this {}{}", what, index.hint(path)),
                  LARDER_NOT_FOUND);
}

const File& version_of(const Index& index, std::string_view path, larder_layer layer) {
    const File* file = index.find_as_typed(path);
    if (file == nullptr) {
        fail_as_missing(index, normal_path(path), "file");
    }
    while (layer != 0 && file != nullptr && file->layer != layer) {
        file = file->hides;
    }
    if (file == nullptr) {
        throw Failure("missing-file", normal_path(path),
                      fmt::format("layer {} does not have this file, or is not mounted", layer),
                      LARDER_NOT_FOUND);
    }
    return *file;
}

std::vector<const File*> files_at(const Index& index, const std::string& path, bool recursive) {
    if (path.empty() || index.has_folder(path)) {
        return index.list(path, recursive);
    }
    const File* file = index.find(path);
    if (file == nullptr) {
        fail_as_missing(index, path, "folder or file");
    }
    return {file};
}

std::vector<larder_file_info> describe(std::vector<const File*> files) {
    const std::size_t listed = files.size();
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (files[i]->hides != nullptr) {
            files.push_back(files[i]->hides);
        }
    }
    std::vector<larder_file_info> infos(files.size());
    for (std::size_t i = 0, next_hidden = listed; i < files.size(); ++i) {
        const File& file = *files[i];
        infos[i] = {sizeof(larder_file_info),
                    str(file.path),
                    file.size,
                    file.layer,
                    str(file.source->name()),
                    file.hides != nullptr ? &infos[next_hidden++] : nullptr};
    }
    return infos;
}

} // namespace

larder_status larder_content_create(larder_host* host, const larder_content_options* options,
                                    larder_content** out, larder_problems** problems) {
    return guarded(out, problems, [&](Problems&) {
        const bool ignore_case = adopt_options(options, LARDER_CONTENT_IGNORE_CASE).flags != 0;
        auto content = std::make_shared<Content>(given(host).environment, ignore_case);
        return new larder_content{host->host, std::move(content)};
    });
}

void larder_content_destroy(larder_content* content) {
    delete content;
}

larder_status larder_content_mount(larder_content* content, larder_source* source,
                                   const larder_mount_options* options, larder_layer* out,
                                   larder_problems** problems) {
    larder_layer unwanted = 0;
    return guarded(out != nullptr ? out : &unwanted, problems, [&](Problems&) {
        const larder_mount_options mount = adopt_options(options);
        return naming(given(source).source->name(), [&] {
            return content_of(content).mount(source->source, normal_path(view(mount.subfolder)),
                                             normal_path(view(mount.prefix)));
        });
    });
}

larder_status larder_content_unmount(larder_content* content, larder_layer layer, larder_problems** problems) {
    return guarded(problems, [&](Problems&) { content_of(content).unmount(layer); });
}

larder_status larder_content_move(larder_content* content, larder_layer layer, std::uint64_t position,
                                  larder_problems** problems) {
    return guarded(problems, [&](Problems&) { content_of(content).move(layer, position); });
}

larder_status larder_content_refresh(larder_content* content, larder_problems** problems) {
    return guarded(problems, [&](Problems& found) { content_of(content).refresh(found); });
}

larder_status larder_content_watch(larder_content* content, larder_bool on, larder_problems** problems) {
    return guarded(problems, [&](Problems&) { content_of(content).watch(on != 0); });
}

larder_status larder_content_check_layers(larder_content* content, larder_problems** problems) {
    return guarded(problems, [&](Problems& found) { found = check_layers(*content_of(content).index()); });
}

larder_bool larder_path_is_hidden(larder_str path) {
    return path.data != nullptr && is_hidden_path(view(path)) ? 1 : 0;
}

larder_status larder_content_find(larder_content* content, larder_str path, std::uint64_t* size) {
    std::optional<std::uint64_t> found;
    const larder_status status =
        guarded(nullptr, [&](Problems&) { found = content_of(content).size_of(view(path)); });
    if (size != nullptr) {
        *size = found.value_or(0);
    }
    // No file has a path that is refused.
    return !found && (status == LARDER_OK || status == LARDER_FAILED) ? larder_status{LARDER_NOT_FOUND}
                                                                      : status;
}

larder_status larder_content_read(larder_content* content, larder_str path, larder_layer layer,
                                  larder_blob** out, larder_problems** problems) {
    return guarded(out, problems, [&](Problems&) {
        const Content& from = content_of(content);
        return new larder_blob{
            version_of(*from.index(), view(path), layer).read_all(from.environment().limits.max_file_size)};
    });
}

larder_status larder_content_open(larder_content* content, larder_str path, larder_layer layer,
                                  larder_stream* out, larder_problems** problems) {
    return guarded(problems, [&](Problems&) {
        deliver({}, out);
        const auto index = content_of(content).index();
        const File& file = version_of(*index, view(path), layer);
        export_stream(file.open(), file.shown(), out);
    });
}

larder_status larder_content_list(larder_content* content, larder_str path, larder_bool recursive,
                                  larder_listing** out, larder_problems** problems) {
    return guarded(out, problems, [&](Problems&) {
        auto index = content_of(content).index();
        std::vector<const File*> files = files_at(*index, normal_path(view(path)), recursive != 0);
        return new larder_listing{std::move(index), files.size(), describe(std::move(files))};
    });
}

larder_status larder_list_kind(larder_content* content, const larder_request* request, larder_bool recursive,
                               larder_listing** out, larder_problems** problems) {
    return guarded(out, problems, [&](Problems&) {
        auto index = content_of(content).index();
        std::vector<const File*> files =
            files_of_kind({*content->host, index, adopt_options(&given(request))}, recursive != 0);
        return new larder_listing{std::move(index), files.size(), describe(std::move(files))};
    });
}

std::uint64_t larder_listing_count(const larder_listing* listing) {
    return listing != nullptr ? listing->count : 0;
}

const larder_file_info* larder_listing_at(const larder_listing* listing, std::uint64_t index) {
    return index < larder_listing_count(listing) ? &listing->files[static_cast<std::size_t>(index)] : nullptr;
}

void larder_listing_free(larder_listing* listing) {
    delete listing;
}
