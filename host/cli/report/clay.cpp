#include "report/clay.hpp"

#include <larder/values.hpp>

#include <algorithm>

namespace larder::cli::report {
namespace {

using Triangle = std::array<Point, 3>;

// Instancing lets a small file ask for any amount of work.
constexpr std::int64_t most_triangles = 4'000'000;
constexpr std::int64_t most_pixels = 200'000'000;

// To a picture's axes: x right, y down, z towards the eye.
const Transform camera{{{{0.848, 0.215, 0.484}, {0, -0.914, 0.407}, {-0.530, 0.345, 0.775}, {0, 0, 0}}}};

double coordinate(const larder_model_attribute& attribute, const std::uint8_t* bytes) {
    const auto scaled = [&](double value, double most) {
        return attribute.normalised != 0 ? value / most : value;
    };
    switch (attribute.component) {
    case LARDER_COMPONENT_I8: return scaled(load<std::int8_t>(bytes), INT8_MAX);
    case LARDER_COMPONENT_U8: return scaled(*bytes, UINT8_MAX);
    case LARDER_COMPONENT_I16: return scaled(load<std::int16_t>(bytes), INT16_MAX);
    case LARDER_COMPONENT_U16: return scaled(load<std::uint16_t>(bytes), UINT16_MAX);
    case LARDER_COMPONENT_U32: return scaled(load<std::uint32_t>(bytes), UINT32_MAX);
    case LARDER_COMPONENT_F16: return from_half(load<std::uint16_t>(bytes));
    default: return load<float>(bytes);
    }
}

Point corner(const larder_model& model, const larder_model_primitive& primitive, std::uint64_t number) {
    std::uint64_t vertex = number;
    if (primitive.index_count > 0) {
        const std::uint8_t* index = model.indices.data + primitive.index_offset + number * primitive.index_size;
        vertex = primitive.index_size == 2 ? load<std::uint16_t>(index) : load<std::uint32_t>(index);
    }
    const larder_model_attribute& position = *primitive.attributes.data;
    const std::uint8_t* bytes = model.vertices.data + position.offset + vertex * position.stride;
    const std::size_t size = larder_component_size(position.component);
    return {coordinate(position, bytes), coordinate(position, bytes + size),
            coordinate(position, bytes + 2 * size)};
}

// Gives `visit` each triangle as the camera sees it. False if there are too many.
bool each_triangle(const larder_model& model, const std::vector<Instance>& instances, const auto& visit) {
    std::int64_t left = most_triangles;
    for (const Instance& instance : instances) {
        const Transform seen = camera * instance.transform;
        for (const larder_model_primitive& primitive : view(model.meshes.data[instance.mesh].primitives)) {
            const std::uint64_t count = triangles_in(primitive);
            left -= static_cast<std::int64_t>(count + 1);
            if (left < 0) {
                return false;
            }
            const std::uint64_t step = primitive.topology == LARDER_TOPOLOGY_TRIANGLES ? 3 : 1;
            for (std::uint64_t first = 0; first < count * step; first += step) {
                const auto at = [&](std::uint64_t i) { return seen(corner(model, primitive, first + i)); };
                const Triangle triangle = {at(0), at(1), at(2)};
                if (std::ranges::all_of(triangle,
                                        [](const Point& p) { return std::isfinite(p[0] + p[1] + p[2]); })) {
                    visit(triangle);
                }
            }
        }
    }
    return true;
}

class Canvas {
public:
    Canvas(const Box& extent, std::uint32_t side)
        : low_(extent.low),
          scale_((side - 1) / std::max({extent.high[0] - low_[0], extent.high[1] - low_[1], 1e-30})),
          picture_(cell(extent.high[0] - low_[0], scale_) + 1, cell(extent.high[1] - low_[1], scale_) + 1),
          depths_(picture_.pixels.size(), -HUGE_VAL) {}

