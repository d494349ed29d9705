#include "kinds/values.hpp"

#include "base/problem.hpp"
#include "base/text.hpp"
#include "kinds/walk.hpp"

#include <boost/container/small_vector.hpp>
#include <fmt/core.h>

namespace larder::host {
namespace {

class Verifier final : public Visitor<Verifier, holds_pointers | holds_choices> {
public:
    Verifier() : extents_{{1, UINTPTR_MAX - 1}}, what_("the value") {}
    explicit Verifier(const Block* memory) : what_("the decoder's result") {
        for (; memory != nullptr; memory = memory->next) {
            extents_.push_back({address(memory->memory().data()), memory->memory().size()});
        }
        std::ranges::sort(extents_, {}, &Extent::start);
    }

private:
    friend Visitor;

    struct Extent {
        std::uintptr_t start;
        std::uint64_t size;
    };

    static std::uintptr_t address(const void* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); }

    void insist(bool condition, std::string_view complaint) const {
        if (!condition) {
            throw Failure("bad-asset", {},
                          fmt::format("{} is unsound: field '{}' {}", what_, view(field_->name), complaint));
        }
    }

    void insist_inside(const void* data, std::uint64_t count, std::uint64_t element_size) {
        if (address(data) - recent_.start >= recent_.size) {
            const auto after = std::ranges::upper_bound(extents_, address(data), {}, &Extent::start);
            recent_ = after != extents_.begin() ? *std::prev(after) : Extent{};
        }
        const std::uint64_t offset = address(data) - recent_.start;
        insist(offset < recent_.size && count <= (recent_.size - offset) / element_size,
               "points outside the asset's memory");
    }

    void on_field(const larder_field& field) { field_ = &field; }

    void on_scalar(const Type& type, const void* value) {
        if (type.tag == LARDER_TYPE_BOOL) {
            insist(*static_cast<const larder_bool*>(value) <= 1, "is neither true nor false");
        } else {
            insist(type.enumerator(*static_cast<const std::uint32_t*>(value)) != nullptr,
                   "holds none of its enum's values");
        }
    }

    void on_string(const larder_str& text) {
        if (text.size > 0) {
            insist_inside(text.data, text.size, 1);
            insist(is_utf8(view(text)), "is not UTF-8");
        }
    }

    void on_reference(const larder_ref& reference) {
        Visitor::on_reference(reference);
        insist(reference.need <= LARDER_NEED_LAZY && (reference.path.size == 0 || reference.kind.size > 0),
               "is no valid reference");
    }

    void on_span(const Type& element, const RawSpan& span) {
        if (span.count > 0) {
            insist_inside(span.data, span.count, element.size);
            insist(address(span.data) % element.alignment == 0, "is misaligned");
        }
    }

    boost::container::small_vector<Extent, 8> extents_;
    std::string_view what_;
    Extent recent_{};
    const larder_field* field_ = nullptr;
};

class ReferenceFinder final : public Visitor<ReferenceFinder, holds_references> {
public:
    std::vector<const larder_ref*> found;

private:
    friend Visitor;

    void on_reference(const larder_ref& reference) {
        if (reference.path.size > 0) {
            found.push_back(&reference);
        }
    }
};

class PointerFinder final : public Visitor<PointerFinder, holds_pointers> {
public:
    explicit PointerFinder(std::vector<const void*>& found) : found_(found) {}

private:
    friend Visitor;

    void on_string(const larder_str& text) { found_.push_back(text.data); }
    void on_span(const Type& /*element*/, const RawSpan& span) { found_.push_back(span.data); }

    std::vector<const void*>& found_;
};

// Walks a shallow copy, and points each of its pointers at a shallow copy before following it.
class Cloner final : public Visitor<Cloner, holds_pointers> {
public:
    explicit Cloner(Arena& arena) : arena_(arena) {}

    void* copy(const Type& type, const void* values, std::uint64_t count) {
        void* memory = arena_.allocate_zeroed(count, type.size, type.alignment);
        return values != nullptr ? std::memcpy(memory, values, static_cast<std::size_t>(count * type.size))
                                 : memory;
    }

private:
    friend Visitor;

    void on_string(const larder_str& text) { const_cast<larder_str&>(text) = arena_.keep(view(text)); }
    void on_span(const Type& element, const RawSpan& span) {
        const_cast<RawSpan&>(span).data = copy(element, span.data, span.count);
    }

    Arena& arena_;
};

} // namespace

void verify(const Type& type, const void* value, const Block* memory) {
    Verifier(memory).walk(type, value);
}

void verify(const Type& type, const void* value) {
    Verifier().walk(type, value);
}

std::vector<const larder_ref*> references_in(const Type& type, const void* value) {
    ReferenceFinder finder;
    finder.walk(type, value);
    return std::move(finder.found);
}

void add_pointers(const Type& type, const void* value, std::vector<const void*>& pointers) {
    pointers.push_back(value);
    PointerFinder(pointers).walk(type, value);
}

void* clone(const Type& type, const void* value, Arena& arena) {
    Cloner cloner(arena);
    void* copy = cloner.copy(type, value, 1);
    cloner.walk(type, copy);
    return copy;
}

} // namespace larder::host
