// Processors for the cook's rules. <larder/processor.h> has the contracts.
// A call that fails has been reported, and throws to end the processor.
#pragma once

#include <larder/processor.h>
#include <larder/sdk/plugin.hpp>

#include <filesystem>

namespace larder::sdk {

class ProcessCx : public Reporter {
public:
    explicit ProcessCx(larder_process_cx* cx) : Reporter(cx->reporter), cx_(cx) {}

    std::string_view path() const { return view(cx_->path); }

    Bytes bytes() const { return read(0); }
    /// UTF-8 without a byte order mark, its lines ended by \n alone.
    std::string_view text() const { return as_text(read(LARDER_READ_TEXT)); }

    /// The text's lines, blank ones too, without their ends.
    std::vector<std::string_view> lines() const {
        std::vector<std::string_view> all;
        for (std::string_view rest = text(); !rest.empty();) {
            all.push_back(rest.substr(0, rest.find('\n')));
            rest.remove_prefix(std::min(all.back().size() + 1, rest.size()));
        }
        return all;
    }

    Stream open() const {
        larder_stream stream{sizeof stream};
        stop_unless_ok(cx_->open(cx_, &stream));
        return Stream(stream);
    }

    template <class Kind>
    const Kind& decode() const {
        const void* asset = nullptr;
        stop_unless_ok(cx_->decode(cx_, &layout<Kind>, &asset));
        return *static_cast<const Kind*>(asset);
    }

    /// Each of these appends to the output.
    void write(Bytes bytes) const { stop_unless_ok(cx_->write(cx_, {bytes.data(), bytes.size()})); }
    void write(std::string_view text) const { write(as_bytes(text)); }
    void write_line(std::string_view line) const { write(std::string(line) + '\n'); }

    std::filesystem::path input_file() const { return os_path(view(cx_->input_folder)) / os_path(path()); }
    std::filesystem::path output_folder() const { return os_path(view(cx_->output_folder)); }

    void run(const std::vector<std::filesystem::path>& arguments,
             const std::filesystem::path& stdout_file = {}) const {
        std::vector<std::string> words(arguments.size());
        std::ranges::transform(arguments, words.begin(), utf8);
        const auto views = detail::strs({words.begin(), words.end()});
        stop_unless_ok(cx_->run(cx_, {views.data(), views.size()}, str(utf8(stdout_file))));
    }

    Bytes companion() const {
        larder_bytes bytes{};
        stop_unless_ok(cx_->read_companion(cx_, &bytes));
        return view(bytes);
    }

private:
    static std::filesystem::path os_path(std::string_view text) {
        return std::u8string(text.begin(), text.end());
    }
    static std::string utf8(const std::filesystem::path& file) {
        const std::u8string text = file.u8string();
        return {text.begin(), text.end()};
    }

    Bytes read(larder_read_flags flags) const {
        larder_bytes bytes{};
        stop_unless_ok(cx_->read(cx_, flags, &bytes));
        return view(bytes);
    }

    larder_process_cx* cx_;
};

namespace detail {

template <class... Options>
using Process = std::function<void(ProcessCx&, const Options&...)>;

} // namespace detail

/// `Options`, if there is one, is a described struct whose member initialisers are the defaults.
template <class... Options>
    requires(sizeof...(Options) <= 1)
struct Processor {
    std::string_view name;
    std::uint32_t revision = 0;
    std::string companion;
    detail::Process<Options...> process;
};

template <class... Options>
void add_processor(Registrar& registrar, Processor<Options...> described,
                   larder_verb verb = LARDER_VERB_REGISTER) {
    const auto call = [](void* self, larder_process_cx* raw) {
        ProcessCx cx(raw);
        return guard(raw->reporter, [&] {
            static_cast<Processor<Options...>*>(self)->process(cx,
                                                               *static_cast<const Options*>(raw->options)...);
        });
    };
    auto& self = registrar.own(std::move(described));
    auto& table = registrar.own(larder_processor{.struct_size = sizeof(larder_processor),
                                                 .revision = self.revision,
                                                 .companion = str(self.companion),
                                                 .self = &self,
                                                 .process = call});
    ((table.options = &layout<Options>, table.defaults = &registrar.own(Options{})), ...);
    const larder_service service{sizeof service, str(LARDER_CONTRACT_PROCESSOR), str(self.name), &table};
    stop_unless_ok(registrar.raw()->add_service(registrar.raw(), verb, &service));
}

} // namespace larder::sdk
