#include "isolate/layouts.hpp"

#include "shared/wire.hpp"

namespace larder::host::isolate {
namespace {

constexpr std::size_t longest_description = 64U << 10U;
constexpr std::size_t most_described = 1U << 20U;
constexpr std::uint64_t largest_root = 1U << 20U;
constexpr int max_depth = 64;

void write_type(const Type& type, wire::Writer& out) {
    out.number(type.tag).string(view(type.name)).number(type.size).number(type.alignment).number(type.count);
    for (const larder_field& field : type.field_list()) {
        out.string(view(field.name)).number(field.offset);
        write_type(Type::of(field), out);
    }
    for (const larder_enumerator& value : type.values()) {
        out.number(value.value).string(view(value.name));
    }
    if (type.element != nullptr) {
        write_type(type.element_type(), out);
    }
}

// Builds the structs that a plugin would have shown. Layout then proves them, as it does a plugin's.
class TypeReader {
public:
    explicit TypeReader(std::string_view description) : in_{description} {}

    const larder_type* read(int depth = 0) {
        wire::expect(depth < max_depth, "a layout nests too deeply");
        larder_type& type = types_.emplace_back(
            larder_type{sizeof type, u32(), str(in_.string()), in_.number(), in_.number(), in_.number()});
        if (type.tag == LARDER_TYPE_STRUCT) {
            auto& fields = fields_.emplace_back();
            while (fields.size() < type.count) {
                fields.push_back({sizeof(larder_field), str(in_.string()), in_.number(), read(depth + 1)});
            }
            type.fields = fields.data();
        } else if (type.tag == LARDER_TYPE_ENUM) {
            auto& values = enumerators_.emplace_back();
            while (values.size() < type.count) {
                values.push_back({sizeof(larder_enumerator), u32(), str(in_.string())});
            }
            type.enumerators = values.data();
        } else if (type.tag == LARDER_TYPE_SPAN || type.tag == LARDER_TYPE_ARRAY) {
            type.element = read(depth + 1);
        }
        return &type;
    }

private:
    std::uint32_t u32() { return static_cast<std::uint32_t>(in_.number(UINT32_MAX)); }

    wire::Reader in_;
    std::deque<larder_type> types_;
    std::deque<std::vector<larder_field>> fields_;
    std::deque<std::vector<larder_enumerator>> enumerators_;
};

} // namespace

std::string describe(const Layout& layout) {
    wire::Writer out;
    write_type(layout.root(), out);
    return std::move(out.written);
}

const Layout& LayoutShelf::find(std::string_view description) {
    const std::scoped_lock lock(mutex_);
    if (const auto known = layouts_.find(description); known != layouts_.end()) {
        return *known->second;
    }
    wire::expect(description.size() <= longest_description && described_ + description.size() <= most_described,
                 "its layouts have too many fields");
    auto layout = std::make_unique<const Layout>(TypeReader(description).read());
    // A struct without fields would agree with every other, and so could overwrite any.
    wire::expect(layout->opaque() || layout->root().count > 0, "a layout has no fields");
    wire::expect(layout->root().size <= largest_root, "the struct of a layout is over 1 MiB");
    described_ += description.size();
    return *layouts_.emplace(description, std::move(layout)).first->second;
}

} // namespace larder::host::isolate
