#include "decode/settings.hpp"

#include "base/memory.hpp"
#include "base/text.hpp"
#include "decode/find.hpp"
#include "decode/settings_paths.hpp"
#include "kinds/json.hpp"
#include "kinds/values.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

constexpr std::uint64_t max_settings_size = std::uint64_t{4} << 20U;

// Unity and Bevy leave `.meta` files of their own in asset packs.
bool is_another_tools(Bytes start) {
    std::string_view text(reinterpret_cast<const char*>(start.data()), start.size());
    text.remove_prefix(std::min(text.find_first_not_of("\xEF\xBB\xBF \t\r\n"), text.size()));
    return text.starts_with("fileFormatVersion:") || text.starts_with('(');
}

JsonDocument parse(Buffer text, const std::string& shown, const larder_limits& limits) {
    naming(shown, [&] { normalise_text(text); });
    JsonDocument document(std::move(text), shown, limits.max_nesting);
    if (document.root().tag != JsonNode::Tag::object) {
        throw Failure(
            {document.problem_at(document.root(), "parse",
                                 R"(settings are an object of sections, such as {"image": {"flip": true}})")});
    }
    return document;
}

std::optional<JsonDocument> read(const File& file, const larder_limits& limits) {
    Subject subject(file);
    const std::uint64_t cap = std::min(max_settings_size, limits.max_file_size);
    if (is_another_tools(subject.prefix(cap))) {
        return std::nullopt;
    }
    if (file.size > cap) {
        throw Failure(
            "too-big", subject.shown(),
            fmt::format("{} is over the cap of {} for a settings file", size_text(file.size), size_text(cap)));
    }
    return parse(Buffer(subject.whole(false, cap)), subject.shown(), limits);
}

const void* fill(const NamedOffer& offer, const JsonDocument& document, const JsonNode& node,
                 const larder_limits& limits, Arena& arena, Problems& problems) {
    const auto& section = std::get<larder_section>(offer.abi);
    void* value = clone(offer.layout->root(), section.defaults, arena);
    Problems found;
    from_json(document, node, offer.layout->root(), value, arena, found);
    if (found.empty() && section.validate != nullptr) {
        Reporter reporter({});
        larder_validate_cx cx{sizeof cx, &limits, &reporter};
        attempt_part(reporter.problems, {}, [&] {
            reporter.conclude(section.validate(section.self, &cx, value), "the section's check");
        });
        for (Problem& problem : reporter.problems) {
            found.push_back(document.problem_at(node, std::move(problem.code), std::move(problem.message)));
            found.back().severity = problem.severity;
        }
    }
    append(problems, std::move(found));
    return value;
}

void check_document(const JsonDocument& document, const Registry& registry, const larder_limits& limits,
                    Problems& problems) {
    document.report_repeats(document.root(), "section", problems);
    for (const JsonNode& node : document.root().children) {
        if (enough(problems)) {
            break;
        }
        if (const NamedOffer* offer = registry.find_named(LARDER_CONTRACT_SECTION, node.key)) {
            Budget budget(limits.max_decode_memory);
            Arena arena(default_allocator(), budget);
            fill(*offer, document, node, limits, arena, problems);
        } else {
            problems.push_back(document.problem_at(
                node, "unknown-name",
                fmt::format("no plugin has a section '{}'{}", node.key,
                            suggestion(node.key, registry.names(LARDER_CONTRACT_SECTION)))));
        }
    }
}

// The topmost `<stem>.meta`, whatever the case of its extension.
const File* settings_file(const Snapshot& files, std::string_view stem) {
    if (!files.may_have_stem(stem)) {
        return nullptr;
    }
    const File* best = nullptr;
    for (const File* file : files.with_stem(stem)) {
        if (equal_ignoring_ascii_case(extension_after(stem, *file), settings_extension) &&
            (best == nullptr || file->height() >= best->height())) {
            best = file;
        }
    }
    return best;
}

// Offers `take` the request's settings and then each settings file of `path`, until it returns true.
// Gives the file that it took.
template <class Take>
const File* search_settings(Job& job, std::string_view path, const Take& take) {
    if (job.request.settings && take(*job.request.settings)) {
        return nullptr;
    }
    SettingsPaths search(path);
    for (std::size_t step = 1; search.next(); ++step) {
        job.record_settings(path, step, [&] { return search.path(); });
        const File* file = settings_file(job.files(), search.stem());
        if (file == nullptr) {
            continue;
        }
        const auto parsed = [&] { return read(*file, job.limits()); };
        const auto taken = [&](const std::optional<JsonDocument>& document) {
            return document && take(*document);
        };
        // A folder's settings are read for every file under it, which would double the time of small ones.
        if (step > 1 && file->is_fixed() ? taken(*job.files().memo.of(file, file->size, parsed))
                                         : taken(parsed())) {
            return file;
        }
    }
    return nullptr;
}

