// Options files, and the typed options that a processor gets from them.
#pragma once

#include "cook/plan.hpp"
#include "cook/rules/config.hpp"

#include <larder/processor.h>

namespace larder::cook::rules {

struct OptionsFile {
    std::string path;
    std::string_view text;
};

/// The input's own, or else that of the nearest folder that has one.
std::optional<OptionsFile> find_options_file(const Rule& rule, std::string_view input, Work& work);

/// Whether an options file can set every field of a struct.
bool is_settable(const larder_type& options);

/// A processor's options struct. What is wrong in a file is a warning, and leaves the default.
class Options {
public:
    /// The defaults.
    explicit Options(const larder_processor& processor);

    void read(std::string_view text, std::string_view section_name, Findings& findings);

    const void* value() const { return value_.data(); }

private:
    void set(const Pair& pair, Findings& findings);

    const larder_type& type_;
    std::vector<std::uint64_t> value_; // aligned for any field
    std::vector<Section> sections_;    // which string options point into
};

} // namespace larder::cook::rules
