// Decoding without a store: the caller gets the asset and keeps it as long as it likes.
// Without a type, the kind is the options' or else is chosen from the file's extension.
#pragma once

#include <larder/asset.hpp>
#include <larder/content.hpp>

#include <atomic>

namespace larder {

/// As `LoadOptions`, and a flag by which another thread can give up on the work.
struct DecodeOptions {
    std::string_view kind;
    std::string_view label;
    std::string_view settings;
    const std::atomic<bool>* cancel = nullptr;
};

struct FolderOptions {
    Depth depth = Depth::tree;
    std::uint32_t threads = 0; ///< by default one per core
    DecodeOptions decode;
};

/// What became of one of many files.
template <class T = void>
struct Outcome {
    std::size_t index = 0; ///< in sorted order
    std::size_t total = 0;
    std::string path;
    std::string kind; ///< empty for a settings file, and for a file that no format claims
    larder_status status = LARDER_OK;
    Asset<T> asset;
    Problems problems;
};

namespace detail {

template <class T>
larder_request cancellable_request(std::string_view path, const DecodeOptions& options) {
    larder_request made = request<T>(path, {options.kind, options.label, options.settings});
    if (options.cancel != nullptr) {
        made.cancelled = [](void* flag) -> larder_bool {
            return static_cast<std::atomic<bool>*>(flag)->load();
        };
        made.user = const_cast<std::atomic<bool>*>(options.cancel);
    }
    return made;
}

// Calls a C function whose last parameters are a visitor and problems.
template <class T>
Result<> visit_outcomes(auto& visit, std::uint32_t threads, auto function, auto... arguments) {
    Deferred deferred;
    auto each = [&](const larder_outcome& raw) {
        return deferred.attempt([&] {
            visit(Outcome<T>{static_cast<std::size_t>(raw.index), static_cast<std::size_t>(raw.total),
                             std::string(view(raw.path)), std::string(view(raw.kind)), raw.status,
                             Asset<T>::share(raw.asset), Problems(raw.problems)});
        });
    };
    const larder_visitor visitor{sizeof visitor, threads, &each,
                                 [](void* self, const larder_outcome* raw) noexcept -> larder_bool {
                                     return (*static_cast<decltype(each)*>(self))(*raw);
                                 }};
    Result<> done = call(function, arguments..., &visitor);
    deferred.rethrow();
    return done;
}

} // namespace detail

/// `path` is a file or an id: "hero" stands for "hero.png".
template <class T = void>
Result<Asset<T>> decode(const Content& content, std::string_view path, const DecodeOptions& options = {}) {
    const larder_request request = detail::cancellable_request<T>(path, options);
    return detail::make<Asset<T>, larder_asset*>(larder_decode, content.raw(), &request);
}

template <class T = void>
Result<Asset<T>> decode_bytes(const Host& host, std::string_view name, Bytes bytes,
                              const DecodeOptions& options = {}) {
    const larder_request request = detail::cancellable_request<T>(name, options);
    return detail::make<Asset<T>, larder_asset*>(larder_decode_bytes, host.raw(), &request,
                                                 larder_bytes{bytes.data(), bytes.size()});
}

template <class T = void>
Result<Asset<T>> decode_disk_file(const Host& host, const std::filesystem::path& os_path,
                                  const DecodeOptions& options = {}) {
    const std::string path = detail::utf8(os_path);
    const larder_request request = detail::cancellable_request<T>(path, options);
    return detail::make<Asset<T>, larder_asset*>(larder_decode_disk_file, host.raw(), &request);
}

/// A folder's files of one kind, by their extensions.
template <class T = void>
Result<Listing> list_kind(const Content& content, std::string_view folder, Depth depth = Depth::tree,
                          const LoadOptions& options = {}) {
    const larder_request request = detail::request<T>(folder, options);
    return detail::make<Listing, larder_listing*>(larder_list_kind, content.raw(), &request,
                                                  depth == Depth::tree);
}

/// Decodes a folder's files of one kind on many threads, and calls `visit(Outcome<T>)` from one at a time.
/// What `visit` throws stops the work, and is thrown from here.
template <class T, class Visit>
Result<> decode_each(const Content& content, std::string_view folder, Visit visit,
                     const FolderOptions& options = {}) {
    const larder_request request = detail::cancellable_request<T>(folder, options.decode);
    return detail::visit_outcomes<T>(visit, options.threads, larder_decode_folder, content.raw(), &request,
                                     options.depth == Depth::tree);
}

/// The same, keeping every outcome, in sorted order.
template <class T>
Result<std::vector<Outcome<T>>> decode_folder(const Content& content, std::string_view folder,
                                              const FolderOptions& options = {}) {
    std::vector<Outcome<T>> outcomes;
    const auto keep = [&](Outcome<T> outcome) {
        outcomes.resize(outcome.total);
        outcomes[outcome.index] = std::move(outcome);
    };
    Result<> done = decode_each<T>(content, folder, keep, options);
    return {std::move(done), std::move(outcomes)};
}

struct CheckOptions {
    std::string_view folder;
    std::uint32_t threads = 0;
    DecodeOptions decode;
};

/// Checks every file, and calls `visit(Outcome<>)` for each as `decode_each` does.
template <class Visit>
Result<> check(const Content& content, Visit visit, const CheckOptions& options = {}) {
    const larder_request request = detail::cancellable_request<void>(options.folder, options.decode);
    return detail::visit_outcomes<void>(visit, options.threads, larder_check, content.raw(), &request);
}

/// Encodes a kind's struct in the format that owns the extension of `name`.
template <class T>
Result<Blob> encode(const Host& host, const T& value, std::string_view name, std::string_view settings = {}) {
    const larder_request request = detail::request<T>(name, {.settings = settings});
    return detail::make<Blob, larder_blob*>(larder_encode, host.raw(), &request, &value);
}

template <class T>
Result<Blob> encode(const Host& host, const Asset<T>& asset, std::string_view name,
                    std::string_view settings = {}) {
    larder_request request = detail::request<void>(name, {.settings = settings});
    request.layout = asset.info().layout;
    return detail::make<Blob, larder_blob*>(larder_encode, host.raw(), &request, asset.get());
}

} // namespace larder
