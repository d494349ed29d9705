#include "cook/disk.hpp"
#include "pack.hpp"
#include "plugin/checks.hpp"
#include "plugin/damage.hpp"
#include "plugin/difference.hpp"
#include "temporary.hpp"
#include "text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace larder::cli {
namespace {

// Settings that stand in for every section of the .meta files, which would otherwise apply twice.
std::string default_settings(const Catalog& catalog) {
    JsonText::Members sections;
    for (const larder_service_info& service : catalog.services()) {
        if (view(service.contract) == LARDER_CONTRACT_SECTION) {
            sections.emplace_back(view(service.name), JsonText::object({}));
        }
    }
    return JsonText::object(sections).text();
}

Result<std::string> write_files(const larder_archive_type& type, const Content& files,
                                const std::string& path) {
    Selection selection{.content = files, .listing = or_fail(files.list())};
    for (const FileInfo& file : selection.listing) {
        selection.files.push_back({sizeof(larder_listed_file), file.path, file.size});
    }
    const TemporaryName archive(std::filesystem::temp_directory_path());
    Result<> written = write_archive(type, selection, archive.path(), path);
    const cook::disk::File file(utf8(archive.path()), cook::disk::File::Mode::read);
    return {std::move(written), file.read_all(std::filesystem::file_size(archive.path()))};
}

using Write = std::function<Result<std::string>(const Reading&)>;

// How the sample's own format or archive type writes, if it does. It may need another name for the file.
Write writer_of(const Trial& trial, Sample& copy) {
    for (const larder_archive_type* type : trial.archive_types()) {
        if (copy.kind.empty() && view(type->name) == copy.reader && type->write != nullptr) {
            return [type, &copy](const Reading& from) { return write_files(*type, *from.files, copy.path); };
        }
    }
    for (const larder_format_info* format : trial.formats()) {
        if (view(format->kind) == copy.kind && view(format->id) == copy.reader && format->encodes != 0 &&
            format->extensions.count > 0) {
            if (!claims(*format, copy.path)) {
                copy.path.append(".").append(view(format->extensions.data[0]));
            }
            return [&](const Reading& from) {
                auto encoded = encode(trial.host(), from.asset, copy.path);
                std::string bytes(encoded ? encoded->text() : "");
                return Result<std::string>(std::move(encoded), std::move(bytes));
            };
        }
    }
    return {};
}

} // namespace

std::string checks::round_trip(const Workspace& workspace) {
    const Trial trial(workspace.arguments);
    const std::string settings = default_settings(trial.catalog());
    std::uint64_t written = 0;
    std::uint64_t uncompared = 0;
    std::vector<std::string> declined;
    bool only_unsupported = true;
    for (const Sample& sample : trial.samples()) {
        Sample copy = sample;
        const Write write = writer_of(trial, copy);
        if (!write) {
            continue;
        }
        announce::trying(sample.path + ", written");
        const Reading first = or_fail(trial.read(sample, settings));
        const Result<std::string> bytes = write(first);
        if (const std::string fault = fault_in_plugin(bytes.problems()); !fault.empty()) {
            throw CheckFailed(fault);
        }
        if (!bytes) { // a format may read more than it can write, if it says so
            for (const Problem& problem : bytes.problems()) {
                only_unsupported = only_unsupported && (problem.severity != LARDER_SEVERITY_ERROR ||
                                                        view(problem.code) == "unsupported");
            }
            declined.push_back(first_error(bytes.problems()));
            continue;
        }
        if (*bytes != or_fail(write(first))) {
            throw CheckFailed("writing it again gives other bytes");
        }

        announce::trying(sample.path + ", written and read back");
        const Reading second = or_fail(trial.read_with(copy, copy.path, *bytes, settings));
        ++written;
        if (std::ranges::count(workspace.arguments.check.lossy, sample.reader) > 0 || !is_comparable(first)) {
            ++uncompared;
        } else if (const std::string where = first_difference(first, second); !where.empty()) {
            throw CheckFailed(
                fmt::format("'{}' has changed; if that is meant, add --lossy {}", where, sample.reader));
        }
    }
    if (written == 0 && !only_unsupported) {
        throw CheckFailed("it writes none of its samples: " + declined.front());
    }
    if (written == 0) {
        throw CheckSkipped(declined.empty() ? "the plugin writes none of the samples' formats"
                                            : declined.front());
    }
    return counted(written, "sample") + " written and read back" +
           (uncompared > 0 ? fmt::format(", {} not compared", uncompared) : "") +
           (declined.empty() ? ""
                             : fmt::format("; {} not written, first {}", declined.size(), declined.front()));
}

} // namespace larder::cli
