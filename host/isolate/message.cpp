#include "isolate/message.hpp"

namespace larder::host::isolate {
namespace {

Buffer read_buffer(Link& link, std::uint64_t size) {
    Buffer buffer(static_cast<std::size_t>(size));
    link.read(buffer.bytes());
    return buffer;
}

Buffer read_fields(Link& link, std::uint64_t most) {
    std::uint64_t size = 0;
    link.read({reinterpret_cast<std::uint8_t*>(&size), sizeof size});
    wire::expect(size <= most && size < PTRDIFF_MAX, "it says too much");
    return read_buffer(link, size);
}

} // namespace

void Message::put(larder_strs texts) {
    put(texts.count);
    for (const larder_str text : view(texts)) {
        put(text);
    }
}

void Message::put(const Problem& problem) {
    add(problem.code, problem.file, problem.message, problem.line, problem.column, problem.severity);
}

void Message::put(Bulk bulk) {
    put(bulk.bytes.size());
    bulk_ = bulk.bytes;
}

void Message::put(std::span<const Value> values) {
    for (const Value& value : values) {
        put(flatten(value.layout->root(), value.data, heap_, PTRDIFF_MAX));
    }
    add(heap_.size(), heap_.alignment);
}

void Message::put(InFields field) {
    FlatHeap heap;
    put(flatten(field.value.layout->root(), field.value.data, heap, PTRDIFF_MAX));
    add(heap.size(), heap.alignment);
    fields_.written += heap.bytes;
}

void Message::send(Link& link) const {
    link.write(wire::Writer().fixed(std::uint64_t{fields_.written.size()}).written);
    link.write(fields_.written);
    link.write(wire::chars(bulk_));
    const std::string_view copied = heap_.bytes;
    std::size_t sent = 0;
    for (const FlatHeap::Loan& loan : heap_.loans) {
        link.write(copied.substr(sent, loan.at - sent));
        link.write(loan.bytes);
        sent = loan.at;
    }
    link.write(copied.substr(sent));
    link.flush();
}

Received::Received(Link& link, std::uint64_t most)
    : link_(&link), buffer_(read_fields(link, most)), fields_{buffer_.text()} {}

std::vector<larder_str> Received::texts(std::uint64_t most) {
    std::vector<larder_str> all(number<std::size_t>(std::min<std::uint64_t>(most, fields_.rest.size())));
    std::ranges::generate(all, [&] { return text(); });
    return all;
}

Problem Received::problem() {
    const auto copy = [&] { return std::string(fields_.string()); };
    return {copy(),
            copy(),
            copy(),
            number<std::uint32_t>(),
            number<std::uint32_t>(),
            number<larder_severity>(LARDER_SEVERITY_WARNING)};
}

Buffer Received::bulk() {
    return read_buffer(*link_, number());
}

void Received::values(std::span<const Value> values, const Allocate& allocate) {
    read_values(values, allocate, false);
}

void Received::value_in_fields(Value value, Arena& arena) {
    read_values(
        {&value, 1},
        [&](std::uint64_t size, std::uint64_t alignment) { return arena.allocate(size, 1, alignment); }, true);
}

void Received::read_values(std::span<const Value> values, const Allocate& allocate, bool in_fields) {
    for (const Value& value : values) {
        const std::string_view root = fields_.string();
        const std::uint64_t size = value.layout->root().size;
        wire::expect(root.size() <= size, "a struct is larger than its kind's");
        auto* const data = static_cast<char*>(value.data);
        std::fill(std::ranges::copy(root, data).out, data + size, '\0');
    }
    const auto size = number<std::size_t>();
    const std::uint64_t alignment = number(max_alignment);
    wire::expect(std::has_single_bit(alignment), "an alignment is no power of two");
    const std::span heap(static_cast<std::uint8_t*>(size > 0 ? allocate(size, alignment) : nullptr), size);
    if (in_fields) {
        std::ranges::copy(fields_.take(size), heap.begin());
    } else {
        link_->read(heap);
    }

    HeapCursor cursor(heap, alignment);
    for (const Value& value : values) {
        cursor.attach(value.layout->root(), value.data);
    }
    wire::expect(cursor.at_end(), "it holds more than its spans cover");
}

} // namespace larder::host::isolate
