#include "model.hpp"

#include <larder/sdk/material.hpp>

#include <cmath>
#include <limits>

namespace larder::model {
namespace {

template <class Integer>
float integer_value(const std::uint8_t* bytes, bool normalised) {
    const auto value = static_cast<float>(load<Integer>(bytes));
    return normalised ? std::max(value / static_cast<float>(std::numeric_limits<Integer>::max()), -1.0F)
                      : value;
}

// Four lanes, so that the compiler keeps each in one register.
using Lanes = std::array<float, 4>;

struct Box {
    Lanes min = {HUGE_VALF, HUGE_VALF, HUGE_VALF};
    Lanes max = {-HUGE_VALF, -HUGE_VALF, -HUGE_VALF};
    Lanes zero_if_finite{};

    void add(const Lanes& point) {
        for (std::size_t i = 0; i < point.size(); ++i) {
            min[i] = point[i] < min[i] ? point[i] : min[i];
            max[i] = point[i] > max[i] ? point[i] : max[i];
            zero_if_finite[i] += point[i] * 0;
        }
    }
    bool finite() const { return zero_if_finite[0] + zero_if_finite[1] + zero_if_finite[2] == 0; }
};

} // namespace

float component_value(const std::uint8_t* bytes, larder_component component, bool normalised) {
    switch (component) {
    case LARDER_COMPONENT_I8: return integer_value<std::int8_t>(bytes, normalised);
    case LARDER_COMPONENT_U8: return integer_value<std::uint8_t>(bytes, normalised);
    case LARDER_COMPONENT_I16: return integer_value<std::int16_t>(bytes, normalised);
    case LARDER_COMPONENT_U16: return integer_value<std::uint16_t>(bytes, normalised);
    case LARDER_COMPONENT_U32: return integer_value<std::uint32_t>(bytes, normalised);
    default: return load<float>(bytes);
    }
}

std::uint64_t BufferPlan::reserve(std::uint64_t size) {
    constexpr std::uint64_t beyond_any_memory = std::uint64_t{1} << 60U; // and still far from overflowing
    return std::exchange(size_, std::min(size_ + padded(size), beyond_any_memory));
}

std::uint8_t* BufferPlan::allocate(const sdk::DecodeCx& cx, larder_bytes& buffer) const {
    const auto bytes = cx.allocate<std::uint8_t>(size_, LARDER_MEMORY_UNINITIALISED, 16);
    buffer = {bytes.data(), bytes.size()};
    return bytes.data();
}

IndexWriter::IndexWriter(std::uint8_t* buffer, const Primitive& primitive)
    : out_(buffer + primitive.index_offset), size_(primitive.index_size) {
    const std::size_t used = std::size_t{primitive.index_count} * size_;
    std::fill(out_ + used, out_ + padded(used), 0);
}

bool measure(const Model& model, Primitive& primitive) {
    const Attribute& position = *primitive.attributes.data;
    const std::uint8_t* const first = model.vertices.data + position.offset;
    const std::size_t size = larder_component_size(position.component);
    const auto point = [&](std::size_t vertex) {
        const auto value = [&](std::size_t axis) {
            return component_value(first + (vertex * position.stride) + (axis * size), position.component,
                                   position.normalised != 0);
        };
        return Lanes{value(0), value(1), value(2)};
    };

    Box box;
    std::size_t vertex = 0;
    if (position.component == LARDER_COMPONENT_F32) {
        for (; vertex + 1 < primitive.vertex_count; ++vertex) { // the spare lane reads into the next vertex
            box.add(load<Lanes>(first + (vertex * position.stride)));
        }
    }
    if (!box.finite()) {
        box = {};
        vertex = 0;
    }
    bool all_finite = true;
    for (; vertex < primitive.vertex_count; ++vertex) {
        const Lanes next = point(vertex);
        if (std::ranges::all_of(next, [](float value) { return std::isfinite(value); })) {
            box.add(next);
        } else {
            all_finite = false;
        }
    }
    if (box.min[0] <= box.max[0]) {
        std::copy_n(box.min.begin(), 3, primitive.min);
        std::copy_n(box.max.begin(), 3, primitive.max);
    }
    return all_finite;
}

larder_material& add_material(const sdk::DecodeCx& cx, std::size_t index, larder_ref& reference) {
    const std::string label = "material/" + std::to_string(index);
    reference = cx.refer<larder_material>("", {.label = label});
    return cx.add_part<larder_material>(label) = sdk::default_material(cx);
}

} // namespace larder::model
