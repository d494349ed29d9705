// PhysicsFS as its manual advises: mount, enumerate, then open and read each file whole.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace larder::bench {

/// The library's state is global, so only one of these may exist at a time.
class PhysicsFs {
public:
    /// Bottom first.
    explicit PhysicsFs(const std::vector<std::filesystem::path>& sources);
    PhysicsFs(const PhysicsFs&) = delete;
    PhysicsFs& operator=(const PhysicsFs&) = delete;
    ~PhysicsFs();

    struct File {
        std::unique_ptr<std::uint8_t[]> data;
        std::size_t size;
    };

    static std::vector<std::string> all_files();
    static File read(const std::string& path);
};

} // namespace larder::bench
