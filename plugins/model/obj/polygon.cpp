// Ear clipping, as in Eberly's "Triangulation by Ear Clipping". A convex polygon becomes a fan.
#include "obj/polygon.hpp"

#include <cmath>

namespace larder::model::obj {
namespace {

// The search for ears is quadratic, so a file has an allowance: enough for a concave face of 10,000 corners.
constexpr std::uint64_t least_steps = 200'000'000;
constexpr std::uint64_t steps_per_byte = 50;

} // namespace

std::array<double, 3> area_normal(std::span<const Vec3> points) {
    std::array<double, 3> normal{};
    const Vec3* from = &points.back();
    for (const Vec3& to : points) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const std::size_t u = (axis + 1) % 3;
            const std::size_t v = (axis + 2) % 3;
            normal[axis] += (double{(*from)[u]} - to[u]) * (double{(*from)[v]} + to[v]);
        }
        from = &to;
    }
    return normal;
}

Triangulator::Triangulator(std::pmr::memory_resource* memory, std::uint64_t file_size)
    : ring_(memory),
      dents_(memory),
      triangles_(memory),
      steps_left_(least_steps + (file_size * steps_per_byte)) {}

// Drops the axis that the polygon faces most, so that it runs anticlockwise.
void Triangulator::flatten(std::span<const Vec3> points) {
    const auto normal = area_normal(points);
    const auto axis = static_cast<std::size_t>(
        std::ranges::max_element(normal, {}, [](double n) { return std::abs(n); }) - normal.begin());
    const std::size_t u = (axis + (normal[axis] < 0 ? 2 : 1)) % 3;
    const std::size_t v = 3 - axis - u;
    const auto last = static_cast<std::uint32_t>(points.size() - 1);
    ring_.clear();
    for (std::uint32_t i = 0; i <= last; ++i) {
        ring_.push_back({points[i][u], points[i][v], i > 0 ? i - 1 : last, i < last ? i + 1 : 0});
    }
}

double Triangulator::turn(std::uint32_t a, std::uint32_t b, std::uint32_t c) const {
    return ((ring_[b].x - ring_[a].x) * (ring_[c].y - ring_[a].y)) -
           ((ring_[b].y - ring_[a].y) * (ring_[c].x - ring_[a].x));
}

bool Triangulator::is_ear(std::uint32_t corner) {
    if (dents_.size() >= steps_left_) {
        throw sdk::Error("too-big", "its concave faces have too many corners; export it with triangles");
    }
    steps_left_ -= dents_.size() + 1;
    const Triangle ear = {ring_[corner].before, corner, ring_[corner].after};
    const auto blocks = [&](std::uint32_t dent) {
        // A face with a hole passes through the same place twice.
        const auto coincides = [&](std::uint32_t own) {
            return ring_[own].x == ring_[dent].x && ring_[own].y == ring_[dent].y;
        };
        return turn(ear[2], ear[0], dent) >= 0 && turn(ear[0], ear[1], dent) >= 0 &&
               turn(ear[1], ear[2], dent) >= 0 && std::ranges::none_of(ear, coincides);
    };
    return turn_at(corner) > 0 && std::ranges::none_of(dents_, blocks);
}

std::span<const Triangulator::Triangle> Triangulator::cut(std::span<const Vec3> points) {
    flatten(points);
    dents_.clear();
    for (std::uint32_t i = 0; i < ring_.size(); ++i) {
        if (turn_at(i) < 0) {
            dents_.push_back(i);
        }
    }

    triangles_.clear();
    std::uint32_t corner = 1;
    std::size_t tried = 0; // a face that crosses itself may have no ear, and is then cut anywhere
    for (std::size_t left = ring_.size(); left >= 3; corner = ring_[corner].after) {
        if (dents_.empty() || left == 3 || is_ear(corner) || ++tried > left) {
            const Point& tip = ring_[corner];
            triangles_.push_back({tip.before, corner, tip.after});
            ring_[tip.before].after = tip.after;
            ring_[tip.after].before = tip.before;
            --left;
            tried = 0;
        }
    }
    return triangles_;
}

} // namespace larder::model::obj
