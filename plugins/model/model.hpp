// What the formats of models share.
#pragma once

#include <larder/kinds/material.h>
#include <larder/kinds/model.h>
#include <larder/sdk/context.hpp>

#include <cstring>

namespace larder::model {

using Model = larder_model;
using Attribute = larder_model_attribute;
using Primitive = larder_model_primitive;
using Mesh = larder_model_mesh;
using Node = larder_model_node;

/// Of a name that a file gives once and many things then share, each of which has to read it.
inline constexpr std::size_t longest_name = 4096;

inline constexpr Node lone_node = {.parent = LARDER_NO_INDEX,
                                   .mesh = LARDER_NO_INDEX,
                                   .skin = LARDER_NO_INDEX,
                                   .camera = LARDER_NO_INDEX,
                                   .light = LARDER_NO_INDEX,
                                   .rotation = {0, 0, 0, 1},
                                   .scale = {1, 1, 1},
                                   .matrix = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}};

constexpr std::uint64_t padded(std::uint64_t size) {
    return (size + 3) / 4 * 4;
}

/// How many indices, or vertices, make each thing drawn. A strip may have any number.
constexpr std::uint32_t group_size(larder_topology topology) {
    return topology == LARDER_TOPOLOGY_TRIANGLES ? 3 : topology == LARDER_TOPOLOGY_LINES ? 2 : 1;
}

/// The narrowest index that never looks like the one that restarts a strip.
constexpr std::uint32_t index_size_for(std::uint64_t vertex_count) {
    return vertex_count <= UINT16_MAX ? 2 : 4;
}

template <class T>
T load(const std::uint8_t* bytes) {
    T value;
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

/// One component as a shader sees it. Not for half floats, which no format here makes.
float component_value(const std::uint8_t* bytes, larder_component component, bool normalised);

/// Hands out the places in a vertex or index buffer, which is allocated once they are all known.
class BufferPlan {
public:
    std::uint64_t reserve(std::uint64_t size);
    /// Not zeroed.
    std::uint8_t* allocate(const sdk::DecodeCx& cx, larder_bytes& buffer) const;

private:
    std::uint64_t size_ = 0;
};

/// Writes a primitive's indices one at a time, at its width.
class IndexWriter {
public:
    IndexWriter(std::uint8_t* buffer, const Primitive& primitive);

    void operator()(std::uint32_t index) {
        const auto narrow = static_cast<std::uint16_t>(index);
        size_ == 2 ? std::memcpy(out_, &narrow, 2) : std::memcpy(out_, &index, 4);
        out_ += size_;
    }

private:
    std::uint8_t* out_;
    std::uint32_t size_;
};

/// Sets a primitive's box from its positions. Returns whether they are all finite; any others are left out.
bool measure(const Model& model, Primitive& primitive);

/// Adds the part "material/<index>", with every default, and a reference to it.
larder_material& add_material(const sdk::DecodeCx& cx, std::size_t index, larder_ref& reference);

void decode_gltf(sdk::DecodeCx& cx, Model& model);
void decode_glb(sdk::DecodeCx& cx, Model& model);
void decode_obj(sdk::DecodeCx& cx, Model& model);
void validate_model(const Model& model, const sdk::Reporter& reporter);

} // namespace larder::model
