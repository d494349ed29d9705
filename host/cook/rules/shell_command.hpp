// An exec rule's command. No name is ever written into it: each placeholder becomes a shell variable, quoted
// as its place needs.
#pragma once

#include "cook/program.hpp"

#include <string>
#include <string_view>

namespace larder::cook::rules {

/// What %i, %o, %f, %a and %b stand for.
struct Placeholders {
    std::string input;
    std::string output;
    std::string name;
    std::string in_extension;
    std::string out_extension;
};

class ShellCommand {
public:
    explicit ShellCommand(std::string_view command);

    /// Why the command must not be run with these values; empty if it may.
    std::string objection(const Placeholders& values) const;
    /// What went wrong, as for `run_program`.
    std::string run(const Placeholders& values) const;

private:
    std::string script_;
    std::string in_code_; // the letters of the placeholders that another interpreter reads as part of its code
};

} // namespace larder::cook::rules
