#pragma once

#include "isolate/linux/descriptors.hpp"

#include <filesystem>
#include <string>

namespace larder::host::isolate {

/// Opens libraries for a worker's dynamic loader. A worker is confined before the loader first looks at the
/// plugin, and so can open nothing itself.
class Lender {
public:
    /// Reads the plugin now, so that every worker runs the same code, whatever becomes of the file.
    explicit Lender(std::filesystem::path plugin);

    /// Answers one request, without blocking. Returns false once the worker has closed the socket.
    /// A worker gets one copy of the plugin, since a copy is memory that its cap does not count.
    bool serve(int socket, bool& has_plugin) const;

private:
    Fd open(const std::string& path, bool& has_plugin) const;

    std::filesystem::path plugin_;
    std::string code_;
};

/// A file in memory that starts with these bytes, and whose size is fixed.
Fd memory_file(const char* name, std::string_view start, std::size_t size);

} // namespace larder::host::isolate
