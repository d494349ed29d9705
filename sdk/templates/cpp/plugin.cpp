// Reads and writes .example files. Each line is a name and a number, or a comment after #.
#include "example_kind.hpp"

#include <larder/sdk.hpp>

namespace {

namespace sdk = larder::sdk;
using namespace example_kind;

// Many threads call this at once. All that the asset points to must come from `cx.keep` or `cx.allocate`.
void decode(sdk::DecodeCx& cx, Table& table) {
    std::vector<Entry> entries;
    sdk::for_each_line(cx.text(), [&](sdk::Line& line) {
        if (line.rest().starts_with('#')) {
            return;
        }
        entries.push_back({cx.keep(line.word()), line.number<std::uint32_t>()});
        if (!line.rest().empty()) {
            cx.error("parse", "expected nothing after the number", line.place());
        }
    });
    table.entries = cx.keep(entries);
}

void encode(sdk::EncodeCx& cx, const Table& table) {
    for (const Entry& entry : table.entries) {
        cx.write(std::string(sdk::view(entry.name)) + ' ' + std::to_string(entry.value) + '\n');
    }
}

// What a game may rely on. A cooked asset passes through here, but not through `decode`.
void validate(const Table& table, const sdk::Reporter& reporter) {
    if (std::ranges::any_of(table.entries, [](const Entry& entry) { return entry.name.size == 0; })) {
        reporter.error("invalid-asset", "an entry has no name");
    }
}

void start(sdk::Registrar& registrar) {
    registrar.kind<Table>({.validate = validate});
    registrar.format<Table>({.id = "acme.example",
                             .extensions = {"example"},
                             .flags = LARDER_FORMAT_TEXT,
                             .revision = 1, // raise it when the same file decodes differently
                             .decode = decode,
                             .encode = encode});
}

} // namespace

LARDER_PLUGIN("acme.example", "0.1", start)
