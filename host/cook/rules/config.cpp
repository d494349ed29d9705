#include "cook/rules/config.hpp"

#include "shared/letter_case.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>

namespace larder::cook::rules {
namespace {

// Every file is tried against each rule, and each rule against those before it.
constexpr std::size_t most_rules = 4096;

// As a stream, so that it can be a pipe.
std::string read_config(const std::filesystem::path& config, Findings& findings) {
    std::ifstream file(config, std::ios::binary);
    std::string text;
    for (std::array<char, 4096> piece; file && text.size() <= largest_ini;) {
        file.read(piece.data(), piece.size());
        text.append(piece.data(), static_cast<std::size_t>(file.gcount()));
    }
    if (!file && !file.eof()) {
        findings.error(0, "io", "cannot read this config file: " + std::generic_category().message(errno));
    }
    return text;
}

std::string extension_from(std::string_view text, std::uint32_t line, Findings& findings) {
    const std::string_view extension = text.substr(std::min(text.find_first_not_of('.'), text.size()));
    if (extension.empty() || extension.find_first_of("/\\\n") != std::string_view::npos ||
        extension.starts_with(' ') || extension.ends_with(' ')) {
        findings.error(
            line, "bad-rule",
            fmt::format("'{}' is no extension: it is empty, has a slash or has blanks around it", text));
    }
    return std::string(extension);
}

void apply(const Pair& pair, const std::vector<std::string_view>& functions, Rule& rule, Findings& findings) {
    const std::string key = ascii_lower(pair.key);
    if (key == "inext") {
        rule.in_extension = extension_from(pair.value, pair.line, findings);
    } else if (key == "outext") {
        rule.out_extension = extension_from(pair.value, pair.line, findings);
    } else if (key == "func") {
        rule.function = pair.value;
        rule.command.clear();
        if (std::ranges::count(functions, pair.value) == 0) {
            findings.error(pair.line, "bad-rule",
                           fmt::format("unknown func '{}'{}", pair.value, suggestion(pair.value, functions)));
        }
    } else if (key == "exec") {
        rule.command = pair.value;
        rule.function.clear();
    } else if (key == "depends") {
        rule.depends.push_back(pair.value);
    } else if (key == "keeptree") {
        const std::optional<bool> keep = parse_bool(pair.value);
        rule.keep_tree = keep.value_or(false);
        if (!keep) {
            findings.error(pair.line, "bad-rule", fmt::format("keepTree is yes or no, not '{}'", pair.value));
        }
    } else if (key == "kind") {
        rule.kind = pair.value;
    } else if (key == "settings") {
        rule.settings = pair.value;
    } else {
        const std::vector<std::string_view> keys = {"inExt",   "outExt",   "func", "exec",
                                                    "depends", "keepTree", "kind", "settings"};
        findings.warn(pair.line, "unknown-key",
                      fmt::format("unknown key '{}'{}", pair.key, suggestion(pair.key, keys)));
    }
}

Rule rule_from(const Section& section, const std::vector<std::string_view>& functions, Findings& findings) {
    Rule rule{.line = section.line};
    for (const Pair& pair : section.pairs) {
        apply(pair, functions, rule, findings);
    }
    const auto refuse = [&](std::string_view fault) {
        findings.error(section.line, "bad-rule", fmt::format("the rule [{}] {}", section.name, fault));
    };
    if (rule.in_extension.empty()) {
        rule.in_extension = extension_from(section.name, section.line, findings);
    }
    if (rule.out_extension.empty()) {
        refuse("has no outExt");
    }
    if (rule.function.empty() && rule.command.empty()) {
        refuse("has neither func nor exec");
    }
    if (rule.function != convert_function && !(rule.kind.empty() && rule.settings.empty())) {
        refuse("has kind or settings, which only `func = convert` takes");
    }
    if (rule.command.empty() && !rule.depends.empty()) {
        refuse("has depends, which only exec takes");
    }
    return rule;
}

void warn_if_shadowed(const Rule& rule, const std::vector<Rule>& earlier, Findings& findings) {
    const std::string suffix = '.' + rule.in_extension;
    const auto first = std::ranges::find_if(earlier, [&](const Rule& other) { return other.matches(suffix); });
    if (first != earlier.end()) {
        findings.warn(
            rule.line, "shadowed-rule",
            fmt::format("the rule for .{} on line {} takes all of this rule's files; put this one first",
                        first->in_extension, first->line));
    }
}

} // namespace

bool Rule::matches(std::string_view path) const {
    return path.size() > in_extension.size() && path.ends_with(in_extension) &&
           path[path.size() - in_extension.size() - 1] == '.';
}

std::string Rule::with_extension(std::string_view path, std::string_view extension) const {
    return std::string(path.substr(0, path.size() - in_extension.size())).append(extension);
}

std::string Rule::output_of(std::string_view path) const {
    return with_extension(keep_tree ? path : name_of(path), out_extension);
}

std::vector<Rule> read_rules(const std::filesystem::path& config,
                             const std::vector<std::string_view>& functions, Findings& findings) {
    std::vector<Rule> rules;
    try {
        for (const Section& section : parse_ini(read_config(config, findings))) {
            if (rules.size() == most_rules) {
                throw IniError{section.line, fmt::format("a config may have at most {} rules", most_rules)};
            }
            Rule rule = rule_from(section, functions, findings);
            warn_if_shadowed(rule, rules, findings);
            rules.push_back(std::move(rule));
        }
    } catch (const IniError& error) {
        findings.error(error.line, "parse", error.message);
    }
    if (rules.empty() && !findings.failed) {
        findings.error(0, "bad-rule", "the config has no rules");
    }
    return rules;
}

} // namespace larder::cook::rules
