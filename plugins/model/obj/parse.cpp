#include "obj/obj.hpp"
#include "obj/scanner.hpp"

#include <fmt/core.h>

#include <set>

namespace larder::model::obj {
namespace {

constexpr Vec3 white = {1, 1, 1};

/// Turns a file's indices into one of its lists into indices from 0.
class Indexer {
public:
    explicit Indexer(const char* noun) : noun_(noun) {}

    std::uint32_t read(Scanner& in) {
        const std::int64_t index = in.integer();
        if (index > 0 && index <= count) {
            return static_cast<std::uint32_t>(index - 1);
        }
        if (index == 0 || -index > count) {
            refuse(index, in.place());
        }
        if (index > furthest_) { // the list may yet grow to it
            furthest_ = index;
            furthest_place_ = in.place();
        }
        return static_cast<std::uint32_t>(index > 0 ? index - 1 : count + index);
    }

    void finish() const {
        if (furthest_ > count) {
            refuse(furthest_, furthest_place_);
        }
    }

    std::int64_t count = 0;

private:
    [[noreturn]] void refuse(std::int64_t index, sdk::Place place) const {
        throw sdk::Error(
            "parse", fmt::format("there is no {} {}: they count from 1, and there are {}", noun_, index, count),
            place);
    }

    const char* noun_;
    std::int64_t furthest_ = 0;
    sdk::Place furthest_place_;
};

class Parser {
public:
    Parser(const sdk::DecodeCx& cx, Contents& out)
        : cx_(cx), in_(cx, cx.text()), out_(out), ignored_(out.memory), smoothing_groups_(out.memory) {}

    void parse() {
        for (auto keyword = in_.next_statement(); !keyword.empty(); keyword = in_.next_statement()) {
            statement(keyword);
        }
        positions_.finish();
        uvs_.finish();
        normals_.finish();
        if (out_.positions.empty()) {
            throw sdk::Error("empty", "it has no vertices");
        }
        if (!out_.colours.empty()) {
            out_.colours.resize(out_.positions.size(), white);
        }
        if (out_.batches.empty()) {
            make_point_cloud();
        }
    }

private:
    void statement(std::string_view keyword) {
        if (keyword == "v") {
            position();
        } else if (keyword == "f") {
            element(LARDER_TOPOLOGY_TRIANGLES);
        } else if (keyword == "vt") {
            uv();
        } else if (keyword == "vn") {
            out_.normals.push_back(vec3());
            ++normals_.count;
            end_statement();
        } else if (keyword == "l" || keyword == "p") {
            element(keyword == "l" ? LARDER_TOPOLOGY_LINES : LARDER_TOPOLOGY_POINTS);
        } else {
            change_state(keyword);
        }
    }

    void change_state(std::string_view keyword) {
        if (keyword == "s") {
            const std::string_view group = in_.word();
            smoothing_group_ =
                group.empty() || group == "off" || group == "0" ? 0 : number_of(smoothing_groups_, group) + 1;
            return;
        }
        if (keyword == "g") {
            part_.group = in_.name();
        } else if (keyword == "o") {
            part_ = {in_.name()};
        } else if (keyword == "usemtl") {
            material_ = in_.name();
        } else if (keyword == "mtllib") {
            out_.library_lists.push_back({in_.name(), in_.place().line});
        } else {
            ignore(keyword, "statements");
        }
        batch_ = nullptr;
    }

    void ignore(std::string_view what, std::string_view noun) {
        if (ignored_.insert(what).second) {
            cx_.warn("unsupported", fmt::format("'{}' {} are ignored", what, noun), in_.place());
        }
    }

    void end_statement() {
        if (in_.more()) {
            in_.refuse("the end of the line");
        }
    }

    Vec3 vec3() { return {in_.number(), in_.number(), in_.number()}; }

