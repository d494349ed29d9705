#include "xml.hpp"

#include <larder/sdk/skim.hpp>

#include <pugixml.hpp>

namespace larder::sheets {
namespace {

// Finds the lines of offsets that only rise.
class Lines {
public:
    explicit Lines(std::string_view text) : text_(text) {}

    sdk::Place place_of(std::ptrdiff_t offset) {
        const std::string_view passed = text_.substr(at_, static_cast<std::size_t>(offset) - at_);
        line_ += static_cast<std::uint32_t>(std::ranges::count(passed, '\n'));
        at_ += passed.size();
        return {line_};
    }

private:
    std::string_view text_;
    std::size_t at_ = 0;
    std::uint32_t line_ = 1;
};

pugi::xml_node next_in_order(pugi::xml_node node, std::uint32_t& depth) {
    if (!node.first_child().empty()) {
        ++depth;
        return node.first_child();
    }
    for (; !node.empty() && node.next_sibling().empty(); --depth) {
        node = node.parent();
    }
    return node.next_sibling();
}

// pugixml's tree is not in the host's memory, and can be thirty times the size of its text.
void check_room(const sdk::DecodeCx& cx) {
    constexpr std::uint64_t node_size = 8 * sizeof(void*);
    constexpr std::uint64_t attribute_size = 5 * sizeof(void*);
    const auto count = [&](char c) { return static_cast<std::uint64_t>(std::ranges::count(cx.text(), c)); };
    // Text may come before each tag.
    if ((2 * node_size * count('<')) + (attribute_size * count('=')) > cx.limits().max_decode_memory) {
        throw sdk::Error(
            "too-big",
            "its elements need more memory than one decode may use; raise max_decode_memory (--max-memory)");
    }
}

} // namespace

std::string_view xml_root(sdk::Bytes prefix) {
    std::string_view text = sdk::start_of_text(prefix);
    while (text.starts_with("<?") || text.starts_with("<!")) {
        const std::string_view closer = text.starts_with("<!--") ? "-->" : ">";
        const std::size_t end = text.find(closer);
        text = end != std::string_view::npos ? sdk::trim(text.substr(end + closer.size())) : "";
    }
    return text.starts_with('<') ? text.substr(1, text.find_first_of(" \t\r\n/>") - 1) : "";
}

void for_each_element(const sdk::DecodeCx& cx, std::string_view root,
                      const std::function<void(const Record&)>& visit) {
    check_room(cx);
    const auto copy = cx.scratch<char>(cx.text().size());
    std::ranges::copy(cx.text(), copy.begin());
    Lines lines(cx.text());

    pugi::xml_document document;
    const auto parsed =
        document.load_buffer_inplace(copy.data(), copy.size(), pugi::parse_default, pugi::encoding_utf8);
    if (parsed.status == pugi::status_out_of_memory) {
        throw std::bad_alloc();
    }
    if (!parsed) {
        throw sdk::Error("parse", std::string("not valid XML: ") + parsed.description(),
                         lines.place_of(parsed.offset));
    }
    if (const std::string found = document.document_element().name(); found != root) {
        throw sdk::Error("parse", "the root element is <" + found + ">, not <" + std::string(root) + ">");
    }

    Record record;
    std::uint32_t depth = 1;
    for (pugi::xml_node node = document.document_element(); !node.empty(); node = next_in_order(node, depth)) {
        if (node.type() == pugi::node_element) {
            record.tag = node.name();
            record.place = lines.place_of(node.offset_debug());
            if (const std::uint32_t most = cx.limits().max_nesting; depth > most) {
                throw sdk::Error("too-big",
                                 "nested deeper than the limit of " + std::to_string(most) +
                                     "; raise the host's max_nesting (--max-nesting)",
                                 record.place);
            }
            record.attributes.clear();
            for (auto attribute = node.first_attribute(); !attribute.empty();
                 attribute = attribute.next_attribute()) {
                record.attributes.push_back({attribute.name(), attribute.value()});
            }
            visit(record);
        }
    }
}

} // namespace larder::sheets
