#include "decode/packed.hpp"

#include "base/text.hpp"
#include "decode/cooked_file.hpp"
#include "decode/make.hpp"
#include "kinds/arena.hpp"
#include "kinds/flat.hpp"
#include "kinds/values.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

// The asset itself, or one of its parts.
struct PackedValue {
    std::string_view label;
    const Kind* kind;
    std::shared_ptr<const Maker> maker;
    std::string_view root;
};

const Kind& read_layout(wire::Reader& in, const Registry& registry) {
    const std::string_view id = read_text(in);
    const std::string_view signature = in.string();
    const Kind* kind = registry.find_kind(id);
    if (kind == nullptr || kind->layout->opaque()) {
        throw needs_source(fmt::format("it holds a {}, which no plugin here describes", id));
    }
    if (const auto field = kind->layout->misfit_in(signature)) {
        throw needs_source(fmt::format("it was cooked with another layout of {}, in which field '{}' differs",
                                       id, printable(*field)));
    }
    return *kind;
}

std::vector<PackedValue> read_values(wire::Reader& in, Job& job) {
    std::vector<const Kind*> kinds(static_cast<std::size_t>(in.number(UINT16_MAX)));
    std::ranges::generate(kinds, [&] { return &read_layout(in, job.registry()); });
    for (std::size_t i = 1; i < kinds.size(); ++i) {
        job.record(LARDER_INPUT_KIND, std::string(kinds[i]->id()));
    }
    const std::size_t count = in.count();
    wire::expect(count > 0 && !kinds.empty(), "it holds no asset");
    job.budget.charge(count, sizeof(PackedValue) + sizeof(Part));

    std::vector<PackedValue> values(count);
    for (PackedValue& value : values) {
        value.label = read_text(in);
        value.kind = kinds[static_cast<std::size_t>(in.number(kinds.size() - 1))];
        const auto& formats = value.kind->formats;
        const auto format = std::ranges::find(
            formats, in.string(), [](const Format& any) -> std::string_view { return any.offer->id; });
        value.maker = format != formats.end() ? format->maker : value.kind->maker;
        value.root = in.string();
        wire::expect(value.label.empty() == (&value == values.data()), "a part has no label");
        wire::expect(value.root.size() <= value.kind->layout->root().size,
                     "a struct is larger than its kind's");
    }
    return values;
}

// In one allocation, since proving each part costs a look at every block.
void add_parts(std::span<const PackedValue> parts, Draft& draft) {
    std::vector<std::uint64_t> offsets;
    std::uint64_t size = 0;
    std::uint64_t alignment = 1;
    for (const PackedValue& part : parts) {
        const Type& type = part.kind->layout->root();
        size = offsets.emplace_back(aligned(size, type.alignment)) + type.size;
        alignment = std::max(alignment, type.alignment);
    }
    char* roots =
        parts.empty() ? nullptr : static_cast<char*>(draft.arena().allocate_zeroed(size, 1, alignment));
    for (std::size_t i = 0; i < parts.size(); ++i) {
        draft.extras.parts.push_back(
            {std::string(parts[i].label), nullptr, parts[i].maker, roots + offsets[i]});
    }
}

void relocate_references(const Type& type, void* value, const Parcel& parcel, Arena& arena) {
    for (const larder_ref* reference : references_in(type, value)) {
        const_cast<larder_ref*>(reference)->path = arena.keep(parcel.relocate(view(reference->path)));
    }
}

} // namespace

Packed pack(Asset& asset, std::uint64_t max_size) {
    std::vector<const Layout*> layouts;
    FlatHeap heap;
    wire::Writer values;
    const auto add = [&](std::string_view label, const Asset& value) {
        auto layout = std::ranges::find(layouts, &value.layout());
        if (layout == layouts.end()) {
            layout = layouts.insert(layout, &value.layout());
        }
        values.string(label).number(static_cast<std::uint64_t>(layout - layouts.begin()));
        values.string(value.maker().format)
            .string(flatten(value.layout().root(), value.data(), heap, max_size));
    };

    const std::vector<std::string_view> labels = asset.labels();
    values.number(1 + labels.size());
    add({}, asset);
    for (const std::string_view label : labels) {
        add(label, *asset.part(label));
    }

    wire::Writer manifest;
    manifest.number(heap.alignment).number(layouts.size());
    for (const Layout* layout : layouts) {
        manifest.string(layout->name()).string(layout->signature());
    }
    return {manifest.written + values.written, std::move(heap.bytes)};
}

AssetPtr unpack(Job& job, const Kind& kind, const Subject& subject, Parcel parcel) {
    wire::Reader in{parcel.manifest};
    const std::uint64_t alignment = in.number(max_alignment);
    wire::expect(std::has_single_bit(alignment), "an alignment is no power of two");
    const std::vector<PackedValue> values = read_values(in, job);
    wire::expect(values.front().kind == &kind, "it holds another kind than it says");

    Draft draft(values.front().maker, subject.shown(), subject.path(), job.budget);
    add_parts(std::span(values).subspan(1), draft);
    std::span<std::uint8_t> heap;
    if (parcel.heap_size > 0) {
        heap = {static_cast<std::uint8_t*>(draft.arena().allocate(parcel.heap_size, 1, alignment)),
                static_cast<std::size_t>(parcel.heap_size)};
        parcel.fill_heap(heap);
    }

    HeapCursor cursor(heap, alignment);
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Type& type = values[i].kind->layout->root();
        void* root = i == 0 ? draft.data() : draft.extras.parts[i - 1].data;
        std::ranges::copy(values[i].root, static_cast<char*>(root));
        cursor.attach(type, root);
        if (parcel.relocate) {
            relocate_references(type, root, parcel, draft.arena());
        }
    }
    wire::expect(cursor.at_end(), "it holds more than its spans cover");

    prove_draft(job, kind, draft, subject.shown());
    draft.extras.warnings = std::move(parcel.warnings); // which include those that proving has just repeated
    return draft.seal(job.outermost() ? job.inputs() : Inputs{});
}

void write_warnings(wire::Writer& out, std::span<const Problem> warnings) {
    out.number(warnings.size());
    for (const Problem& problem : warnings) {
        out.string(problem.code).string(problem.file).string(problem.message);
        out.number(problem.line).number(problem.column);
    }
}

Problems read_warnings(wire::Reader& in, Budget& budget) {
    const std::size_t count = in.count();
    budget.charge(count, sizeof(Problem));
    Problems warnings(count, warning({}, {}, {}));
    for (Problem& problem : warnings) {
        problem.code = in.string();
        problem.file = in.string();
        problem.message = in.string();
        problem.line = static_cast<std::uint32_t>(in.number(UINT32_MAX));
        problem.column = static_cast<std::uint32_t>(in.number(UINT32_MAX));
    }
    return warnings;
}

std::string_view read_text(wire::Reader& in) {
    const std::string_view text = in.string();
    wire::expect(is_utf8(text), "a name is not UTF-8");
    return text;
}

} // namespace larder::host
