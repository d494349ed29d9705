// The functions of the Swadge firmware's asset preprocessor. docs/rules.md says what each writes.
#pragma once

#include "fields.hpp"

#include <larder/sdk/processor.hpp>

namespace larder::swadge {

using sdk::ProcessCx;

struct WsgOptions {
    bool dither = false;
};
LARDER_DESCRIBE(WsgOptions, "wsg", dither)

struct JsonOptions {
    bool compress = true;
};
LARDER_DESCRIBE(JsonOptions, "json", compress)

inline constexpr const char* cfun_companion = ".bin";

void process_cfun(ProcessCx& cx);
void process_chart(ProcessCx& cx);
void process_font(ProcessCx& cx);
void process_gs(ProcessCx& cx);
void process_json(ProcessCx& cx, const JsonOptions& options);
void process_sudoku(ProcessCx& cx);
void process_text(ProcessCx& cx);
void process_wsg(ProcessCx& cx, const WsgOptions& options);

/// The input without a byte order mark. It need not be UTF-8, as the firmware's files are not all so.
std::string_view loose_text(const ProcessCx& cx);
/// The same with every line ended by \n alone.
std::string loose_lines(const ProcessCx& cx);

} // namespace larder::swadge
