#include "content/fixture.hpp"

namespace larder::test {

std::string text_at(const Content& content, std::string_view path, Layer layer) {
    const auto blob = content.read(path, layer);
    return blob ? std::string(blob->text()) : blob.problems().text();
}

Paths paths_in(const Content& content, std::string_view folder, Depth depth) {
    const Listing listing = content.list(folder, depth).value();
    Paths paths;
    for (const FileInfo& file : listing) {
        paths.emplace_back(view(file.path));
    }
    return paths;
}

std::string noise(std::size_t size, unsigned seed) {
    std::string text(size, '\0');
    std::uint32_t state = seed;
    for (char *at = text.data(), *end = at + size; at != end; ++at) {
        state = (state * 1664525) + 1013904223;
        *at = static_cast<char>('a' + (state >> 30U));
    }
    return text;
}

Host ContentTest::make_host(larder_limits limits) {
    const auto keep = [](void* self, larder_log_level, larder_str message) {
        auto& test = *static_cast<ContentTest*>(self);
        const std::scoped_lock lock(test.log_mutex_);
        test.log_.emplace_back(view(message));
    };
    return Host::create({.standard_plugins = false, .limits = limits, .log = {.self = this, .write = keep}})
        .value();
}

void ContentTest::restart(larder_limits limits, ContentOptions options) {
    host = make_host(limits);
    content = Content::create(host, options).value();
}

Result<Layer> ContentTest::mount_bytes(std::string_view archive, std::string_view name) const {
    auto source = Source::from_memory(host, bytes_of(archive), {.name = name});
    const Layer layer = source ? content.mount(*source).value() : 0;
    return {std::move(source), layer};
}

std::size_t ContentTest::times_logged(std::string_view text) {
    const std::scoped_lock lock(log_mutex_);
    return static_cast<std::size_t>(std::ranges::count_if(
        log_, [&](const std::string& line) { return line.find(text) != std::string::npos; }));
}

} // namespace larder::test
