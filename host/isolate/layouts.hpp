// Layouts as bytes, so that a worker can show the host what its plugin was built against.
#pragma once

#include "kinds/layout.hpp"

#include <map>
#include <memory>

namespace larder::host::isolate {

std::string describe(const Layout& layout);

/// The layouts that one plugin's workers have described. For any thread.
/// None is ever dropped, because the host knows a layout that it has seen before by its address.
class LayoutShelf {
public:
    /// Throws wire::Malformed, or `bad-layout`.
    const Layout& find(std::string_view description);

private:
    std::mutex mutex_;
    std::map<std::string, std::unique_ptr<const Layout>, std::less<>> layouts_;
    std::size_t described_ = 0;
};

} // namespace larder::host::isolate
