// A glTF document and the steps that read it. Indices that only pass through to the model are left for the
// kind's own check to prove.
#pragma once

#include "gltf/accessor.hpp"

namespace larder::model::gltf {

struct Document {
    const sdk::DecodeCx& cx;
    Json root;
    std::vector<View> views;
    std::vector<Accessor> accessors;
};

void read_meshes(const Document& document, Model& model);
void read_materials(const Document& document, Model& model);
/// With the scenes, cameras and lights.
void read_nodes(const Document& document, Model& model);
/// With the skins.
void read_animations(const Document& document, Model& model);

} // namespace larder::model::gltf
