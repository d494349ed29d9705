#include "report/uses.hpp"

namespace larder::cli::report {
namespace {

bool holds_references(const larder_type& type) {
    for (std::uint64_t i = 0; type.tag == LARDER_TYPE_STRUCT && i < type.count; ++i) {
        if (holds_references(*type.fields[i].type)) {
            return true;
        }
    }
    const bool is_sequence = type.tag == LARDER_TYPE_SPAN || type.tag == LARDER_TYPE_ARRAY;
    return type.tag == LARDER_TYPE_REF || (is_sequence && holds_references(*type.element));
}

void find_references(const larder_type& type, const std::uint8_t* value, std::vector<larder_ref>& found) {
    if (type.tag == LARDER_TYPE_REF) {
        found.push_back(*reinterpret_cast<const larder_ref*>(value));
    } else if (type.tag == LARDER_TYPE_STRUCT) {
        for (std::uint64_t i = 0; i < type.count; ++i) {
            find_references(*type.fields[i].type, value + type.fields[i].offset, found);
        }
    } else if (holds_references(type)) {
        const larder_bytes elements = type.tag == LARDER_TYPE_SPAN
                                          ? *reinterpret_cast<const larder_bytes*>(value)
                                          : larder_bytes{value, type.count};
        for (std::uint64_t i = 0; i < elements.count; ++i) {
            find_references(*type.element, elements.data + i * type.element->size, found);
        }
    }
}

void add_references(const Asset<>& asset, std::set<Use>& uses) {
    const larder_asset_info info = asset.info();
    std::vector<larder_ref> references;
    find_references(*info.layout, static_cast<const std::uint8_t*>(asset.get()), references);
    for (const larder_ref& reference : references) {
        uses.insert({std::string(view(reference.path)), std::string(view(reference.kind))});
    }
}

} // namespace

std::set<Use> uses_of(const Asset<>& asset) {
    std::set<Use> uses;
    for (Input& input : asset.inputs()) {
        if (input.type == LARDER_INPUT_FILE) {
            uses.insert({std::move(input.path)});
        }
    }
    add_references(asset, uses);
    for (const std::string_view label : asset.labels()) {
        if (const Result<Asset<>> part = asset.part(label)) {
            add_references(*part, uses);
        }
    }
    return uses;
}

} // namespace larder::cli::report
