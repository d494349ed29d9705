#include "decode/encode.hpp"

#include "base/text.hpp"
#include "decode/find.hpp"
#include "decode/make.hpp"
#include "decode/settings.hpp"
#include "kinds/values.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

class EncodeContext : public larder_encode_cx {
public:
    EncodeContext(const Request& request, std::string_view file)
        : larder_encode_cx{sizeof(larder_encode_cx), &reporter_, on_write, on_settings},
          file_(file),
          reporter_(file),
          job_(request),
          scratch_(default_allocator(), job_.budget) {}

    Buffer run(const Format& format, const void* value, Problems& warnings) {
        const auto turn = job_.request.host.turn_of(format);
        reporter_.conclude(format.offer->abi.encode(format.offer->abi.self, this, value), format.offer->id);
        append(warnings, std::move(reporter_.problems));
        return Buffer(written_);
    }

    Arena& scratch() { return scratch_; }

private:
    static larder_status LARDER_CALL on_write(larder_encode_cx* cx, larder_bytes bytes) {
        auto& self = *static_cast<EncodeContext*>(cx);
        return attempt(self.reporter_.problems, self.file_, [&] {
            self.written_.insert(self.written_.end(), view(bytes).begin(), view(bytes).end());
        });
    }

    static larder_status LARDER_CALL on_settings(larder_encode_cx* cx, const larder_type* section,
                                                 const void** out) {
        auto& self = *static_cast<EncodeContext*>(cx);
        return attempt(self.reporter_.problems, self.file_, [&] {
            given(out) = find_settings(self.job_, {}, section, self.scratch_, self.reporter_.problems);
        });
    }

    std::string_view file_;
    Reporter reporter_;
    Job job_;
    Arena scratch_;
    std::vector<std::uint8_t> written_;
};

const Format& encoder_for(const Kind& kind, std::string_view path) {
    if (const Format* owner = kind.owner_of(path); owner != nullptr && owner->offer->abi.encode != nullptr) {
        return *owner;
    }
    std::vector<std::string_view> writable;
    for (const Format& format : kind.formats) {
        if (format.offer->abi.encode != nullptr) {
            writable.insert(writable.end(), format.offer->claims.begin(), format.offer->claims.end());
        }
    }
    throw Failure("no-format", {},
                  fmt::format("no format of {} writes {}; it can be written as: {}", kind.id(),
                              extension_phrase(path), writable.empty() ? "nothing" : joined(writable)));
}

} // namespace

Buffer encode(const Request& request, const void* value, Problems& warnings) {
    require(request.abi.layout != nullptr && value != nullptr, "encoding needs a layout and a value");
    const std::string_view path = view(request.abi.path);
    return naming(path, [&] {
        const Kind& kind = *request.kind;
        const Format& format = encoder_for(kind, path);
        EncodeContext cx(request, path);
        if (const Type& root = kind.layout->root();
            request.abi.layout->count < root.count) { // the fields that the caller lacks are zero
            void* whole = cx.scratch().allocate_zeroed(1, root.size, root.alignment);
            value = std::memcpy(whole, value, static_cast<std::size_t>(request.abi.layout->size));
        }
        verify(kind.layout->root(), value);
        validate(kind, value, request.host.limits(), path, warnings);
        return cx.run(format, value, warnings);
    });
}

} // namespace larder::host
