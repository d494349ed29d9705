// The only file that includes CLI11, which is slow to compile.
#include "command_line.hpp"

#include "options.hpp"
#include "text.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

namespace larder::cli {
namespace {

constexpr std::string_view overview_examples =
    R"(  larder check game.zip mods/winter      Decode everything, and report what is broken
  larder ls game.zip mods/winter         See what the mod overrides
  larder show hero -m game.zip --kind larder.image
  larder check --help                    More about one command
)";

// Reads the options of the program, or of one command. CLI11 is not told of operands, because it would take
// a mod called "[v2] Winter [HD]" for a list.
class Parser {
public:
    using TakeOperand = std::function<void(const std::string&)>;

    Parser(Arguments& arguments, TakeOperand take_operand)
        : arguments_(arguments), take_operand_(std::move(take_operand)) {
        app_.allow_extras()->allow_windows_style_options(false)->set_help_flag();
    }

    void add(const std::vector<Option>& options, const std::string& heading) {
        for (const Option& option : options) {
            const auto take = [this, &option](const std::string& value) {
                take_operands(); // sources stack in the order typed, however each is given
                try {
                    option.take(arguments_, value);
                } catch (const UsageError& error) {
                    throw UsageError(fmt::format("{}: {}", option.names, error.what()));
                }
            };
            const std::string names(option.names);
            CLI::Option* added = option.value.empty() ? app_.add_flag_callback(names, [take] { take({}); })
                                                      : app_.add_option_function<std::string>(names, take);
            added->description(std::string(option.help))->type_name(std::string(option.value));
            added->group(heading)->trigger_on_parse();
        }
    }

    CLI::App& app() { return app_; }

    void parse(std::vector<std::string> words) {
        std::ranges::reverse(words); // as CLI11 wants them
        try {
            app_.parse(words);
        } catch (const CLI::ParseError& error) {
            throw UsageError(error.what());
        }
        take_operands();
    }

    std::string help() const {
        CLI::Formatter formatter;
        formatter.column_width(26);
        return CLI::detail::find_and_replace(formatter.make_groups(&app_, CLI::AppFormatMode::Normal), "\n\n\n",
                                             "\n\n");
    }

private:
    void take_operands() {
        for (const std::vector<std::string> words = app_.remaining(); taken_ < words.size(); ++taken_) {
            const std::string& word = words[taken_];
            if (only_operands_ || word.size() < 2 || word.front() != '-') {
                only_operands_ |= app_.get_prefix_command();
                take_operand_(word);
            } else if (word == "--") {
                only_operands_ = true;
            } else {
                throw UsageError(unknown("option", word.substr(0, word.find('=')), option_names()));
            }
        }
    }

    std::vector<std::string> option_names() const {
        std::vector<std::string> names = {"--help"};
        for (const CLI::Option* option : app_.get_options()) {
            names.push_back(option->get_name());
        }
        return names;
    }

    CLI::App app_;
    Arguments& arguments_;
    TakeOperand take_operand_;
    std::size_t taken_ = 0;
    bool only_operands_ = false;
};

std::string usage(const Command& command) {
    return fmt::format("larder {}{}{}{} [OPTION]...", command.name, command.takes_sources ? " SOURCE..." : "",
                       command.operands.empty() ? "" : " ", fmt::join(command.operands, " "));
}

std::string overview(const std::vector<Command>& commands, const Parser& parser) {
    std::string text = "Checks, inspects and converts a game's assets, with its mods on top.\n\n"
                       "Usage: larder COMMAND [ARGUMENT]... [OPTION]...\n\nCommands:\n";
    for (const Command& command : commands) {
        text += fmt::format("  {:<14}{}\n", command.name, command.summary);
    }
    return fmt::format(
        "{}{}\nExamples:\n{}\nExit status: 0 fine (warnings allowed), 1 errors found, 2 wrong usage.\n", text,
        parser.help(), overview_examples);
}

// Takes the command's name off the front of `words`.
const Command& take_command(const std::vector<Command>& commands, std::vector<std::string>& words) {
    std::string name = words.front();
    words.erase(words.begin());
    std::vector<std::string> names;
    std::vector<std::string> second_words;
    for (const Command& command : commands) {
        if (names.emplace_back(command.name).starts_with(name + ' ')) {
            second_words.emplace_back(command.name.substr(name.size() + 1));
        }
    }
    if (!second_words.empty()) {
        if (words.empty()) {
            throw UsageError(fmt::format("'{}' needs one of: {}", name, fmt::join(second_words, ", ")));
        }
        name += ' ' + words.front();
        words.erase(words.begin());
    }
    const auto found = std::ranges::find(commands, name, &Command::name);
    return found != commands.end() ? *found : throw UsageError(unknown("command", name, names));
}

bool asks_for(const std::vector<std::string>& words, std::string_view flag) {
    const auto end = std::ranges::find(words, "--");
    return std::find(words.begin(), end, flag) != end;
}

void require_operands(const Command& command, const Arguments& arguments) {
    const std::size_t wanted = command.operands.size();
    const std::size_t given = arguments.operands.size();
    if (given > wanted) {
        throw UsageError(fmt::format("unexpected '{}'; usage: {}", arguments.operands[wanted], usage(command)));
    }
    const bool lacks_one = given < wanted && !command.operands[given].starts_with('[');
    if (lacks_one || (command.takes_sources && arguments.sources.empty())) {
        throw UsageError(fmt::format("{} is missing; usage: {}", lacks_one ? command.operands[given] : "SOURCE",
                                     usage(command)));
    }
}

} // namespace

Invocation parse_command_line(const std::vector<Command>& commands, std::vector<std::string> words) {
    Arguments arguments{.words = words};
    if (asks_for(words, "--version")) {
        return {.reply = "larder " LARDER_VERSION "\n"};
    }
    bool wants_help = asks_for(words, "--help") || asks_for(words, "-h");
    if (!words.empty() && words.front() == "help") {
        wants_help = true;
        words.erase(words.begin());
    }
    if (wants_help) {
        std::erase_if(words, [](const std::string& word) { return word == "--help" || word == "-h"; });
    }

    std::vector<std::string> rest;
    Parser program(arguments, [&](const std::string& word) { rest.push_back(word); });
    program.app().prefix_command();
    program.add(options::common, "Options of every command");
    program.parse(std::move(words));
    const auto is_under = [&](const Command& command) { return command.name.starts_with(rest.front() + ' '); };
    if (wants_help && (rest.empty() || (rest.size() == 1 && std::ranges::any_of(commands, is_under)))) {
        return {.reply = overview(commands, program)};
    }
    if (rest.empty()) {
        throw UsageError("COMMAND is missing; `larder --help` lists them");
    }

    const Command& command = take_command(commands, rest);
    Parser parser(arguments, [&](const std::string& word) {
        command.takes_sources ? arguments.sources.push_back({word}) : arguments.operands.push_back(word);
    });
    parser.add(command.options, "Options");
    parser.add(options::common, "Options of every command");
    if (wants_help) {
        return {.reply = fmt::format("{}.\n\nUsage: {}\n{}\nExamples:\n{}", command.summary, usage(command),
                                     parser.help(), command.examples)};
    }
    parser.parse(std::move(rest));
    require_operands(command, arguments);
    return {&command, std::move(arguments)};
}

} // namespace larder::cli
