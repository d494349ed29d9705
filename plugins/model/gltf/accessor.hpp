// Buffers, views and accessors. Once one has been read, all of its bytes are known to be there.
#pragma once

#include "gltf/values.hpp"

namespace larder::model::gltf {

struct View {
    sdk::Bytes bytes;
    std::uint32_t stride; ///< zero if packed
};

/// `binary` is a GLB's own buffer.
std::vector<View> read_views(const sdk::DecodeCx& cx, const Json& root, std::optional<sdk::Bytes> binary);

class Accessor {
public:
    Accessor(const Json& accessor, const std::vector<View>& views);

    std::uint32_t value_size() const { return components * larder_component_size(component); }

    /// Writes each value, and zeroes up to the next.
    void copy_to(std::uint8_t* out, std::size_t out_stride) const;
    /// Every component, in memory that belongs to the asset.
    std::span<float> keep_as_floats(const sdk::DecodeCx& cx) const;
    /// For one of single unsigned integers, which `user` is blamed for otherwise.
    void require_indices(const Json& user) const;

    Json json;
    larder_component component;
    std::uint32_t components;
    bool normalised;
    std::uint32_t count;

private:
    void read_sparse(const Json& sparse, const std::vector<View>& views);

    View values_{}; ///< without bytes, all are zero
    std::uint32_t sparse_count_ = 0;
    std::uint32_t sparse_index_size_ = 0;
    sdk::Bytes sparse_indices_;
    sdk::Bytes sparse_values_;
};

/// An unsigned integer of 1, 2 or 4 bytes.
inline std::uint32_t load_index(const std::uint8_t* bytes, std::uint32_t size) {
    return size == 1 ? *bytes : size == 2 ? load<std::uint16_t>(bytes) : load<std::uint32_t>(bytes);
}

} // namespace larder::model::gltf
