// A message is its size, its fields, and then any large things that those announce, which go straight from
// where they lie to where they will stay.
#pragma once

#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "isolate/link.hpp"
#include "isolate/protocol.hpp"
#include "kinds/arena.hpp"
#include "kinds/flat.hpp"
#include "shared/wire.hpp"

#include <functional>

namespace larder::host::isolate {

/// Bytes that are sent without being copied into the message.
struct Bulk {
    Bytes bytes;
};

/// A struct of a layout that is not opaque.
struct Value {
    const Layout* layout;
    void* data;

    static Value to_send(const Layout& layout, const void* data) { return {&layout, const_cast<void*>(data)}; }
};

/// A value whose heap is among the message's fields, where it can be compared or passed over with them.
struct InFields {
    Value value;
};

/// It borrows bulk and values until it is sent.
class Message {
public:
    template <class... Fields>
    explicit Message(const Fields&... fields) {
        add(fields...);
    }

    template <class... Fields>
    Message& add(const Fields&... fields) {
        (put(fields), ...);
        return *this;
    }

    void send(Link& link) const;

private:
    template <class Number>
        requires std::is_unsigned_v<Number> || std::is_enum_v<Number>
    void put(Number number) {
        fields_.number(static_cast<std::uint64_t>(number));
    }
    void put(std::string_view text) { fields_.string(text); }
    void put(larder_str text) { put(view(text)); }
    void put(larder_bytes bytes) { put(wire::chars(view(bytes))); }
    void put(larder_strs texts);
    void put(const Problem& problem);
    /// At most one of each, and the bulk first.
    void put(Bulk bulk);
    void put(std::span<const Value> values);
    void put(const Value& value) { put(std::span(&value, 1)); }
    void put(InFields field);

    wire::Writer fields_;
    Bytes bulk_;
    FlatHeap heap_{.lends = true};
};

/// A private copy of a message, read in the order that it was written. Throws wire::Malformed.
class Received {
public:
    /// Refuses fields of more than `most` bytes.
    Received(Link& link, std::uint64_t most);

    std::size_t size() const { return buffer_.bytes().size(); }
    std::string_view whole() const { return buffer_.text(); }

    template <class Number = std::uint64_t>
    Number number(std::uint64_t most = UINT64_MAX) {
        return static_cast<Number>(fields_.number(std::min(most, UINT64_MAX >> (64 - (8 * sizeof(Number))))));
    }
    larder_status status() { return number<larder_status>(LARDER_PENDING); }
    larder_bool flag() { return number<larder_bool>(1); }
    larder_str text() { return str(fields_.string()); }
    larder_bytes bytes() { return abi_bytes(wire::bytes(fields_.string())); }
    std::vector<larder_str> texts(std::uint64_t most = UINT64_MAX);
    Problem problem();

    /// Only for a sender that is trusted, since it chooses the size.
    Buffer bulk();

    /// Gives memory of a size and an alignment, or throws.
    using Allocate = std::function<void*(std::uint64_t, std::uint64_t)>;
    /// Overwrites the fields of each struct. Their pointers then lead into one allocation, and nowhere else.
    void values(std::span<const Value> values, const Allocate& allocate);
    void value_in_fields(Value value, Arena& arena);

private:
    void read_values(std::span<const Value> values, const Allocate& allocate, bool in_fields);

    Link* link_;
    Buffer buffer_;
    wire::Reader fields_;
};

} // namespace larder::host::isolate
