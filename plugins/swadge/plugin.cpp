#include "assets.hpp"
#include "heatshrink.hpp"
#include "processors.hpp"

namespace larder::swadge {
namespace {

using namespace sdk;

void start(Registrar& registrar) {
    add_processor(registrar, {.name = "bin", .process = [](ProcessCx& cx) { cx.write(cx.bytes()); }});
    add_processor(registrar, {.name = "cfun", .companion = cfun_companion, .process = process_cfun});
    add_processor(registrar, {.name = "chart", .process = process_chart});
    add_processor(registrar, {.name = "font", .process = process_font});
    add_processor(registrar, {.name = "gs", .process = process_gs});
    add_processor(registrar, {.name = "heatshrink",
                              .process = [](ProcessCx& cx) { cx.write(heatshrink::compress(cx.bytes())); }});
#if LARDER_WITH_CJSON
    add_processor<JsonOptions>(registrar, {.name = "json", .process = process_json});
#endif
    add_processor(registrar, {.name = "sudoku", .process = process_sudoku});
    add_processor(registrar, {.name = "text", .process = process_text});
    add_processor<WsgOptions>(registrar, {.name = "wsg", .process = process_wsg});

    registrar.format<larder_image>({.id = "larder.wsg", .extensions = {"wsg"}, .decode = decode_wsg});
    registrar.format<larder_image_info>(
        {.id = "larder.wsg", .extensions = {"wsg"}, .flags = LARDER_FORMAT_STREAMED, .decode = describe_wsg});
    registrar.format<larder_font>({.id = "larder.swadge_font",
                                   .extensions = {"font"},
                                   .flags = LARDER_FORMAT_ONLY_IF_SNIFFED,
                                   .sniff = sniff_font,
                                   .decode = decode_font});
}

} // namespace
} // namespace larder::swadge

LARDER_PLUGIN("larder.swadge", LARDER_RELEASE, larder::swadge::start)
