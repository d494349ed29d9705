#include "decode/decode.hpp"

#include "api/handles.hpp"
#include "api/results.hpp"
#include "base/text.hpp"
#include "content/content.hpp"
#include "content/path.hpp"
#include "decode/check.hpp"
#include "decode/encode.hpp"

using namespace larder::host;

namespace {

// Runs `decode(asked)`, finishes the asset on this thread and hands it to the caller.
template <class Decode>
larder_status decode_one(const larder_request* request, larder_asset** out, larder_problems** problems,
                         const Decode& decode) {
    return guarded(out, problems, [&](Problems& found) -> larder_asset* {
        const larder_request asked = adopt_options(&given(request));
        AssetPtr asset = naming(view(asked.path), [&] { return decode(asked); });
        asset->finish();
        found.assign(asset->warnings().begin(), asset->warnings().end());
        return asset.detach();
    });
}

Request bind(larder_content* content, const larder_request* request) {
    return {*given(content).host, content->content->snapshot(), adopt_options(request)};
}

void visit_files(const Request& request, const std::vector<const File*>& files, const larder_visitor* theirs,
                 const FileWork& work) {
    const larder_visitor visitor = adopt_options(theirs);
    require(visitor.visit != nullptr, "the visitor has no visit function");
    for_each_file(request, files, visitor.threads, work, [&](std::size_t index, Outcome& outcome) {
        larder_problems* problems = nullptr;
        if (!hand_over(std::move(outcome.problems), &problems)) {
            larder_problems_free(problems);
            throw std::bad_alloc();
        }
        const std::unique_ptr<larder_problems> owned(problems);
        const larder_outcome shown{sizeof shown,
                                   outcome.status,
                                   index,
                                   files.size(),
                                   str(files[index]->path),
                                   outcome.kind != nullptr ? str(outcome.kind->id()) : larder_str{},
                                   outcome.asset.get(),
                                   problems};
        return visitor.visit(visitor.self, &shown) != 0;
    });
}

} // namespace

larder_status larder_decode(larder_content* content, const larder_request* request, larder_asset** out,
                            larder_problems** problems) {
    return decode_one(request, out, problems, [&](const larder_request& asked) {
        const Request bound = bind(content, &asked);
        Job job(bound);
        return decode_requested(job, normal_path(view(asked.path)));
    });
}

larder_status larder_decode_bytes(larder_host* host, const larder_request* request, larder_bytes bytes,
                                  larder_asset** out, larder_problems** problems) {
    return decode_one(request, out, problems, [&](const larder_request& asked) {
        const Request bound(*given(host).host, nullptr, asked);
        Job job(bound);
        const std::string_view name = view(asked.path);
        Subject subject(name, std::string(name), name, view(bytes));
        return decode_requested(job, subject);
    });
}

larder_status larder_decode_disk_file(larder_host* host, const larder_request* request, larder_asset** out,
                                      larder_problems** problems) {
    return decode_one(request, out, problems, [&](const larder_request& asked) {
        const DiskFile file = open_disk_file(os_path(view(asked.path)));
        const Request bound(*given(host).host, file.snapshot, asked);
        Job job(bound);
        return decode_requested(job, file.path);
    });
}

larder_status larder_asset_make(larder_host* host, const larder_request* request, larder_decode_fn make,
                                void* self, larder_asset** out, larder_problems** problems) {
    return guarded(out, problems, [&](Problems& found) -> larder_asset* {
        const Request bound(*given(host).host, nullptr, adopt_options(request));
        require(bound.kind != nullptr && make != nullptr, "making an asset needs a kind and a function");
        Kind made_so = *bound.kind;
        made_so.load = {make, self};
        made_so.made_from = {};
        Job job(bound);
        AssetPtr asset = decode_id(job, &made_so, normal_path(view(bound.abi.path)));
        asset->drop_borrowed();
        found.assign(asset->warnings().begin(), asset->warnings().end());
        return asset.detach();
    });
}

larder_status larder_encode(larder_host* host, const larder_request* request, const void* value,
                            larder_blob** out, larder_problems** problems) {
    return guarded(out, problems, [&](Problems& found) {
        return new larder_blob{encode({*given(host).host, nullptr, adopt_options(request)}, value, found)};
    });
}

larder_status larder_decode_folder(larder_content* content, const larder_request* request,
                                   larder_bool recursive, const larder_visitor* visitor,
                                   larder_problems** problems) {
    return guarded(problems, [&](Problems&) {
        const Request bound = bind(content, request);
        const std::vector<const File*> files = files_of_kind(bound, recursive != 0);
        refuse_finish_step(*bound.kind, "load it through a store");
        visit_files(bound, files, visitor,
                    [&](const File& file, Outcome& outcome) { decode_file(bound, file, outcome); });
    });
}

larder_status larder_check(larder_content* content, const larder_request* request,
                           const larder_visitor* visitor, larder_problems** problems) {
    return guarded(problems, [&](Problems& found) {
        const Request bound = bind(content, request);
        ReferenceGraph graph;
        visit_files(bound, files_in(*bound.files, normal_path(view(bound.abi.path)), true), visitor,
                    [&](const File& file, Outcome& outcome) { check_file(bound, file, graph, outcome); });
        found = graph.cycles();
    });
}
