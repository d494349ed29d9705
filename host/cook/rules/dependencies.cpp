#include "cook/rules/dependencies.hpp"

#include "cook/disk.hpp"
#include "cook/fault.hpp"
#include "cook/inputs.hpp"
#include "shared/wire.hpp"

#include <fmt/core.h>

namespace larder::cook::rules {
namespace {

constexpr std::uint64_t most_bytes = std::uint64_t{256} << 20U;
constexpr unsigned deepest = 32; // a loop of links ends here

} // namespace

Dependencies::Dependencies(const Rule& rule, Findings& findings) {
    try {
        for (const std::string& path : rule.depends) {
            add(path, 0);
        }
    } catch (const Fault& fault) {
        findings.error(rule.line, fault.code,
                       fmt::format("the rule depends on {}: {}", fault.file, fault.what()));
    }
}

void Dependencies::add(const std::string& path, unsigned depth) {
    const disk::Status status = disk::status(path, disk::Links::follow);
    if (depth > deepest || key_.size() + status.stamp.size > most_bytes) {
        throw Fault("too-big", path,
                    "a rule may depend on 256 MiB, in folders 32 deep; name a file that has the "
                    "tool's version instead");
    }
    paths_.push_back(os::os_path(path));
    if (status.type == disk::Type::folder) {
        for (const disk::Entry& entry : disk::list(path)) {
            if (larder_path_is_hidden(str(entry.name)) == 0 && entry.name != "__pycache__") {
                add(os::join_path(path, entry.name), depth + 1);
            }
        }
    } else if (status.type == disk::Type::file) {
        const disk::File file(path, disk::File::Mode::read);
        key_ += wire::Writer().string(path).number(status.stamp.size).written;
        key_ += file.read_all(status.stamp.size);
        files_.emplace_back(path, status.stamp);
    } else {
        throw Fault("missing-file", path,
                    "there is no such file or folder; the path starts in the working folder");
    }
}

void Dependencies::confirm() const {
    for (const auto& [path, stamp] : files_) {
        confirm_unchanged(path, stamp);
    }
}

} // namespace larder::cook::rules
