#include "cook/rules/processing.hpp"

#include "cook/program.hpp"
#include "cook/rules/options.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace larder::cook::rules {
namespace {

class Context : public larder_process_cx {
public:
    Context(const Site& site, const larder_processor& processor, const Step& step, Work& work,
            const void* chosen)
        : larder_process_cx{.struct_size = sizeof(larder_process_cx),
                            .path = str(step.input),
                            .options = chosen,
                            .reporter = &collector_,
                            .read = call<&Context::on_read>,
                            .open = call<&Context::on_open>,
                            .decode = call<&Context::on_decode>,
                            .write = call<&Context::on_write>,
                            .input_folder = str(site.absolute_input),
                            .output_folder = str(site.absolute_output),
                            .run = call<&Context::on_run>,
                            .read_companion = call<&Context::on_read_companion>},
          host_(site.host),
          processor_(processor),
          work_(work) {}

    void process(std::string_view name) {
        const larder_status status = processor_.process(processor_.self, this);
        if (thrown_) {
            std::rethrow_exception(thrown_);
        }
        bool explained = false;
        for (Problem problem : collector_.problems) {
            explained |= problem.severity == LARDER_SEVERITY_ERROR;
            problem.file = view(problem.file) == view(path) ? larder_str{} : problem.file;
            work_.report(problem);
        }
        if (status != LARDER_OK && !explained) {
            work_.fail("plugin", status == LARDER_OUT_OF_MEMORY
                                     ? fmt::format("the processor '{}' ran out of memory", name)
                                     : fmt::format("the processor '{}' failed without saying why", name));
        }
    }

private:
    // What the engine throws is carried round the plugin.
    template <auto Method, class... Arguments>
    static larder_status LARDER_CALL call(larder_process_cx* cx, Arguments... arguments) noexcept {
        auto& self = *static_cast<Context*>(cx);
        try {
            return (self.*Method)(arguments...);
        } catch (...) {
            self.thrown_ = std::current_exception();
            return LARDER_FAILED;
        }
    }

    larder_status fail(std::string_view code, std::string_view message) {
        collector_.problems.add({.struct_size = sizeof(Problem), .code = str(code), .message = str(message)});
        return LARDER_FAILED;
    }

    larder_bytes input() { return {work_.input().data(), work_.input().size()}; }

    larder_status on_read(larder_read_flags flags, larder_bytes* out) {
        if ((flags & LARDER_READ_TEXT) == 0) {
            *out = input();
            return LARDER_OK;
        }
        const void* decoded = nullptr;
        const larder_status status = on_decode(layout<Text>, &decoded);
        const larder_str text = status == LARDER_OK ? static_cast<const Text*>(decoded)->text : larder_str{};
        *out = {reinterpret_cast<const std::uint8_t*>(text.data), text.size};
        return status;
    }

    larder_status on_open(larder_stream* out) {
        out->size = input().count;
        out->self = const_cast<std::uint8_t*>(input().data);
        out->read = [](void* bytes, std::uint64_t offset, void* to, std::uint64_t count, larder_reporter*) {
            std::copy_n(static_cast<const std::uint8_t*>(bytes) + offset, count,
                        static_cast<std::uint8_t*>(to));
            return larder_status{LARDER_OK};
        };
        return LARDER_OK;
    }

    larder_status on_decode(const larder_type* kind, const void** out) {
        const larder_request request{.struct_size = sizeof request, .path = path, .layout = kind};
        larder_asset* asset = nullptr;
        const larder_status status =
            larder_decode_bytes(host_.raw(), &request, input(), &asset, collector_.problems.out());
        *out = decoded_.emplace_back(asset).get();
        return status;
    }

    larder_status on_write(larder_bytes bytes) {
        work_.write(view(bytes));
        return LARDER_OK;
    }

    larder_status on_run(larder_strs arguments, larder_str stdout_os_path) {
        std::vector<std::string> words;
        for (const larder_str argument : view(arguments)) {
            words.emplace_back(view(argument));
        }
        if (words.empty()) {
            return fail("plugin", "the processor named no program to run");
        }
        work_.lend_inputs();
        const std::string fault = run_program(words, std::string(view(stdout_os_path)));
        return fault.empty() ? larder_status{LARDER_OK}
                             : fail("command", fmt::format("{} {}", words.front(), fault));
    }

    larder_status on_read_companion(larder_bytes* out) {
        const std::string companion = std::string(view(path)).append(view(processor_.companion));
        const std::optional<Bytes> bytes = work_.read_rebuilt(companion);
        if (!bytes) {
            return fail("missing-file", fmt::format("there is no {} beside it", name_of(companion)));
        }
        *out = {bytes->data(), bytes->size()};
        return LARDER_OK;
    }

    const Host& host_;
    const larder_processor& processor_;
    Work& work_;
    detail::Collector collector_;
    std::vector<Asset<>> decoded_;
    std::exception_ptr thrown_;
};

} // namespace

void run_processor(const Site& site, const Rule& rule, const larder_processor& processor, const Step& step,
                   Work& work) {
    std::optional<Options> options;
    if (processor.options != nullptr) {
        options.emplace(processor);
        if (const std::optional<OptionsFile> file = find_options_file(rule, step.input, work)) {
            Findings findings{utf8(site.input / os_path(file->path))};
            options->read(file->text, rule.function, findings);
            work.accept({LARDER_OK, std::move(findings.problems)});
        }
    }
    Context(site, processor, step, work, options ? options->value() : nullptr).process(rule.function);
}

} // namespace larder::cook::rules