    void fill(Triangle triangle) {
        Box box;
        for (Point& point : triangle) {
            point = {(point[0] - low_[0]) * scale_, (point[1] - low_[1]) * scale_,
                     (point[2] - low_[2]) * scale_};
            box.add(point);
        }
        const auto& [a, b, c] = triangle;
        const Point u = {b[0] - a[0], b[1] - a[1], b[2] - a[2]};
        const Point v = {c[0] - a[0], c[1] - a[1], c[2] - a[2]};
        const Point normal = {u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]};
        if (normal[2] == 0 || pixels_left_ < 0) {
            return;
        }
        const Rgba colour = lit(normal);
        for (auto y = cell(box.low[1]); y <= std::min(cell(box.high[1]), picture_.height - 1); ++y) {
            for (auto x = cell(box.low[0]); x <= std::min(cell(box.high[0]), picture_.width - 1); ++x) {
                const double along_u = ((x - a[0]) * v[1] - (y - a[1]) * v[0]) / normal[2];
                const double along_v = ((y - a[1]) * u[0] - (x - a[0]) * u[1]) / normal[2];
                const double depth = a[2] + along_u * u[2] + along_v * v[2];
                double& nearest = depths_[std::size_t{y} * picture_.width + x];
                if (std::min({along_u, along_v, 1 - along_u - along_v}) >= -1e-9 && depth > nearest) {
                    nearest = depth;
                    picture_.at(x, y) = colour;
                }
                --pixels_left_;
            }
        }
    }

    std::optional<Picture> finish() {
        return pixels_left_ < 0 ? std::nullopt : std::optional(std::move(picture_));
    }

private:
    static std::uint32_t cell(double position, double scale = 1) {
        return position * scale > 0 ? static_cast<std::uint32_t>(std::min(position * scale, 1e9)) : 0;
    }

    // Either face is lit from the top left.
    static Rgba lit(const Point& normal) {
        const double length = std::copysign(std::hypot(normal[0], normal[1], normal[2]), normal[2]);
        const double facing = (-0.45 * normal[0] - 0.65 * normal[1] + 0.61 * normal[2]) / length;
        const double light = facing > -0.5 ? std::min((facing + 0.5) / 1.5, 1.0) : 0;
        const auto shade = [&](double dark, double bright) {
            return static_cast<std::uint8_t>(std::lerp(dark, bright, light));
        };
        return {shade(76, 244), shade(56, 204), shade(74, 164), 255};
    }

    Point low_;
    double scale_;
    Picture picture_;
    std::vector<double> depths_;
    std::int64_t pixels_left_ = most_pixels;
};

} // namespace

Point Transform::operator()(const Point& point, double weight) const {
    const auto row = [&](std::size_t i) {
        return columns[0][i] * point[0] + columns[1][i] * point[1] + columns[2][i] * point[2] +
               columns[3][i] * weight;
    };
    return {row(0), row(1), row(2)};
}

Transform Transform::operator*(const Transform& first) const {
    const auto& [x, y, z, origin] = first.columns;
    return {{(*this)(x, 0), (*this)(y, 0), (*this)(z, 0), (*this)(origin)}};
}

void Box::add(const Point& point) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
        low[axis] = std::min(low[axis], point[axis]);
        high[axis] = std::max(high[axis], point[axis]);
    }
}

void Box::add(const Box& box, const Transform& transform) {
    for (unsigned corner = 0; corner < 8 && !box.empty(); ++corner) {
        const auto end = [&](unsigned axis) {
            return (corner >> axis & 1U) != 0 ? box.high[axis] : box.low[axis];
        };
        add(transform({end(0), end(1), end(2)}));
    }
}

std::uint64_t triangles_in(const larder_model_primitive& primitive) {
    const std::uint32_t corners = primitive.index_count > 0 ? primitive.index_count : primitive.vertex_count;
    switch (primitive.topology) {
    case LARDER_TOPOLOGY_TRIANGLES: return corners / 3;
    case LARDER_TOPOLOGY_TRIANGLE_STRIP: return std::max(corners, 2U) - 2;
    default: return 0;
    }
}

std::optional<Picture> draw_in_clay(const larder_model& model, const std::vector<Instance>& instances,
                                    std::uint32_t side) {
    Box extent;
    if (!each_triangle(model, instances, [&](const Triangle& triangle) {
            std::ranges::for_each(triangle, [&](const Point& point) { extent.add(point); });
        })) {
        return std::nullopt;
    }
    Canvas canvas(extent, side);
    each_triangle(model, instances, [&](const Triangle& triangle) { canvas.fill(triangle); });
    return canvas.finish();
}

} // namespace larder::cli::report
