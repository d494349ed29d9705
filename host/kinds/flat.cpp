#include "kinds/flat.hpp"

#include "base/problem.hpp"
#include "base/text.hpp"
#include "kinds/walk.hpp"
#include "shared/wire.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

constexpr std::uint64_t shortest_loan = 512;

// A span that is long enough for vector code is aligned for it.
std::uint64_t alignment_of(const Type& element, std::uint64_t count) {
    constexpr std::uint64_t vector_size = 16;
    return std::max(element.alignment, count >= vector_size ? vector_size : 1);
}

// Without pointers or padding, so that its bytes can be copied as they are.
bool is_dense(const Type& type) {
    if ((type.holds & holds_pointers) != 0) {
        return false;
    }
    if (type.tag != LARDER_TYPE_STRUCT) {
        return type.tag != LARDER_TYPE_ARRAY || is_dense(type.element_type());
    }
    std::uint64_t covered = 0;
    for (const larder_field& field : type.field_list()) {
        covered += is_dense(Type::of(field)) ? field.type->size : 0;
    }
    return covered == type.size;
}

class Flattener final : public Visitor<Flattener, holds_anything> {
public:
    Flattener(const Type& type, const void* value, FlatHeap& heap, std::uint64_t max_size)
        : root(static_cast<std::size_t>(type.size), '\0'),
          heap_(heap),
          max_size_(max_size),
          places_{{static_cast<const char*>(value), &root, 0}} {}

    std::string root;

private:
    friend Visitor;

    // Where the struct or the span that is being walked goes.
    struct Place {
        const char* from;
        std::string* to;
        std::size_t at;
    };

    void copy(const void* from, std::uint64_t size) {
        const Place& place = places_.back();
        std::copy_n(static_cast<const char*>(from), size,
                    place.to->data() + place.at + (static_cast<const char*>(from) - place.from));
    }

    std::size_t extend(std::uint64_t size, std::uint64_t alignment) {
        const std::uint64_t at = aligned(heap_.size(), alignment) - heap_.lent;
        if (at + size > max_size_) {
            throw Failure("too-big", {}, fmt::format("the asset takes more than {}", size_text(max_size_)));
        }
        heap_.bytes.resize(static_cast<std::size_t>(at + size));
        heap_.alignment = std::max(heap_.alignment, alignment);
        return static_cast<std::size_t>(at);
    }

    void on_scalar(const Type& type, const void* value) { copy(value, type.size); }

    void on_string(const larder_str& text) {
        copy(&text.size, sizeof text.size);
        if (text.size > 0) {
            const std::size_t at = extend(text.size + 1, 1);
            std::ranges::copy(view(text), &heap_.bytes[at]);
        }
    }

    void on_reference(const larder_ref& reference) {
        Visitor::on_reference(reference);
        copy(&reference.need, sizeof reference.need);
        copy(&reference.line, sizeof reference.line);
    }

    void on_span(const Type& element, const RawSpan& span) {
        copy(&span.count, sizeof span.count);
        const auto* const from = static_cast<const char*>(span.data);
        const std::uint64_t size = span.count * element.size;
        const bool lent = heap_.lends && size >= shortest_loan && is_dense(element);
        const std::size_t at = size > 0 ? extend(lent ? 0 : size, alignment_of(element, span.count)) : 0;
        if (lent) {
            heap_.loans.push_back({at, {from, static_cast<std::size_t>(size)}});
            heap_.lent += size;
        }
        places_.push_back({from, lent ? nullptr : &heap_.bytes, at});
    }

    std::uint64_t begin_elements(const Type& sequence, std::uint64_t count) {
        if (sequence.tag == LARDER_TYPE_ARRAY) {
            places_.push_back(places_.back());
        } else if (places_.back().to == nullptr) { // it is lent
            return 0;
        } else if (is_dense(sequence.element_type())) {
            copy(places_.back().from, count * sequence.element->size);
            return 0;
        }
        return count;
    }

    void end_elements(bool /*cut_short*/) { places_.pop_back(); }

    FlatHeap& heap_;
    std::uint64_t max_size_;
    std::vector<Place> places_;
};

} // namespace

class HeapCursor::Attacher final : public Visitor<Attacher, holds_pointers> {
public:
    explicit Attacher(HeapCursor& cursor) : cursor_(cursor) {}

private:
    friend Visitor;

    std::uint8_t* take(std::uint64_t count, std::uint64_t size, std::uint64_t alignment) {
        const std::uint64_t at = aligned(cursor_.used_, alignment);
        const std::uint64_t end = cursor_.heap_.size();
        wire::expect(alignment <= cursor_.alignment_, "a span is misaligned");
        wire::expect(at <= end && count <= (end - at) / size, "a span reaches outside the asset");
        cursor_.used_ = at + (count * size);
        return cursor_.heap_.data() + at;
    }

    void on_string(const larder_str& text) {
        const char*& data = const_cast<larder_str&>(text).data;
        data = "";
        if (text.size > 0) {
            data = reinterpret_cast<const char*>(take(text.size, 1, 1));
            wire::expect(*take(1, 1, 1) == 0, "a string has no terminator");
        }
    }

    void on_span(const Type& element, const RawSpan& span) {
        const_cast<RawSpan&>(span).data =
            span.count > 0 ? take(span.count, element.size, alignment_of(element, span.count)) : nullptr;
    }

    HeapCursor& cursor_;
};

std::string flatten(const Type& type, const void* value, FlatHeap& heap, std::uint64_t max_size) {
    Flattener flattener(type, value, heap, max_size);
    flattener.walk(type, value);
    return flattener.root.substr(0, flattener.root.find_last_not_of('\0') + 1);
}

void HeapCursor::attach(const Type& type, void* value) {
    Attacher(*this).walk(type, value);
}

} // namespace larder::host
