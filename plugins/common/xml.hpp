#pragma once

#include "record.hpp"

#include <larder/sdk/context.hpp>

#include <functional>

namespace larder::sheets {

/// The name of a document's first element, as far as a sniff can tell; empty if it is not XML.
std::string_view xml_root(sdk::Bytes prefix);

/// Visits every element of the file being decoded, in its order, starting with the root, which must have this
/// name. The strings last until the decode ends.
void for_each_element(const sdk::DecodeCx& cx, std::string_view root,
                      const std::function<void(const Record&)>& visit);

} // namespace larder::sheets
