// What the C API's opaque pointers point to. Each shares its object, so they can be destroyed in any order.
#pragma once

#include "content/environment.hpp"

#include <larder/content.h>

namespace larder::host {
class Content;
class Host;
} // namespace larder::host

struct larder_host {
    std::shared_ptr<larder::host::Host> host;
    larder::host::Environment environment;
};

struct larder_content {
    std::shared_ptr<larder::host::Host> host;
    std::shared_ptr<larder::host::Content> content;
};
