// What a cook by rules reads: its INI files, and the inputs of the Swadge processors.
#include "cook/rules/options.hpp"
#include "cook/rules/shell_command.hpp"
#include "fuzz/decoding.hpp"

namespace larder::fuzz {
namespace {

using namespace cook::rules;

const larder_processor& processor_named(std::string_view name) {
    static const Catalog catalog = host().catalog().value();
    for (const larder_service_info& service : catalog.services()) {
        if (view(service.contract) == LARDER_CONTRACT_PROCESSOR && view(service.name) == name) {
            return *static_cast<const larder_processor*>(service.table);
        }
    }
    throw std::logic_error("there is no processor " + std::string(name));
}

// Commands are put together, and never run.
bool read_config(std::string_view text) {
    static const test::TempFolder temp;
    Findings findings;
    for (const Rule& rule : read_rules(temp.file("assets.conf", text), {"wsg", convert_function}, findings)) {
        const std::string input = "art/a $(b)." + rule.in_extension;
        const Placeholders values{input, rule.matches(input) ? rule.output_of(input) : "", "a $(b)"};
        std::ignore = ShellCommand(rule.command).objection(values);
    }
    return !findings.failed;
}

bool read_options(std::string_view text) {
    Findings findings;
    Options(processor_named("wsg")).read(text, "wsg", findings);
    return findings.problems.empty();
}

Target ini() {
    return {{test::read_file(LARDER_SOURCE_DIR "/samples/badge/assets.conf"), read_config},
            {"[.x]\noutExt = y\nexec = sh -c \"cat '%i' $(echo `%f`)\" > %o # %a%b%%\n", read_config},
            {"\xEF\xBB\xBF; options\r\n[wsg]\r\ndither = yes\r\n", read_options}};
}

// Lends a processor one input, and drops what it writes.
struct Processing : larder_process_cx {
    Bytes input;
    std::string name;
    Asset<> decoded;
    Asset<Text> text;

    static larder_status read_input(larder_process_cx* cx, larder_read_flags flags, larder_bytes* out) {
        auto& self = *static_cast<Processing*>(cx);
        *out = {self.input.data(), self.input.size()};
        if ((flags & LARDER_READ_TEXT) == 0) {
            return LARDER_OK;
        }
        const auto result = decode_bytes<Text>(host(), self.name, self.input);
        if (result) {
            self.text = result.value();
            *out = {reinterpret_cast<const std::uint8_t*>(self.text->text.data), self.text->text.size};
        }
        return self.pass_on(result);
    }

    static larder_status decode_input(larder_process_cx* cx, const larder_type* kind, const void** out) {
        auto& self = *static_cast<Processing*>(cx);
        const auto result = decode_bytes(host(), self.name, self.input, {.kind = view(kind->name)});
        self.decoded = result ? result.value() : Asset<>();
        *out = self.decoded.get();
        return self.pass_on(result);
    }

    larder_status pass_on(const Result<>& result) const {
        for (const Problem& problem : result.problems()) {
            reporter->report(reporter, &problem);
        }
        return result.status();
    }
};

Way processing(const char* function, const char* name, std::string seed, const char* options = "") {
    return {std::move(seed), [=](std::string_view bytes) {
                const larder_processor& processor = processor_named(function);
                Findings findings;
                std::optional<Options> set;
                if (processor.options != nullptr) {
                    set.emplace(processor).read(options, function, findings);
                }
                detail::Collector collector;
                Processing cx{
                    {.struct_size = sizeof(larder_process_cx),
                     .path = str(name),
                     .options = set ? set->value() : nullptr,
                     .reporter = &collector,
                     .read = Processing::read_input,
                     .decode = Processing::decode_input,
                     .write = [](larder_process_cx*, larder_bytes) -> larder_status { return LARDER_OK; }},
                    test::bytes_of(bytes),
                    name};
                const larder_status status = processor.process(processor.self, &cx);
                return accepted({status, std::move(collector.problems)});
            }};
}

// A TGA file has no checksum, so each change to it is a change to the picture.
std::string picture(std::uint8_t width, std::uint8_t height, std::string_view cells) {
    std::string file{
        0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, static_cast<char>(width), 0, static_cast<char>(height), 0, 32, 40};
    for (const char cell : cells) {
        file += std::string(3, cell == '#' ? '\0' : '\xFF') + '\xFF';
    }
    return file;
}

Target swadge() {
    const std::string squares = picture(2, 2, "#..#");
    return {
        processing("chart", "a.chart", "[Song]\n{\n}\n[ExpertSingle]\n{\n  192 = N 2 96\n  384 = S 2 0\n}\n"),
        processing("sudoku", "a.sdk", "# easy\n12X0" + std::string(77, '.')),
        processing("text", "a.txt", "one\r\ntwo \xC3\xA9\n"),
        processing("json", "a.json", R"({"a": [1, 2.5e3, "\u00e9", null]})"),
        processing("heatshrink", "a.raw", "abcabcabcabcabc"),
        processing("wsg", "a.tga", squares),
        processing("wsg", "a.tga", squares, "[wsg]\ndither = yes"),
        processing("gs", "a.tga", picture(12, 6, std::string(72, '#'))),
        processing("font", "a.tga",
                   picture(5, 4,
                           "#..#."
                           "##.#."
                           "....."
                           "##.#.")),
        decoding({"a.wsg"}),
        decoding({.path = "a.font", .kind = "larder.font"})};
}

const Register registered[] = {{"ini", ini}, {"swadge", swadge}};

} // namespace
} // namespace larder::fuzz
