#include "cook/product.hpp"

#include "cook/fault.hpp"
#include "cook/shelf.hpp"
#include "shared/mishap.hpp"

#include <deque>
#include <map>

namespace larder::cook {
namespace {

// A larger input is not read whole unless its step asks for that.
constexpr std::uint64_t small_input = std::uint64_t{1} << 20U;

class StepWork final : public Work {
public:
    StepWork(const Step& step, Inputs& inputs, const ScratchFolder& scratch)
        : step_(step), inputs_(inputs), scratch_(scratch), file_(inputs.find(step.input)) {
        if (file_ == nullptr) {
            throw Fault("missing-file", {}, "the plan names an input that the tree does not have");
        }
        if (file_->stamp.size <= small_input) {
            StepWork::input();
        }
        note(LARDER_INPUT_FILE, step.input);
    }

    Bytes input() override { return wire::bytes(input_ ? *input_ : input_.emplace(inputs_.read(*file_))); }

    std::optional<Bytes> read(std::string_view path) override {
        const TreeFile* file = inputs_.find(path);
        const auto bytes = file != nullptr ? std::optional(keep(inputs_.read(*file))) : std::nullopt;
        note(LARDER_INPUT_FILE, path);
        if (file != nullptr) {
            read_.push_back(file);
        }
        return bytes;
    }

    std::optional<Bytes> read_rebuilt(std::string_view path) override {
        auto bytes = inputs_.read_afresh(path, found_[{LARDER_INPUT_FILE, std::string(path)}] = {});
        return bytes ? std::optional(keep(std::move(*bytes))) : std::nullopt;
    }

    const Content& content() override { return inputs_.content(); }

    void depend_on(const std::vector<Input>& looked_up) override {
        for (const Input& each : looked_up) {
            if (each.type != LARDER_INPUT_KIND) { // which a recipe's key covers
                note(each.type, each.path);
            }
        }
    }

    void write(Bytes bytes) override { product_.bytes += wire::chars(bytes); }
    void copy_input() override { product_.copy_of = file_; }

    std::filesystem::path output_file() override {
        if (written_at_.empty()) {
            written_at_ = os::join_path(scratch_(), step_.output.substr(step_.output.rfind('/') + 1));
        }
        return os::os_path(written_at_);
    }

    void lend_inputs() override { lent_ = true; }

    // A file of the tree is named by its path there, so that the problem holds wherever the tree lies.
    void report(const Problem& reported) override {
        Problem problem = reported;
        std::string_view file = view(problem.file);
        for (const std::string& prefix :
             {os::with_slash(std::string(Inputs::layer_name)), os::with_slash(inputs_.shown(""))}) {
            file.remove_prefix(file.starts_with(prefix) ? prefix.size() : 0);
        }
        problem.file = str(file.empty() ? step_.input : file);
        problem.severity =
            is_mishap(view(problem.code)) ? larder_severity{LARDER_SEVERITY_ERROR} : problem.severity;
        problems.add(problem);
    }

    Product finish() {
        if (lent_ && step_.recipe->cached) { // the program read them at some time after they were hashed
            confirm_unchanged(inputs_.shown(file_->path), file_->stamp);
            for (const TreeFile* file : read_) {
                confirm_unchanged(inputs_.shown(file->path), file->stamp);
            }
        }
        if (!written_at_.empty()) {
            const auto file = disk::File::find(written_at_);
            product_.bytes = file ? file->read_all(file->stamp().size)
                                  : throw Fault("no-output", {}, "the command succeeded, but wrote no output");
            disk::remove_file(written_at_);
        }
        if (product_.copy_of != nullptr && input_) {
            product_.bytes = std::move(*input_);
        }
        wire::Writer lookups;
        for (const auto& [what, found] : found_) {
            Lookup{what.first, what.second, found}.write(lookups);
        }
        product_.lookups = std::move(lookups.written);
        product_.digest = product_.copy_of != nullptr ? inputs_.digest(*file_) : wire::digest(product_.bytes);
        return std::move(product_);
    }

    Problems problems;

private:
    Bytes keep(std::string bytes) { return wire::bytes(kept_.emplace_back(std::move(bytes))); }

    void note(larder_input_type type, std::string_view path) {
        if (const auto [at, added] = found_.try_emplace({type, std::string(path)}); added) {
            at->second = inputs_.look_up(type, path);
        }
    }

    const Step& step_;
    Inputs& inputs_;
    const ScratchFolder& scratch_;
    const TreeFile* file_;
    std::optional<std::string> input_;
    std::vector<const TreeFile*> read_;
    bool lent_ = false;
    std::deque<std::string> kept_;
    std::map<std::pair<larder_input_type, std::string>, wire::Digest> found_;
    std::string written_at_;
    Product product_;
};

std::optional<Product> make(const Step& step, StepWork& work, Kitchen& kitchen) {
    std::vector<std::pair<Shelf*, std::string>> misses; // with the key under which each takes the result
    const auto keep = [&](const Product& product) {
        for (const auto& [shelf, key] : misses) {
            shelf->keep(key, product, work.problems);
        }
    };
    for (Shelf* shelf : kitchen.shelves) {
        if (step.recipe->cached && shelf->is_open()) {
            std::string key;
            if (std::optional<Product> product = shelf->fetch(step, key, work.problems)) {
                keep(*product);
                return product;
            }
            misses.emplace_back(shelf, std::move(key));
        }
    }
    kitchen.cooks.run([&] { step.recipe->produce(step, work); });
    if (has_errors(work.problems)) {
        return std::nullopt;
    }
    Product product = work.finish();
    keep(product);
    return product;
}

} // namespace

std::optional<Product> produce(const Step& step, Kitchen& kitchen, Problems& problems) {
    Inputs& inputs = kitchen.inputs;
    std::optional<StepWork> work;
    std::optional<Product> product;
    Problems thrown;
    attempt(thrown, inputs.shown(step.input),
            [&] { product = make(step, work.emplace(step, inputs, kitchen.scratch), kitchen); });
    if (work) {
        for (Problem each : work->problems) {
            const std::string shown = inputs.shown(view(each.file));
            each.file = inputs.find(view(each.file)) != nullptr ? str(shown) : each.file;
            problems.add(each);
        }
    }
    problems.append(thrown);
    return product;
}

} // namespace larder::cook
