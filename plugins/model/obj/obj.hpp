// An OBJ file is parsed into its lists of values and batches of faces, which are then built into a model.
#pragma once

#include "model.hpp"

#include <deque>
#include <map>
#include <memory_resource>

namespace larder::model::obj {

using Vec2 = std::array<float, 2>;
using Vec3 = std::array<float, 3>;

/// Indices from 0. Those that the batch lacks are 0, but a batch with `smooth` normals has its group for one.
struct Corner {
    std::uint32_t position;
    std::uint32_t uv;
    std::uint32_t normal;

    bool operator==(const Corner&) const = default;
};

enum class Normals : std::uint8_t { none, given, smooth };

/// What the faces of one primitive have in common.
struct Style {
    std::uint32_t part;
    std::uint32_t material;
    larder_topology topology;
    bool has_uvs;
    Normals normals;

    auto operator<=>(const Style&) const = default;
};

struct Batch {
    explicit Batch(std::pmr::memory_resource* memory) : corners(memory), sizes(memory) {}

    std::pmr::deque<Corner> corners;
    std::pmr::deque<std::uint32_t> sizes; ///< of each face, line or run of points
    std::uint64_t index_count = 0;
};

/// A group of an object; either name may be empty.
struct Part {
    std::string_view object;
    std::string_view group;

    auto operator<=>(const Part&) const = default;
};

/// An `mtllib` statement.
struct LibraryList {
    std::string_view names;
    std::uint32_t line;
};

/// Numbers things from 0, in the order first met.
template <class Key>
using Numbering = std::pmr::map<Key, std::uint32_t>;

template <class Key>
std::uint32_t number_of(Numbering<Key>& numbering, const Key& key) {
    return numbering.try_emplace(key, static_cast<std::uint32_t>(numbering.size())).first->second;
}

/// Its names last as long as the decode. Every corner is in range.
struct Contents {
    std::pmr::memory_resource* memory;
    std::pmr::deque<Vec3> positions{memory};
    std::pmr::deque<Vec3> colours{memory}; ///< one for each position, or none
    std::pmr::deque<Vec2> uvs{memory};
    std::pmr::deque<Vec3> normals{memory};
    std::pmr::map<Style, Batch> batches{memory};
    Numbering<Part> parts{memory};
    Numbering<std::string_view> materials{memory};
    std::pmr::deque<LibraryList> library_lists{memory};
};

void parse(const sdk::DecodeCx& cx, Contents& contents);
/// One for each part, in their order.
void build_meshes(const sdk::DecodeCx& cx, Contents& contents, Model& model);
void read_materials(const sdk::DecodeCx& cx, const Contents& contents, Model& model);

} // namespace larder::model::obj
