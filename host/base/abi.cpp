#include "base/abi.hpp"

#include <boost/core/demangle.hpp>

namespace larder::host {

void refuse_struct(const std::type_info& type, std::string_view complaint) {
    throw std::invalid_argument("a " + boost::core::demangle(type.name()) + ' ' + std::string(complaint));
}

} // namespace larder::host
