#include "plugin/difference.hpp"

#include <algorithm>

namespace larder::cli {
namespace {

// Nothing if they are equal; otherwise the way to the difference, each step after a dot.
using Way = std::optional<std::string>;

Way compare(const larder_type& type, const std::uint8_t* a, const std::uint8_t* b);

template <class T>
const T& as(const std::uint8_t* value) {
    return *reinterpret_cast<const T*>(value);
}

Way here_unless(bool equal) {
    return equal ? Way() : Way("");
}

Way compare_each(const larder_type& element, std::uint64_t count, const std::uint8_t* a,
                 const std::uint8_t* b) {
    // Equal bytes are equal values, also where they are pointers.
    if (std::equal(a, a + (count * element.size), b)) {
        return {};
    }
    for (std::uint64_t i = 0; i < count; ++i) {
        if (const Way way = compare(element, a + (i * element.size), b + (i * element.size))) {
            return '.' + std::to_string(i) + *way;
        }
    }
    return {};
}

Way compare(const larder_type& type, const std::uint8_t* a, const std::uint8_t* b) {
    switch (type.tag) {
    case LARDER_TYPE_STRUCT:
        for (const larder_field& field : std::span(type.fields, type.count)) {
            if (const Way way = compare(*field.type, a + field.offset, b + field.offset)) {
                return '.' + std::string(view(field.name)) + *way;
            }
        }
        return {};
    case LARDER_TYPE_ARRAY: return compare_each(*type.element, type.count, a, b);
    case LARDER_TYPE_SPAN: {
        const auto& [x, y] = std::pair(as<larder_bytes>(a), as<larder_bytes>(b));
        return x.count == y.count ? compare_each(*type.element, x.count, x.data, y.data) : Way(".count");
    }
    case LARDER_TYPE_STRING: return here_unless(view(as<larder_str>(a)) == view(as<larder_str>(b)));
    case LARDER_TYPE_REF: {
        const auto& [x, y] = std::pair(as<larder_ref>(a), as<larder_ref>(b));
        return here_unless(view(x.kind) == view(y.kind) && view(x.path) == view(y.path) &&
                           view(x.label) == view(y.label) && x.need == y.need);
    }
    default: return here_unless(std::equal(a, a + type.size, b));
    }
}

std::string compare_files(const Content& a, const Content& b) {
    for (const Listing listing = or_fail(a.list()); const FileInfo& file : listing) {
        const std::string_view path = view(file.path);
        if (!b.exists(path) || or_fail(a.read(path)).text() != or_fail(b.read(path)).text()) {
            return std::string(path);
        }
    }
    for (const Listing listing = or_fail(b.list()); const FileInfo& file : listing) {
        if (!a.exists(view(file.path))) {
            return std::string(view(file.path));
        }
    }
    return {};
}

} // namespace

bool is_comparable(const Reading& reading) {
    return reading.files || reading.asset.info().layout->tag != LARDER_TYPE_OPAQUE;
}

std::string first_difference(const Reading& a, const Reading& b) {
    if (a.files) {
        return compare_files(*a.files, *b.files);
    }
    const auto bytes = [](const Reading& reading) {
        return static_cast<const std::uint8_t*>(reading.asset.get());
    };
    const Way way = is_comparable(a) ? compare(*a.asset.info().layout, bytes(a), bytes(b)) : Way();
    return way ? way->substr(1) : "";
}

} // namespace larder::cli
