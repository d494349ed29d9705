// The findings as one HTML file, made of the sources in page/ and a JSON document.
#pragma once

#include "report/findings.hpp"

#include <iosfwd>

namespace larder::cli::report {

void write_page(const Findings& findings, std::ostream& out);

/// Whether a file starts as these pages do.
bool is_page(const std::filesystem::path& path);

} // namespace larder::cli::report
