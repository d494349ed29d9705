// What a command is: data that names its options, and a function. Each has a file in commands/.
#pragma once

#include <larder/cook.h>

#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace larder::cli {

class Workspace;

/// Ends the program with exit status 2.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct SourceArgument {
    std::string path;
    bool is_list = false; ///< a text file that names sources
};

struct CookArguments {
    std::string input;
    std::string output;
    std::string config;
    std::string stamp;
    std::string cache;
    std::optional<std::uint64_t> cache_size;
    std::optional<larder_codec> codec;
    std::vector<std::string> keep_source;
    std::vector<std::string> copy;
    std::string remote_cache;
    std::string remote_ca;
    bool remote_read_only = false;
    std::optional<std::uint32_t> remote_timeout;
    std::string list;
    std::string work;
    std::uint32_t part = 0; ///< from 1
    std::uint32_t parts = 0;
    bool verbose = false;
    bool watch = false;
};

struct CheckArguments {
    std::vector<std::string> only;
    std::vector<std::string> lossy;
    std::optional<std::uint32_t> rounds;
    std::uint32_t timeout = 10; ///< in seconds
    std::optional<std::string> debug;
    std::optional<std::string> save;
};

/// What was typed.
struct Arguments {
    std::vector<std::string> words; ///< all of it, after the program's name
    std::vector<std::string> operands;
    std::vector<SourceArgument> sources; ///< bottom first
    bool ignore_case = false;
    bool follow_links = false;

    std::vector<std::string> plugins;
    bool isolate = false;
    std::uint32_t threads = 0;
    larder_limits limits{};
    std::map<std::string, std::uint64_t> caps; ///< by format

    std::string kind;
    std::string label;
    std::string settings;
    std::optional<std::string> raw;
    std::optional<std::string> list;
    std::optional<std::string> trace;
    std::string page;
    bool json = false;

    CookArguments cook;
    CheckArguments check; ///< of a plugin
    std::string language = "cpp";
};

struct Option {
    std::string_view names; ///< "-m,--mount"
    std::string_view value; ///< what the help calls its value; empty for a flag
    std::string_view help;
    /// Called each time that the option is given, in the order typed. May throw UsageError.
    void (*take)(Arguments& arguments, const std::string& value);
};

struct Command {
    std::string_view name;                  ///< one word or two
    std::vector<std::string_view> operands; ///< their names, in brackets if they may be left out
    bool takes_sources = false;             ///< one or more, in place of operands
    std::string_view summary;
    std::string_view examples;
    std::vector<Option> options;
    void (*run)(Workspace& workspace) = nullptr;
};

Command cat_command();
Command check_command();
Command convert_command();
Command cook_command();
Command formats_command();
Command ls_command();
Command pack_command();
Command plugin_check_command();
Command plugin_new_command();
Command report_command();
Command show_command();

} // namespace larder::cli
