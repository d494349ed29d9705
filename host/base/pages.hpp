#pragma once

#include <cstddef>

namespace larder::host {

/// For new memory that is about to be filled. If there is much of it, taking it from the system a small page
/// at a time would cost more than filling it.
void prefer_huge_pages(void* memory, std::size_t size);

} // namespace larder::host
