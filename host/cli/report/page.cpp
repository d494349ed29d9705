#include "report/page.hpp"

#include "report_file.hpp"

#include <fstream>

namespace larder::cli::report {
namespace {

std::vector<JsonText> list_of(const auto& numbers) {
    return {numbers.begin(), numbers.end()};
}

JsonText to_json(const Version& version) {
    const Preview& preview = version.preview;
    JsonText::Members members = {
        {"path", version.file->path}, {"layer", version.layer}, {"size", version.file->size}};
    const auto add_if = [&](bool wanted, std::string_view key, const auto& value) {
        if (wanted) {
            members.emplace_back(key, value);
        }
    };
    std::vector<JsonText> facts;
    for (const auto& [name, value] : preview.facts) {
        if (!value.empty()) {
            facts.emplace_back(std::vector<JsonText>{name, value});
        }
    }
    const auto microseconds = static_cast<std::uint64_t>(preview.time / std::chrono::microseconds(1));
    add_if(!preview.kind.empty(), "kind", preview.kind);
    add_if(!preview.format.empty(), "format", preview.format);
    add_if(preview.memory > 0, "memory", preview.memory);
    add_if(preview.memory > 0, "microseconds", microseconds);
    add_if(version.failed, "failed", JsonText::boolean(true));
    add_if(version.identical, "identical", JsonText::boolean(true));
    add_if(!preview.caption.empty(), "caption", preview.caption);
    add_if(!preview.note.empty(), "note", preview.note);
    add_if(!facts.empty(), "facts", facts);
    add_if(!version.uses.empty(), "uses", list_of(version.uses));
    members.insert(members.end(), preview.drawing.begin(), preview.drawing.end());
    return JsonText::object(members);
}

// Without a `<`, nothing can end the element that holds the data, or start a comment in it.
void write_list(std::string_view key, const auto& items, const auto& convert, std::ostream& out) {
    out << ",\n\"" << key << "\":[";
    for (const char* separator = "\n"; const auto& item : items) {
        out << std::exchange(separator, ",\n");
        const JsonText& json = convert(item);
        std::string_view rest = json.text();
        for (std::size_t at = 0; (at = rest.find('<')) != std::string_view::npos; rest.remove_prefix(at + 1)) {
            out << rest.substr(0, at) << "\\u003c";
        }
        out << rest;
    }
    out << ']';
}

void write_data(const Findings& findings, std::ostream& out) {
    out << "{\"topmost\":" << std::to_string(findings.listing.size());
    write_list("layers", findings.layers, [](const NamedLayer& layer) { return layer.name; }, out);
    write_list("problems", findings.problems, std::identity(), out);
    write_list("overrides", findings.overrides, [](const auto& pile) { return list_of(pile); }, out);
    write_list("versions", findings.versions, to_json, out);
    out << '}';
}

} // namespace

// In page.html, `{{data}}` stands for the findings and any other `{{name}}` for that file.
void write_page(const Findings& findings, std::ostream& out) {
    std::string_view rest = report_file("page.html");
    for (std::size_t open = 0; (open = rest.find("{{")) != std::string_view::npos;) {
        const std::size_t close = rest.find("}}", open);
        const std::string_view name = rest.substr(open + 2, close - open - 2);
        out << rest.substr(0, open);
        if (name == "data") {
            write_data(findings, out);
        } else {
            out << report_file(name);
        }
        rest.remove_prefix(close + 2);
    }
    out << rest;
}

bool is_page(const std::filesystem::path& path) {
    const std::string_view page = report_file("page.html");
    const std::string_view signature = page.substr(0, page.find("-->"));
    std::string start(signature.size(), '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return start == signature;
}

} // namespace larder::cli::report
