// C for the CH32V003 coprocessor. Its compiled form is kept beside it, so that most people need no compiler.
#include "processors.hpp"

#include <chrono>
#include <cstdlib>

namespace larder::swadge {
namespace {

namespace fs = std::filesystem;

fs::path operator+(fs::path start, const fs::path& end) {
    return start += end;
}

// In whole seconds, because a checkout writes the two files in either order.
bool is_stale(const fs::path& compiled, const fs::path& source) {
    const auto second_of = [](const fs::path& file) {
        return std::chrono::floor<std::chrono::seconds>(fs::last_write_time(file));
    };
    return !fs::exists(compiled) || second_of(compiled) < second_of(source);
}

void compile(const ProcessCx& cx, const fs::path& source, const fs::path& compiled) {
    if (const char* idf = std::getenv("IDF_PATH"); idf == nullptr || *idf == '\0') {
        throw sdk::Error("missing-tool", "its .bin file is missing or older, and IDF_PATH is not set; "
                                         "run ESP-IDF's export script so that it can be compiled");
    }
    const fs::path support = cx.output_folder().parent_path() / "tools" / "ch32v003comp";
    const fs::path elf = source + ".elf";
    // clang-format off
    cx.run({"riscv32-esp-elf-gcc", "-o", elf,
            support / "ch32fun.c", support / "swadge_matrix.c", support / "fakelibgcc.S", "-x", "c", source,
            "-T", support / "ch32v003.ld", "-I/usr/include/newlib", "-I.", "-I" + support,
            "-g", "-Os", "-flto", "-ffunction-sections", "-fdata-sections", "-fmessage-length=0",
            "-msmall-data-limit=8", "-march=rv32ec", "-mabi=ilp32e", "-DCH32V003", "-static-libgcc", "-nostdlib",
            "-Wl,--print-memory-usage", "-Wl,--gc-sections", "-Xlinker", "-Map=" + source + ".map"});
    // clang-format on
    cx.run({"riscv32-esp-elf-objdump", "-S", elf}, source + ".lst");
    const fs::path partial = compiled + ".tmp";
    cx.run({"riscv32-esp-elf-objcopy", "-O", "binary", elf, partial});
    fs::rename(partial, compiled);
}

} // namespace

void process_cfun(ProcessCx& cx) {
    const fs::path source = cx.input_file();
    if (const fs::path compiled = source + cfun_companion; is_stale(compiled, source)) {
        compile(cx, source, compiled);
    }
    cx.write(cx.companion());
}

} // namespace larder::swadge
