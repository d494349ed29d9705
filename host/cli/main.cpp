#include "command_line.hpp"
#include "terminal.hpp"
#include "workspace.hpp"

#include <algorithm>

int main(int argc, char** argv) {
    using namespace larder::cli;
    std::vector<Command> commands = {
        check_command(), ls_command(),   cat_command(),     show_command(),       convert_command(),
        cook_command(),  pack_command(), formats_command(), plugin_new_command(), plugin_check_command()};
#ifdef LARDER_WITH_REPORT
    commands.insert(commands.begin() + 1, report_command());
#endif
    const std::vector<std::string> words = typed_words(argc, argv);

    // Until the words are understood, a guess: wrong usage is reported as JSON too.
    Output output(std::ranges::count(words, "--json") > 0);
    try {
        const Invocation invocation = parse_command_line(commands, words);
        output.use_json(invocation.arguments.json);
        if (invocation.command != nullptr) {
            Workspace workspace(invocation.arguments, output);
            invocation.command->run(workspace);
        }
        output.print(invocation.reply);
    } catch (const Stop&) { // NOLINT(bugprone-empty-catch): its problems have been reported
    } catch (const UsageError& error) {
        output.error(usage_code, {}, error.what());
    } catch (const std::exception& error) {
        output.error("internal", {}, error.what());
    }
    return output.finish();
}
