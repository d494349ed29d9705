// Where planners meet the engine. A planner turns the input tree into steps. The engine decides which of them
// must run, runs them on many threads, and alone touches the output folder.
//
// A path in a string is relative to its folder, with `/` between its parts, and spelled as on disk.
#pragma once

#include <larder/larder.hpp>

#include <functional>

namespace larder::cook {

/// What changes whenever a file does, and can be had without reading it.
struct Stamp {
    std::uint64_t size = 0;
    std::int64_t modified = 0; ///< nanoseconds since 1970
    std::int64_t changed = 0;  ///< likewise; unlike `modified`, it cannot be set back
    std::uint64_t inode = 0;

    bool operator==(const Stamp&) const = default;
};

struct TreeFile {
    std::string path;
    Stamp stamp; ///< zero for what cannot be read, such as a dangling link: a step that reads it fails
};

/// The input folder as the engine walked it: through links, with hidden entries, without any cook's outputs.
struct Tree {
    std::filesystem::path root;  ///< as it was given
    std::vector<TreeFile> files; ///< sorted by path
};

/// One run of one step, on one thread. Whatever is looked up through it, a miss too, becomes an input of the
/// step: when that changes, the step runs again.
class Work {
public:
    virtual ~Work() = default;

    /// The step's own input. It lasts as long as this.
    virtual Bytes input() = 0;
    /// Another file of the tree, if it is there. It lasts as long as this.
    virtual std::optional<Bytes> read(std::string_view path) = 0;
    /// The same for a file that the step may just have written into the tree, such as a compiled sibling. Only
    /// for a recipe that is not cached.
    virtual std::optional<Bytes> read_rebuilt(std::string_view path) = 0;

    /// The tree, mounted. Pass whatever is decoded from it to `depend_on`.
    virtual const Content& content() = 0;
    virtual void depend_on(const std::vector<Input>& inputs) = 0;

    /// Appends to the output.
    virtual void write(Bytes bytes) = 0;
    /// In place of `write`: the output is the input, however large.
    virtual void copy_input() = 0;
    /// In place of `write`: where a command is to put the output. It has the output's file name, in an empty
    /// folder. The step fails if nothing is there afterwards.
    virtual std::filesystem::path output_file() = 0;
    /// Says that a program reads the step's inputs for itself. If they change meanwhile, no cache gets the
    /// result.
    virtual void lend_inputs() = 0;

    /// An error fails the step. A problem without a file is the input's.
    virtual void report(const Problem& problem) = 0;

    void fail(std::string_view code, std::string_view message) {
        report({.struct_size = sizeof(Problem), .code = str(code), .message = str(message)});
    }

    /// Reports a call's problems, and tells whether it worked.
    bool accept(const Result<>& result) {
        for (const Problem& problem : result.problems()) {
            report(problem);
        }
        return static_cast<bool>(result);
    }
};

struct Step;

/// How outputs are made. Many steps share one.
struct Recipe {
    /// All that decides an output, apart from the step's two paths and what it looks up: the rule, its options,
    /// the processor's revision.
    std::string key;
    /// False where a cache would save nothing, as for a copy, or where the key is not all that decides.
    bool cached = true;
    /// Called from many threads at once. An exception, also one from `Work`, fails the step.
    std::function<void(const Step&, Work&)> produce;
    /// What went into the key from outside the tree.
    std::vector<std::filesystem::path> outside_files;
};

struct Step {
    std::string input;
    std::string output;
    std::shared_ptr<const Recipe> recipe;
};

/// In any order. Steps may share an output, which is an error naming them unless they give the same bytes.
/// A step that fails leaves no output, not even an earlier one.
using Plan = std::vector<Step>;

/// Called before every run, so it should read no file of the tree: the steps do that. If it fails, nothing is
/// touched.
using Planner = std::function<Result<Plan>(const Tree&)>;

/// The plan of a config file's rules. `output` is the output folder as it was given.
Result<Plan> plan_from_rules(const Host& host, const std::filesystem::path& config, const Tree& tree,
                             const std::filesystem::path& output);

/// What of a host decides how files decode and encode, for the key of a recipe that does either.
std::string decoding_key(const Host& host);

} // namespace larder::cook
