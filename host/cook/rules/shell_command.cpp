#include "cook/rules/shell_command.hpp"

#include "shared/system_path.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

namespace larder::cook::rules {
namespace {

struct Variable {
    char letter;
    std::string_view name;
    std::string Placeholders::* value;
};

constexpr std::array<Variable, 5> variables = {{{'i', "LARDER_INPUT", &Placeholders::input},
                                                {'o', "LARDER_OUTPUT", &Placeholders::output},
                                                {'f', "LARDER_NAME", &Placeholders::name},
                                                {'a', "LARDER_IN_EXT", &Placeholders::in_extension},
                                                {'b', "LARDER_OUT_EXT", &Placeholders::out_extension}}};

bool is_in(char c, std::string_view set) {
    return set.find(c) != std::string_view::npos;
}

const Variable* placeholder_at(std::string_view text) {
    const auto found =
        std::ranges::find(variables, text.size() > 1 && text[0] == '%' ? text[1] : '\0', &Variable::letter);
    return found != variables.end() ? &*found : nullptr;
}

bool is_interpreter(std::string_view program) {
    program = program.substr(program.rfind('/') + 1);
    program = program.substr(0, program.find_first_of("0123456789."));
    return std::ranges::count(
               std::array{"sh", "bash", "dash", "ksh", "zsh", "python", "perl", "ruby", "node", "lua"},
               program) > 0;
}

// Follows a shell's quoting, a character at a time. A mistake here could split a name, but never run one.
class Quoting {
public:
    /// The quote that is open: ', " or none.
    char quote() const { return levels_.back().quote; }

    /// Whether this word is code for `eval`, `sh -c`, `perl -e` or the like.
    bool in_code() const {
        return std::ranges::any_of(levels_,
                                   [](const Level& level) { return level.evaluates || level.code_follows; });
    }

    void take(char c) {
        Level& level = levels_.back();
        const char before = std::exchange(before_, c);
        if (level.quote != '\0' && c == level.quote) {
            level.quote = '\0';
        } else if (level.quote == '\0' && is_in(c, "'\"")) {
            level.quote = c;
        } else if (level.quote == '\0' && level.closer != '\0' && c == level.closer) {
            levels_.pop_back();
        } else if (level.quote != '\'' && (c == '`' || (c == '(' && (level.quote == '\0' || before == '$')))) {
            levels_.push_back({.closer = c == '`' ? '`' : ')'});
        } else if (level.quote == '\0' && is_in(c, ";&|\n")) {
            level = {.closer = level.closer};
        } else if (level.quote == '\0' && is_in(c, " \t")) {
            end_word(level);
        } else {
            level.word.push_back(c);
        }
    }

    void take_literal() {
        before_ = '\0';
        levels_.back().word.push_back('_');
    }

private:
    // The whole command, or one within ( ), $( ) or backquotes.
    struct Level {
        char closer = '\0';
        char quote = '\0';
        std::string word;
        bool evaluates = false;
        bool interprets = false;
        bool code_follows = false;
    };

    static void end_word(Level& level) {
        if (const std::string word = std::exchange(level.word, {}); !word.empty()) {
            level.code_follows = level.interprets && word.starts_with('-') && !word.starts_with("--") &&
                                 (level.code_follows || is_in(word.back(), "ce"));
            level.interprets = is_interpreter(word) || (level.interprets && word.starts_with('-'));
            level.evaluates |= word == "eval";
        }
    }

    std::vector<Level> levels_{1};
    char before_ = '\0';
};

std::string reference_to(const Variable& variable, char quote) {
    std::string reference = fmt::format("${{{}}}", variable.name);
    switch (quote) {
    case '"': return reference;
    case '\'': return "'\"" + reference + "\"'";
    default: return '"' + reference + '"';
    }
}

bool is_plain(std::string_view name) {
    return std::ranges::all_of(name, [](char c) {
        return static_cast<unsigned char>(c) >= 0x80 || std::isalnum(c) != 0 || is_in(c, "_-+./:,=");
    });
}

} // namespace

ShellCommand::ShellCommand(std::string_view command) {
    Quoting quoting;
    while (!command.empty()) {
        std::size_t taken = 2;
        if (const Variable* variable = placeholder_at(command)) {
            script_ += reference_to(*variable, quoting.quote());
            in_code_.append(quoting.in_code() ? 1 : 0, variable->letter);
            quoting.take_literal();
        } else if (command.starts_with("%%")) {
            script_ += '%';
            quoting.take_literal();
        } else if (command.starts_with("\\%") && quoting.quote() != '\'') {
            // It must not escape what the placeholder becomes.
            script_ += quoting.quote() == '"' ? "\\\\" : "";
            taken = 1;
        } else if (command.starts_with('\\') && quoting.quote() != '\'') {
            script_ += command.substr(0, taken);
            quoting.take_literal();
        } else {
            script_ += command.front();
            quoting.take(command.front());
            taken = 1;
        }
        command.remove_prefix(std::min(taken, command.size()));
    }
}

std::string ShellCommand::objection(const Placeholders& values) const {
    for (const Variable& variable : variables) {
        if (is_in(variable.letter, in_code_) && !is_plain(values.*variable.value)) {
            return fmt::format(
                "the command puts %{} into the code of another interpreter, which would read '{}' "
                "as code too; pass it as an argument, or read the variable {} there",
                variable.letter, values.*variable.value, variable.name);
        }
    }
    return {};
}

// Windows leaves each program to split its own command line, and shells there differ over quotes and
// backslashes. The environment arrives unchanged.
std::string ShellCommand::run(const Placeholders& values) const {
    Environment environment;
    for (const Variable& variable : variables) {
        environment.emplace(variable.name, values.*variable.value);
    }
    if constexpr (os::is_windows) {
        environment.emplace("LARDER_COMMAND", script_);
    }
    return run_program({"sh", "-c", os::is_windows ? R"(eval "$LARDER_COMMAND")" : script_}, {},
                       std::move(environment));
}

} // namespace larder::cook::rules
