#pragma once

#include "support/variants.hpp"

#include <cstring>

namespace larder::test {

using testing::ElementsAre;
using testing::ElementsAreArray;
using Primitive = larder_model_primitive;

inline const std::filesystem::path game = LARDER_SOURCE_DIR "/samples/game";

class Models : public testing::Test {
protected:
    Content content_of(const Files& files) {
        return mounted(host, {temp.folder(std::to_string(++folders_), files)});
    }

    static Result<Asset<Material>> material(const Content& content, const Model& model, std::size_t index) {
        const larder_ref& reference = view(model.materials)[index];
        return decode<Material>(content, view(reference.path), {.label = view(reference.label)});
    }

    static Problems checked(const Content& content) {
        Problems problems;
        check(content, [&](const Outcome<>& outcome) { problems.append(outcome.problems); }).value();
        return problems;
    }

    const Host host = Host::create().value();
    const TempFolder temp;

private:
    int folders_ = 0;
};

inline const Primitive& primitive(const Model& model, std::size_t mesh = 0, std::size_t index = 0) {
    return view(view(model.meshes)[mesh].primitives)[index];
}

template <class T = float>
std::vector<T> values(const Model& model, const Primitive& drawn, const larder_model_attribute& attribute) {
    std::vector<T> all(std::size_t{drawn.vertex_count} * attribute.components);
    for (std::size_t i = 0; i < drawn.vertex_count; ++i) {
        std::memcpy(&all[i * attribute.components],
                    model.vertices.data + attribute.offset + (i * attribute.stride),
                    attribute.components * sizeof(T));
    }
    return all;
}

template <class T = float>
std::vector<T> values(const Model& model, larder_semantic semantic, std::size_t mesh = 0) {
    const auto* attribute = larder_model_find_attribute(primitive(model, mesh).attributes, semantic, 0);
    return attribute != nullptr ? values<T>(model, primitive(model, mesh), *attribute) : std::vector<T>();
}

inline std::vector<std::uint32_t> indices(const Model& model, const Primitive& drawn) {
    std::vector<std::uint32_t> all(drawn.index_count);
    for (std::size_t i = 0; i < all.size(); ++i) {
        std::memcpy(&all[i], model.indices.data + drawn.index_offset + (i * drawn.index_size),
                    drawn.index_size);
    }
    return all;
}

inline std::vector<std::uint32_t> indices(const Model& model) {
    return indices(model, primitive(model));
}

template <class Span>
auto listed(const Span& span) {
    return std::vector(view(span).begin(), view(span).end());
}

} // namespace larder::test
