#pragma once

#include <larder/sdk/problems.hpp>

#include <limits>
#include <optional>
#include <vector>

namespace larder::sheets {

struct Attribute {
    std::string_view name;
    std::string_view text;
    std::optional<double> number; ///< if the file holds it as one
};

/// Something with named values, such as an XML element. Asking for what it lacks throws a `parse` error.
struct Record {
    std::string_view tag;
    sdk::Place place;
    std::vector<Attribute> attributes;

    /// An empty value counts as none.
    bool has(std::string_view name) const { return find(name) != nullptr; }

    /// As text, a bool, or a number that can hold it.
    template <class T>
    T get(std::string_view name) const {
        const Attribute* attribute = find(name);
        if (attribute == nullptr) {
            fail("has no " + std::string(name));
        }
        return as<T>(*attribute);
    }

    template <class T>
    T get(std::string_view name, T fallback) const {
        const Attribute* attribute = find(name);
        return attribute != nullptr ? as<T>(*attribute) : fallback;
    }

    [[noreturn]] void fail(const std::string& complaint) const;

private:
    template <class T>
    T as(const Attribute& attribute) const {
        if constexpr (std::same_as<T, std::string_view>) {
            return attribute.text;
        } else if constexpr (std::same_as<T, bool>) {
            return flag(attribute);
        } else {
            using Limits = std::numeric_limits<T>;
            return static_cast<T>(number(attribute, static_cast<double>(Limits::lowest()),
                                         static_cast<double>(Limits::max()), Limits::is_integer));
        }
    }

    const Attribute* find(std::string_view name) const;
    bool flag(const Attribute& attribute) const;
    double number(const Attribute& attribute, double least, double most, bool whole) const;
};

} // namespace larder::sheets
