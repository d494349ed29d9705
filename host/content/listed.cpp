#include "content/listed.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

// What a plugin's list relies on until it is closed.
struct Loan {
    std::shared_ptr<const larder_archive_type> type;
    larder_stream file{sizeof file};
    std::unique_ptr<Stream> closer;
};

std::vector<Entry> entries_of(const ArchiveFile& file, const FileList& list, Problems& problems) {
    require(list->open != nullptr, "a list of files has no open function");
    check_entry_count(list->file_count, file.origin->environment.limits);
    // A list tells nothing of its files' contents, so all of them change when its archive does.
    const std::uint64_t fingerprint = file.stamp ? file.stamp->fingerprint() : 0;
    EntryList entries(*file.origin, problems);
    for (std::uint64_t i = 0; i < list->file_count; ++i) {
        const larder_listed_file listed = adopt_at(list->files, i);
        entries.add({std::string(view(listed.path)), listed.size, fingerprint, i});
    }
    return entries.finish();
}

class Listed final : public Archive {
public:
    Listed(const ArchiveFile& file, std::unique_ptr<Loan>&& loan, FileList&& list, Problems& problems)
        : Archive(file, entries_of(file, list, problems)), loan_(std::move(loan)), list_(std::move(list)) {}

    std::unique_ptr<Stream> open(const Entry& entry) const override {
        larder_stream theirs{sizeof theirs};
        Reporter reporter({});
        const larder_status status =
            list_->open(list_->self, entry.index, str(entry.spelling()), &theirs, &reporter);
        theirs.struct_size = sizeof theirs;
        std::unique_ptr<Stream> stream = status == LARDER_OK ? import_stream(&theirs) : nullptr;
        reporter.conclude(status, "the source's open function");
        if (theirs.size != entry.size) {
            throw Failure(
                "changed", {},
                fmt::format("it was listed with {} bytes, but opens with {}", entry.size, theirs.size));
        }
        return stream;
    }

private:
    std::unique_ptr<Loan> loan_; // outlives the list
    FileList list_;
};

} // namespace

FileList::FileList(const larder_file_list* theirs) : list_(adopt(theirs)) {}

FileList::~FileList() {
    if (list_.close != nullptr) {
        list_.close(list_.self);
    }
}

std::shared_ptr<const Source> open_list(std::shared_ptr<const Origin> origin, FileList list,
                                        Problems& problems) {
    return std::make_shared<Listed>(ArchiveFile{std::move(origin)}, nullptr, std::move(list), problems);
}

std::shared_ptr<const Source> open_plugin_archive(const ArchiveFile& file,
                                                  std::shared_ptr<const larder_archive_type> type,
                                                  Problems& problems) {
    auto loan = std::make_unique<Loan>(Loan{std::move(type)});
    export_stream(window(file.bytes, 0, file.bytes->size()), {}, &loan->file);
    loan->closer = import_stream(&loan->file);
    loan->file.close = nullptr;

    larder_file_list theirs{sizeof theirs};
    Reporter reporter(file.origin->name);
    const larder_status status =
        loan->type->open(loan->type->self, &loan->file, &file.origin->environment.limits, &theirs, &reporter);
    theirs.struct_size = sizeof theirs;
    FileList list(status == LARDER_OK ? &theirs : nullptr);
    reporter.conclude(status, fmt::format("the archive type '{}'", view(loan->type->name)));
    append(problems, std::move(reporter.problems));
    return std::make_shared<Listed>(file, std::move(loan), std::move(list), problems);
}

} // namespace larder::host
