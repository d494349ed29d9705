#include "obj/obj.hpp"

namespace larder::model {
namespace {

using namespace obj;

/// Lets the standard containers count against the decode's limit.
class ScratchMemory final : public std::pmr::memory_resource {
public:
    explicit ScratchMemory(const sdk::DecodeCx& cx) : cx_(cx) {}

private:
    void* do_allocate(std::size_t size, std::size_t alignment) override {
        return cx_.scratch<std::byte>(size, alignment).data();
    }
    void do_deallocate(void* /*memory*/, std::size_t /*size*/, std::size_t /*alignment*/) override {}
    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

    const sdk::DecodeCx& cx_;
};

// Each part is a node. A group lies under the node of its object, which may have no mesh of its own.
void build_scene(const sdk::DecodeCx& cx, Contents& contents, Model& model) {
    for (const auto& [part, index] : contents.parts) {
        if (!part.object.empty()) {
            number_of(contents.parts, {part.object});
        }
    }
    const auto nodes = cx.allocate<Node>(contents.parts.size());
    std::pmr::vector<std::pmr::vector<std::uint32_t>> children(nodes.size() + 1,
                                                               contents.memory); // the last: the scene's
    for (const auto& [part, index] : contents.parts) {
        Node& node = nodes[index] = lone_node;
        node.name = cx.keep(part.group.empty() ? part.object : part.group);
        node.mesh = index < model.meshes.count ? index : LARDER_NO_INDEX;
        node.parent =
            part.object.empty() || part.group.empty() ? LARDER_NO_INDEX : contents.parts.at({part.object});
    }
    for (std::uint32_t i = 0; i < nodes.size(); ++i) {
        children[std::min<std::size_t>(nodes[i].parent, nodes.size())].push_back(i);
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        nodes[i].children = cx.keep(children[i]);
    }
    model.nodes = {nodes.data(), nodes.size()};
    model.scenes = cx.keep(std::array{larder_model_scene{.nodes = cx.keep(children.back())}});
}

} // namespace

void decode_obj(sdk::DecodeCx& cx, Model& model) {
    ScratchMemory scratch(cx);
    std::pmr::monotonic_buffer_resource memory(16384, &scratch);
    Contents contents{&memory};
    parse(cx, contents);
    build_meshes(cx, contents, model);
    build_scene(cx, contents, model);
    read_materials(cx, contents, model);
}

} // namespace larder::model
