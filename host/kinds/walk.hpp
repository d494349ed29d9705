// The one walk over a value by its layout. Everything that is done to any kind is a visitor of it.
#pragma once

#include "kinds/layout.hpp"

namespace larder::host {

/// A span of any element.
struct RawSpan {
    const void* data;
    std::uint64_t count;
};

class Visitor {
public:
    /// The walk skips every type that holds none of `interest`.
    explicit Visitor(std::uint8_t interest) : interest_(interest) {}
    virtual ~Visitor() = default;

    void walk(const Type& type, const void* value);

protected:
    /// A number, a bool or an enum.
    virtual void on_scalar(const Type& /*type*/, const void* /*value*/) {}
    virtual void on_string(const larder_str& /*text*/) {}
    virtual void on_reference(const larder_ref& /*reference*/) {}

    virtual void begin_struct() {}
    virtual void on_field(const larder_field& /*field*/) {}
    virtual void end_struct() {}

    /// Before anything that the span points to is read.
    virtual void on_span(const Type& /*element*/, const RawSpan& /*span*/) {}
    /// Of a span or an array. Returns how many of its elements to visit.
    virtual std::uint64_t begin_elements(const Type& /*sequence*/, std::uint64_t count) { return count; }
    virtual void end_elements(bool /*cut_short*/) {}

private:
    void walk_elements(const Type& sequence, const void* data, std::uint64_t count);

    std::uint8_t interest_;
};

} // namespace larder::host
