#include "decode/cook.hpp"

#include "api/handles.hpp"
#include "api/results.hpp"
#include "content/content.hpp"
#include "content/path.hpp"
#include "decode/find.hpp"

using namespace larder::host;

larder_status larder_cook(larder_content* content, larder_str path, const larder_cook_options* options,
                          larder_blob** out, larder_problems** problems) {
    return guarded(out, problems, [&](Problems& found) {
        const Request request(*given(content).host, given(content).content->snapshot(), {});
        const File& file = *naming(view(path), [&] {
            return &find_by_id(*request.registry, *request.files, nullptr, normal_path(view(path)));
        });
        std::optional<Buffer> cooked =
            cook(request, file, adopt_options(options, LARDER_COOK_KEEP_SOURCE), found);
        return cooked ? new larder_blob{std::move(*cooked)} : nullptr;
    });
}
