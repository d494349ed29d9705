#pragma once

#include "obj/obj.hpp"

namespace larder::model::obj {

/// Points out of a polygon's front, with twice its area for a length.
std::array<double, 3> area_normal(std::span<const Vec3> points);

/// Cuts polygons, concave ones too, into triangles that face the same way.
class Triangulator {
public:
    using Triangle = std::array<std::uint32_t, 3>;

    Triangulator(std::pmr::memory_resource* memory, std::uint64_t file_size);

    /// Always two fewer than there are points. Valid until the next call.
    std::span<const Triangle> cut(std::span<const Vec3> points);

private:
    struct Point {
        double x;
        double y;
        std::uint32_t before;
        std::uint32_t after;
    };

    void flatten(std::span<const Vec3> points);
    double turn(std::uint32_t a, std::uint32_t b, std::uint32_t c) const;
    double turn_at(std::uint32_t corner) const {
        return turn(ring_[corner].before, corner, ring_[corner].after);
    }
    bool is_ear(std::uint32_t corner);

    std::pmr::vector<Point> ring_;
    std::pmr::vector<std::uint32_t> dents_; ///< the corners that were concave at the start
    std::pmr::vector<Triangle> triangles_;
    std::uint64_t steps_left_;
};

} // namespace larder::model::obj
