// Comparing two layouts of one kind, which may come from different versions of it.
#include "kinds/layout.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

using Difference = std::optional<std::string>;

class Comparison {
public:
    Comparison(const Type& a, const Type& b) : a_is_newer(a.count > b.count), b_is_newer(b.count > a.count) {
        conflict = a.tag != b.tag ? "one is opaque and the other is not" : of_fields(a, b, {});
        if (!conflict) {
            conflict = a.count <= b.count ? of_sizes(a, b) : of_sizes(b, a);
        }
        if (!conflict && a_is_newer && b_is_newer) {
            conflict = "each has fields or values of an enum that the other lacks";
        }
    }

    bool a_is_newer;
    bool b_is_newer;
    Difference conflict;

private:
    static Difference of_sizes(const Type& older, const Type& newer) {
        const bool grown = newer.count > older.count;
        if (grown && newer.fields[older.count].offset < older.size) {
            return fmt::format(
                "field '{}' lies in the older struct's padding, which older code may write over; "
                "put it at offset {} or later",
                view(newer.fields[older.count].name), older.size);
        }
        if (grown ? older.alignment > newer.alignment
                  : older.size != newer.size || older.alignment != newer.alignment) {
            return fmt::format("one is {} bytes aligned to {}, the other {} aligned to {}", older.size,
                               older.alignment, newer.size, newer.alignment);
        }
        return std::nullopt;
    }

    Difference of_fields(const Type& a, const Type& b, const std::string& where) {
        for (std::size_t i = 0; i < std::min(a.count, b.count); ++i) {
            const larder_field& mine = a.fields[i];
            const larder_field& theirs = b.fields[i];
            const std::string path = fmt::format("{}{}{}", where, where.empty() ? "" : ".", view(mine.name));
            if (view(mine.name) != view(theirs.name)) {
                return fmt::format("field '{}' is called '{}' in the other", path, view(theirs.name));
            }
            if (auto found = of_types(Type::of(mine), Type::of(theirs), path)) {
                return found;
            }
            if (mine.offset != theirs.offset) {
                return fmt::format("field '{}' is at offset {} in one and {} in the other", path, mine.offset,
                                   theirs.offset);
            }
        }
        return std::nullopt;
    }

    Difference of_types(const Type& a, const Type& b, const std::string& where) {
        if (a.tag == b.tag) {
            Difference inside = a.tag == LARDER_TYPE_STRUCT ? of_fields(a, b, where)
                                : a.element != nullptr ? of_types(a.element_type(), b.element_type(), where)
                                                       : std::nullopt;
            if (inside ||
                (a.tag == LARDER_TYPE_ENUM ? values_agree(a, b) : a.size == b.size && a.count == b.count)) {
                return inside;
            }
        }
        return fmt::format("field '{}' has a different type", where);
    }

    bool values_agree(const Type& a, const Type& b) {
        const auto same = [](const larder_enumerator& x, const larder_enumerator& y) {
            return x.value == y.value && view(x.name) == view(y.name);
        };
        a_is_newer |= a.count > b.count;
        b_is_newer |= b.count > a.count;
        const auto shared = static_cast<std::size_t>(std::min(a.count, b.count));
        return std::ranges::equal(a.values().first(shared), b.values().first(shared), same);
    }
};

} // namespace

std::optional<std::string> Layout::conflict_with(const Layout& other) const {
    return Comparison(root(), other.root()).conflict;
}

bool Layout::is_newer_than(const Layout& other) const {
    return Comparison(root(), other.root()).a_is_newer;
}

std::optional<std::string> Layout::refusal(const larder_type* theirs) const {
    if (theirs == root_) {
        return std::nullopt;
    }
    if (const std::string_view their_name = view(adopt(theirs).name); their_name != name()) {
        return fmt::format("it is {}, not {}", name(), their_name);
    }
    const Layout wanted(theirs);
    if (auto found = conflict_with(wanted)) {
        return found;
    }
    if (wanted.root().count > root_->count) {
        return fmt::format("field '{}' is newer than any plugin that is loaded",
                           view(wanted.root().fields[root_->count].name));
    }
    served_[slot_of(theirs)].store(theirs, std::memory_order_relaxed);
    return std::nullopt;
}

} // namespace larder::host