    // After x y z may come a weight, or a colour and then perhaps an alpha.
    void position() {
        out_.positions.push_back(vec3());
        ++positions_.count;
        if (!in_.more()) {
            return;
        }
        float last = in_.number();
        if (in_.more()) {
            out_.colours.resize(out_.positions.size() - 1, white);
            out_.colours.push_back({last, in_.number(), in_.number()});
            last = in_.more() ? in_.number() : 1;
        }
        if (last != 1) {
            ignore("v", "weights and alphas");
        }
        end_statement();
    }

    void uv() {
        out_.uvs.push_back({in_.number(), 1 - (in_.more() ? in_.number() : 0)}); // OBJ's v runs upwards
        ++uvs_.count;
        if (in_.more() && in_.number() != 0) {
            ignore("vt", "third coordinates");
        }
        end_statement();
    }

    /// Reads v, v/vt, v//vn or v/vt/vn, and notes in `style` which it was.
    Corner corner(Style& style) {
        Corner read{positions_.read(in_), 0, 0};
        style.has_uvs = false;
        style.normals = Normals::none;
        if (in_.take('/')) {
            bool slash = in_.take('/');
            if (!slash && !in_.at_end_of_word()) {
                read.uv = uvs_.read(in_);
                style.has_uvs = true;
                slash = in_.take('/');
            }
            if (slash && !in_.at_end_of_word()) {
                read.normal = normals_.read(in_);
                style.normals = Normals::given;
            }
        }
        if (!in_.at_end_of_word()) {
            in_.refuse("a space after an index");
        }
        if (style.normals == Normals::none && smoothing_group_ != 0 &&
            style.topology == LARDER_TOPOLOGY_TRIANGLES) {
            read.normal = smoothing_group_;
            style.normals = Normals::smooth;
        }
        return read;
    }

    void element(larder_topology topology) {
        Style style = style_;
        style.topology = topology;
        std::uint32_t size = 0;
        for (; in_.more(); ++size) {
            const Corner next = corner(style);
            if (batch_ == nullptr || style != style_) {
                if (size > 0) {
                    throw sdk::Error("parse", "only some of these corners have texture coordinates or normals",
                                     in_.place());
                }
                choose_batch(style);
            }
            batch_->corners.push_back(next);
        }
        const std::uint32_t each = group_size(topology);
        if (size < each) {
            in_.refuse(fmt::format("at least {} vertices", each));
        }
        batch_->sizes.push_back(size);
        batch_->index_count += std::uint64_t{size - each + 1} * each;
    }

    void choose_batch(Style& style) {
        if (batch_ == nullptr) {
            style.part = number_of(out_.parts, part_);
            style.material = material_.empty() ? LARDER_NO_INDEX : number_of(out_.materials, material_);
        }
        style_ = style;
        batch_ = &out_.batches.try_emplace(style, out_.memory).first->second;
    }

    // Scanners write vertices alone, and pair them with other values by order.
    void make_point_cloud() {
        const auto count = static_cast<std::uint32_t>(out_.positions.size());
        Style style{.topology = LARDER_TOPOLOGY_POINTS,
                    .has_uvs = out_.uvs.size() == count,
                    .normals = out_.normals.size() == count ? Normals::given : Normals::none};
        choose_batch(style);
        for (std::uint32_t i = 0; i < count; ++i) {
            batch_->corners.push_back({i, i, i});
        }
        batch_->sizes.push_back(count);
        batch_->index_count = count;
        cx_.warn("empty", "it has no faces, so its vertices are taken as points");
    }

    const sdk::DecodeCx& cx_;
    Scanner in_;
    Contents& out_;
    Indexer positions_{"vertex"};
    Indexer uvs_{"texture coordinate"};
    Indexer normals_{"normal"};
    std::pmr::set<std::string_view> ignored_;
    Numbering<std::string_view> smoothing_groups_;

    Part part_;
    std::string_view material_;
    std::uint32_t smoothing_group_ = 0;
    Batch* batch_ = nullptr; ///< for `style_`; none since the part or the material last changed
    Style style_{};
};

} // namespace

void parse(const sdk::DecodeCx& cx, Contents& contents) {
    Parser(cx, contents).parse();
}

} // namespace larder::model::obj
