// The container of cooked assets, as docs/cooked-format.md describes it.
#pragma once

#include "decode/job.hpp"
#include "decode/subject.hpp"
#include "shared/digest.hpp"
#include "shared/wire.hpp"

#include <larder/cook.h>

namespace larder::host {

inline constexpr std::string_view needs_source_code = "needs-source";

/// What a cooked file cannot answer. The message completes "it is cooked, and ...".
Failure needs_source(std::string_view cause);
bool is_needs_source(const Failure& failure);

/// Runs `work`, and turns wire::Malformed into the failure of a damaged file.
template <class Work>
decltype(auto) reading_cooked(const Subject& subject, const Work& work) {
    try {
        return work();
    } catch (const wire::Malformed& fault) {
        throw Failure("corrupt", subject.shown(), std::string("the cooked file is damaged: ") + fault.what());
    }
}

/// Compressed bytes in a cooked file's body.
struct CookedSection {
    larder_codec codec = LARDER_CODEC_NONE;
    std::uint64_t size = 0;
    std::uint64_t stored_at = 0;
    std::uint64_t stored_size = 0;
};

/// The source as one kind.
struct CookedRecord {
    std::string_view kind;
    std::string_view history; ///< what its decode looked up, and warned of
    std::string_view manifest;
    CookedSection heap;
};

class CookedFile {
public:
    /// Nothing unless the subject is cooked. It must outlive this. `read_whole_up_to` is as for a sniff.
    static std::optional<CookedFile> open(Subject& subject, const larder_limits& limits,
                                          std::uint64_t read_whole_up_to = 0);

    /// Reads all that `open` did not, and proves its checksum.
    void read_body();
    /// Proves it too.
    void extract(const CookedSection& section, std::span<std::uint8_t> out);
    /// The source's bytes, which must have been kept.
    Buffer extract_source();

    std::string_view source_path;
    wire::Digest source_digest;
    std::optional<CookedSection> source;
    std::vector<CookedRecord> records; ///< the first is of the kind that the extension chose

private:
    CookedFile(Subject& subject, const larder_limits& limits, std::string_view prefix);
    CookedSection read_section(wire::Reader& in);
    std::string_view whole();
    bool read_in_place(const CookedSection& section, std::span<std::uint8_t> out);

    Subject* subject_;
    std::string_view header_;
    std::uint64_t max_file_size_;
    std::uint64_t body_at_ = 0;
    std::uint64_t body_size_ = 0;
    std::uint64_t body_checksum_ = 0;
    std::optional<std::string_view> body_;
};

/// Builds one.
class CookedFileWriter {
public:
    CookedFileWriter(larder_codec codec, std::uint64_t source_size)
        : codec_(codec), source_size_(source_size) {}

    void add_record(std::string_view kind, std::string_view history, std::string_view manifest,
                    std::string_view heap);
    std::uint64_t size() const { return records_.written.size() + body_.size(); }
    Buffer finish(std::string_view source_path, Bytes source, bool keep_source);

private:
    void add_section(wire::Writer& directory, std::string_view plain, larder_codec codec);

    larder_codec codec_;
    std::uint64_t source_size_;
    std::uint64_t count_ = 0;
    wire::Writer records_;
    std::string body_;
};

} // namespace larder::host