std::string canonical(const JsonNode& node) {
    std::vector<std::string> children;
    children.reserve(node.children.size());
    for (const JsonNode& child : node.children) {
        children.push_back((node.tag == JsonNode::Tag::object ? json_quoted(child.key) + ':' : "") +
                           canonical(child));
    }
    switch (node.tag) {
    case JsonNode::Tag::object: std::ranges::sort(children); return '{' + joined(children) + '}';
    case JsonNode::Tag::array: return '[' + joined(children) + ']';
    case JsonNode::Tag::string: return json_quoted(node.text);
    case JsonNode::Tag::null: return "null";
    default: return node.text;
    }
}

const NamedOffer& section_for(const Registry& registry, const larder_type* layout) {
    require(layout != nullptr, "the section's layout is NULL");
    const std::string_view name = view(layout->name);
    const NamedOffer* offer = registry.find_named(LARDER_CONTRACT_SECTION, name);
    if (offer == nullptr) {
        throw Failure(
            "unknown-name", {},
            fmt::format("the format asks for the settings section '{}', which no plugin has registered", name));
    }
    if (!offer->layout->serves(layout)) {
        throw Failure("conflict", {},
                      fmt::format("the format and plugin '{}' lay out the section '{}' differently: {}",
                                  offer->plugin->id, name, *offer->layout->refusal(layout)));
    }
    return *offer;
}

} // namespace

JsonDocument parse_request_settings(std::string_view text, const Registry& registry,
                                    const larder_limits& limits) {
    JsonDocument document = parse(Buffer(text), "<request settings>", limits);
    Problems problems;
    check_document(document, registry, limits, problems);
    if (has_errors(problems)) {
        throw Failure(std::move(problems));
    }
    return document;
}

const void* find_settings(Job& job, std::string_view path, const larder_type* section, Arena& arena,
                          Problems& warnings) {
    const NamedOffer& offer = section_for(job.registry(), section);
    const void* value = nullptr;
    search_settings(job, path, [&](const JsonDocument& document) {
        Problems found;
        document.report_repeats(document.root(), "section", found);
        const JsonNode* node = document.root().member(offer.name);
        value = node != nullptr ? fill(offer, document, *node, job.limits(), arena, found) : nullptr;
        if (has_errors(found)) {
            throw Failure(std::move(found));
        }
        append(warnings, std::move(found));
        return value != nullptr;
    });
    return value != nullptr ? value : std::get<larder_section>(offer.abi).defaults;
}

std::string settings_text(Job& job, std::string_view path, std::string_view section) {
    std::string text;
    search_settings(job, path, [&](const JsonDocument& document) {
        const JsonNode* node = document.root().member(section);
        text = node != nullptr ? canonical(*node) : "";
        return node != nullptr;
    });
    return text == "{}" ? "" : text;
}

bool request_sets(const Request& request, std::string_view section) {
    return request.settings && request.settings->root().member(section) != nullptr;
}

std::string settings_origin(Job& job, std::string_view path, std::string_view section) {
    const File* file = search_settings(
        job, path, [&](const JsonDocument& document) { return document.root().member(section) != nullptr; });
    if (file != nullptr) {
        return file->shown();
    }
    return request_sets(job.request, section) ? "the request" : "a file without settings";
}

void check_settings_file(const Request& request, const File& file, Problems& problems) {
    const auto document = read(file, request.host.limits());
    if (!document) {
        return;
    }
    const std::string_view subject = file.path.substr(0, file.path.size() - settings_extension.size() - 1);
    if (is_settings_file(subject)) {
        problems.push_back(
            warning("unused-settings", file.shown(), "a settings file cannot have settings of its own"));
    } else if (name_of(subject) != folder_settings_stem && request.files->find(subject) == nullptr) {
        std::vector<const File*> namesakes = request.files->with_stem(subject);
        std::erase_if(namesakes, [](const File* other) { return is_settings_file(other->path); });
        std::string advice;
        if (!request.files->list(subject, true).empty()) {
            advice = fmt::format("; a folder's go in '{}/_folder.meta'", subject);
        } else if (!namesakes.empty()) {
            advice = fmt::format("; they take their file's whole name, as in '{}.meta'",
                                 std::ranges::max(namesakes, {}, &File::height)->path);
        } else {
            advice = request.files->hint(subject);
        }
        problems.push_back(warning("unused-settings", file.shown(),
                                   fmt::format("there is no file '{}' for these settings{}", subject, advice)));
    }
    check_document(*document, *request.registry, request.host.limits(), problems);
}

} // namespace larder::host
