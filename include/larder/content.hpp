#pragma once

#include <larder/content.h>
#include <larder/host.hpp>

namespace larder {

/// An open file, read by position, by one thread at a time.
class Stream {
public:
    explicit Stream(const larder_stream& stream) : stream_(new larder_stream(stream)) {}

    std::uint64_t size() const { return stream_->size; }

    /// Fills `out`, which must not reach past the end.
    Result<> read(std::uint64_t offset, std::span<std::uint8_t> out) {
        detail::Collector collector;
        const larder_status status = stream_->read(stream_->self, offset, out.data(), out.size(), &collector);
        return {status, std::move(collector.problems)};
    }

    /// Hands the stream over: whoever takes it closes it.
    larder_stream release() { return std::exchange(*stream_, {}); }

private:
    static void close(larder_stream* stream) {
        if (const std::unique_ptr<larder_stream> owned(stream); owned->close != nullptr) {
            owned->close(owned->self);
        }
    }

    detail::Owned<larder_stream, close> stream_;
};

struct SourceOptions {
    std::string_view name;
    bool follow_outside_links = false;
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
};

/// A folder, an archive or a list of files, ready to be mounted.
class Source {
public:
    static Result<Source> open(const Host& host, const std::filesystem::path& os_path,
                               const SourceOptions& options = {}) {
        return make(larder_source_open, host, str(detail::utf8(os_path)), options);
    }
    static Result<Source> from_memory(const Host& host, Bytes archive, const SourceOptions& options = {}) {
        return make(larder_source_open_memory, host, larder_bytes{archive.data(), archive.size()}, options);
    }
    static Result<Source> from_stream(const Host& host, Stream archive, const SourceOptions& options = {}) {
        const larder_stream stream = archive.release();
        return make(larder_source_open_stream, host, &stream, options);
    }
    static Result<Source> from_list(const Host& host, const larder_file_list& list,
                                    const SourceOptions& options = {}) {
        return make(larder_source_open_list, host, &list, options);
    }

    explicit Source(larder_source* source) : source_(source) {}

    larder_source* raw() const { return source_.get(); }

private:
    static Result<Source> make(auto function, const Host& host, auto origin, const SourceOptions& options) {
        const larder_source_options raw{sizeof raw,
                                        options.follow_outside_links
                                            ? larder_source_flags{LARDER_SOURCE_FOLLOW_OUTSIDE_LINKS}
                                            : larder_source_flags{},
                                        str(options.name), options.offset, options.size};
        return detail::make<Source, larder_source*>(function, host.raw(), origin, &raw);
    }

    detail::Owned<larder_source, larder_source_release> source_;
};

using FileInfo = larder_file_info;

class Listing {
    using Items = detail::Items<larder_listing_at, larder_listing>;

public:
    explicit Listing(larder_listing* listing) : listing_(listing) {}

    std::size_t size() const { return static_cast<std::size_t>(larder_listing_count(listing_.get())); }
    const FileInfo& operator[](std::size_t index) const { return *larder_listing_at(listing_.get(), index); }
    Items begin() const { return Items(listing_.get()); }
    static Items end() { return {}; }

    bool has_prefix(std::string_view prefix) const {
        for (const FileInfo& file : *this) {
            if (view(file.path) >= prefix) {
                return view(file.path).starts_with(prefix);
            }
        }
        return false;
    }

private:
    detail::Owned<larder_listing, larder_listing_free> listing_;
};

using Layer = larder_layer;

enum class Depth : bool { folder, tree };

struct ContentOptions {
    bool ignore_case = false;
};

struct MountOptions {
    std::string_view subfolder;
    std::string_view prefix;
};

/// Sources stacked as layers; the last one mounted wins. Copies share one content, usable from any thread.
class Content {
public:
    static Result<Content> create(const Host& host, ContentOptions options = {}) {
        const larder_content_options raw{sizeof raw, options.ignore_case
                                                         ? larder_content_flags{LARDER_CONTENT_IGNORE_CASE}
                                                         : larder_content_flags{}};
        larder_content* content = nullptr;
        Result<> outcome = detail::call(larder_content_create, host.raw(), &raw, &content);
        return {std::move(outcome), Content(host, content)};
    }

    Result<Layer> mount(const Source& source, const MountOptions& options = {}) const {
        const larder_mount_options raw_options{sizeof raw_options, str(options.subfolder), str(options.prefix)};
        return detail::make<Layer, Layer>(larder_content_mount, raw(), source.raw(), &raw_options);
    }

    /// Opens a folder or an archive and mounts it.
    Result<Layer> mount(const std::filesystem::path& os_path, const MountOptions& options = {}) const {
        auto source = Source::open(host_, os_path);
        if (!source) {
            return Result<Layer>(std::move(source));
        }
        auto layer = mount(*source, options);
        Problems problems = source.problems();
        problems.append(layer.problems());
        return {{layer.status(), std::move(problems)}, layer ? *layer : Layer{}};
    }

    Result<> unmount(Layer layer) const { return detail::call(larder_content_unmount, raw(), layer); }
    Result<> move(Layer layer, std::uint64_t position) const {
        return detail::call(larder_content_move, raw(), layer, position);
    }
    Result<> refresh() const { return detail::call(larder_content_refresh, raw()); }
    Result<> watch(bool on = true) const { return detail::call(larder_content_watch, raw(), on); }
    Result<> check_layers() const { return detail::call(larder_content_check_layers, raw()); }

    bool exists(std::string_view path) const {
        return larder_content_find(raw(), str(path), nullptr) == LARDER_OK;
    }

    /// Whether any file's path starts with these bytes, which may end in the middle of a name.
    bool has_prefix(std::string_view prefix) const {
        const auto listing = list(prefix.substr(0, prefix.rfind('/') + 1));
        return listing && listing->has_prefix(prefix);
    }

    /// The topmost version of a file, or the one that `layer` has.
    Result<Blob> read(std::string_view path, Layer layer = 0) const {
        return detail::make<Blob, larder_blob*>(larder_content_read, raw(), str(path), layer);
    }

    Result<Stream> open(std::string_view path, Layer layer = 0) const {
        larder_stream stream{sizeof stream};
        Result<> outcome = detail::call(larder_content_open, raw(), str(path), layer, &stream);
        return {std::move(outcome), Stream(stream)};
    }

    Result<Listing> list(std::string_view path = {}, Depth depth = Depth::tree) const {
        return detail::make<Listing, larder_listing*>(larder_content_list, raw(), str(path),
                                                      depth == Depth::tree);
    }

    const Host& host() const { return host_; }
    larder_content* raw() const { return content_.get(); }

private:
    Content(Host host, larder_content* content)
        : host_(std::move(host)), content_(content, larder_content_destroy) {}

    Host host_;
    std::shared_ptr<larder_content> content_;
};

} // namespace larder
