#include "cook/fault.hpp"
#include "pack.hpp"
#include "temporary.hpp"

#include <fmt/core.h>

#include <fstream>

namespace larder::cli {
namespace {

larder_status LARDER_CALL open_file(void* content, std::uint64_t /*index*/, larder_str path, larder_stream* out,
                                    larder_reporter* reporter) {
    const Result<> opened =
        detail::call(larder_content_open, static_cast<larder_content*>(content), path, Layer{}, out);
    for (const Problem& problem : opened.problems()) {
        reporter->report(reporter, &problem);
    }
    return opened.status();
}

class ArchiveFile : public larder_archive_output {
public:
    ArchiveFile(const std::filesystem::path& path, larder_reporter& problems)
        : larder_archive_output{sizeof(larder_archive_output), &problems, on_write},
          file_(path, std::ios::binary) {
        require_good(file_);
    }

    void close() {
        if (failure_) {
            throw std::system_error(failure_);
        }
        file_.close();
        require_good(file_);
    }

private:
    static larder_status LARDER_CALL on_write(larder_archive_output* output, std::uint64_t offset,
                                              larder_bytes bytes) {
        auto& self = *static_cast<ArchiveFile*>(output);
        if (offset != self.position_) { // which would flush
            self.file_.seekp(static_cast<std::streamoff>(offset));
        }
        self.position_ = offset + bytes.count;
        if (!self.file_.write(reinterpret_cast<const char*>(bytes.data),
                              static_cast<std::streamsize>(bytes.count))) {
            self.failure_ = self.failure_ ? self.failure_ : std::error_code(errno, std::generic_category());
            return LARDER_FAILED;
        }
        return LARDER_OK;
    }

    std::ofstream file_;
    std::uint64_t position_ = 0;
    std::error_code failure_;
};

} // namespace

Result<> write_archive(const larder_archive_type& type, const Selection& selection,
                       const std::filesystem::path& file, std::string_view shown) {
    const larder_file_list files{sizeof files, selection.files.data(), selection.files.size(),
                                 selection.content.raw(), open_file};
    detail::Collector collector;
    ArchiveFile archive(file, collector);
    const larder_status status = type.write(type.self, &files, &archive);
    archive.close();

    Problems problems;
    for (Problem problem : collector.problems) {
        problem.file = problem.file.size > 0 ? problem.file : str(shown);
        problems.add(problem);
    }
    if (status != LARDER_OK && !cook::has_errors(problems)) {
        problems.add(
            cook::problem(LARDER_SEVERITY_ERROR, "plugin", shown,
                          fmt::format("the archive type '{}' failed without saying why", view(type.name))));
    }
    const larder_status outcome = cook::has_errors(problems) ? LARDER_FAILED : LARDER_OK;
    return {outcome, std::move(problems)};
}

} // namespace larder::cli
