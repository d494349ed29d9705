#include "gltf/accessor.hpp"

#include "gltf/uri.hpp"

#include <fmt/core.h>

#include <bit>

namespace larder::model::gltf {
namespace {

using sdk::Bytes;

static_assert(std::endian::native == std::endian::little, "glTF's numbers are copied as they are");

// OpenGL's names for types.
enum : std::uint32_t {
    gl_byte = 5120,
    gl_unsigned_byte,
    gl_short,
    gl_unsigned_short,
    gl_unsigned_int = 5125,
    gl_float
};

constexpr std::uint32_t widest_stride = 252;

Bytes read_buffer(const sdk::DecodeCx& cx, const Json& buffer, std::optional<Bytes> binary) {
    const auto length = buffer["byteLength"].as<std::uint64_t>();
    const auto require_length = [&](std::uint64_t size, std::string_view source) {
        if (size < length) {
            buffer.fail(fmt::format("should have {} bytes, but {} has only {}", length, source, size));
        }
        return static_cast<std::size_t>(length);
    };
    if (binary && !buffer.find("uri")) {
        return binary->first(require_length(binary->size(), "the binary chunk"));
    }
    if (const auto data = embedded_data(cx, buffer["uri"])) {
        return data->first(require_length(data->size(), "its data URI"));
    }
    const std::string name = side_file(buffer["uri"]);
    sdk::Stream file = cx.open(name);
    return file.read(0, cx.scratch<std::uint8_t>(require_length(file.size(), "'" + name + "'")), cx);
}

/// `size` bytes from the "byteOffset" of `user`.
Bytes part_of(Bytes whole, const Json& user, std::uint64_t size) {
    const auto offset = user.get<std::uint64_t>("byteOffset", 0);
    if (offset > whole.size() || size > whole.size() - offset) {
        user.fail(fmt::format("needs {} bytes at offset {}, where there are only {} in all", size, offset,
                              whole.size()));
    }
    return whole.subspan(static_cast<std::size_t>(offset), static_cast<std::size_t>(size));
}

std::uint32_t components_of(const Json& type) {
    constexpr std::array<std::uint32_t, 7> counts = {1, 2, 3, 4, 4, 9, 16};
    return counts.at(choice(type, {"SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT3", "MAT4"}));
}

// A size that is known when compiling turns each copy into a few moves.
template <std::size_t Size>
void copy_words(const View& in, std::uint8_t* out, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        std::memcpy(out + (i * Size), in.bytes.data() + (i * in.stride), Size);
    }
}

} // namespace

std::vector<View> read_views(const sdk::DecodeCx& cx, const Json& root, std::optional<Bytes> binary) {
    const auto buffers = read_list(root, "buffers", [&](const Json& buffer) {
        return read_buffer(cx, buffer, std::exchange(binary, std::nullopt)); // only the first can be the GLB's
    });
    return read_list(root, "bufferViews", [&](const Json& view) {
        const auto stride = view.get<std::uint32_t>("byteStride", 0);
        if (stride > widest_stride) {
            view.fail(fmt::format("has a stride of more than {}", widest_stride));
        }
        return View{part_of(at(buffers, view["buffer"]), view, view["byteLength"].as<std::uint64_t>()), stride};
    });
}

Accessor::Accessor(const Json& accessor, const std::vector<View>& views)
    : json(accessor),
      component(choice<std::uint32_t>(
          json["componentType"], // in the order of larder_component
          {gl_float, gl_byte, gl_unsigned_byte, gl_short, gl_unsigned_short, gl_unsigned_int})),
      components(components_of(json["type"])),
      normalised(json.get("normalized", false) && component != LARDER_COMPONENT_F32),
      count(json["count"].as<std::uint32_t>()) {
    if (count == 0) {
        json.fail("is empty");
    }
    if (const auto index = json.find("bufferView")) {
        const View& view = at(views, *index);
        values_.stride = view.stride > 0 ? view.stride : value_size();
        if (values_.stride < value_size()) {
            json.fail("has values that are wider than the stride of its view");
        }
        values_.bytes = part_of(view.bytes, json, (std::uint64_t{values_.stride} * (count - 1)) + value_size());
    }
    if (const auto sparse = json.find("sparse")) {
        read_sparse(*sparse, views);
    }
}

void Accessor::read_sparse(const Json& sparse, const std::vector<View>& views) {
    sparse_count_ = sparse["count"].as<std::uint32_t>();
    if (sparse_count_ > count) {
        sparse.fail("replaces more values than there are");
    }
    const Json indices = sparse["indices"];
    const Json values = sparse["values"];
    sparse_index_size_ = 1U << choice<std::uint32_t>(indices["componentType"],
                                                     {gl_unsigned_byte, gl_unsigned_short, gl_unsigned_int});
    sparse_indices_ = part_of(at(views, indices["bufferView"]).bytes, indices,
                              std::uint64_t{sparse_count_} * sparse_index_size_);
    sparse_values_ =
        part_of(at(views, values["bufferView"]).bytes, values, std::uint64_t{sparse_count_} * value_size());
}

void Accessor::copy_to(std::uint8_t* out, std::size_t out_stride) const {
    const std::size_t size = value_size();
    const std::size_t packed_size = size == out_stride && !values_.bytes.empty() ? size : 0;
    if (packed_size > 0 && values_.stride == size) {
        std::ranges::copy(values_.bytes, out);
    } else if (packed_size == 8) {
        copy_words<8>(values_, out, count);
    } else if (packed_size == 12) {
        copy_words<12>(values_, out, count);
    } else {
        std::memset(out, 0, count * out_stride);
        for (std::size_t i = 0; i < count && !values_.bytes.empty(); ++i) {
            std::memcpy(out + (i * out_stride), &values_.bytes[i * values_.stride], size);
        }
    }
    for (std::size_t i = 0; i < sparse_count_; ++i) {
        const std::uint32_t index = load_index(&sparse_indices_[i * sparse_index_size_], sparse_index_size_);
        if (index >= count) {
            json.fail(fmt::format("replaces value {}, but has only {}", index, count));
        }
        std::memcpy(out + (index * out_stride), &sparse_values_[i * size], size);
    }
}

std::span<float> Accessor::keep_as_floats(const sdk::DecodeCx& cx) const {
    const auto floats = cx.allocate<float>(std::uint64_t{count} * components, LARDER_MEMORY_UNINITIALISED);
    auto* const bytes = reinterpret_cast<std::uint8_t*>(floats.data());
    copy_to(bytes, value_size());
    if (component != LARDER_COMPONENT_F32) { // widened in place, from the end
        for (std::size_t i = floats.size(); i-- > 0;) {
            floats[i] = component_value(bytes + (i * larder_component_size(component)), component, normalised);
        }
    }
    return floats;
}

void Accessor::require_indices(const Json& user) const {
    if (components != 1 || (component != LARDER_COMPONENT_U8 && component != LARDER_COMPONENT_U16 &&
                            component != LARDER_COMPONENT_U32)) {
        user.fail("must be an accessor of single unsigned integers");
    }
}

} // namespace larder::model::gltf
