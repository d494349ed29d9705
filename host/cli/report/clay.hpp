// A model's shape in its pose at rest, without its materials.
#pragma once

#include "report/picture.hpp"

#include <larder/kinds/model.h>

#include <cmath>
#include <optional>

namespace larder::cli::report {

using Point = std::array<double, 3>;

/// Where it takes each axis, and then the origin.
struct Transform {
    std::array<Point, 4> columns = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}}};

    Point operator()(const Point& point, double weight = 1) const;
    Transform operator*(const Transform& first) const;
};

struct Box {
    Point low = {HUGE_VAL, HUGE_VAL, HUGE_VAL};
    Point high = {-HUGE_VAL, -HUGE_VAL, -HUGE_VAL};

    bool empty() const { return low[0] > high[0]; }
    void add(const Point& point);
    void add(const Box& box, const Transform& transform);
};

struct Instance {
    std::uint32_t mesh = 0;
    Transform transform;
};

std::uint64_t triangles_in(const larder_model_primitive& primitive);

/// Seen from the front, a little from above and from the right. Nothing if it would take too long.
std::optional<Picture> draw_in_clay(const larder_model& model, const std::vector<Instance>& instances,
                                    std::uint32_t side);

} // namespace larder::cli::report
