#include "processors.hpp"

namespace larder::swadge {

std::string_view loose_text(const ProcessCx& cx) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    const std::string_view text = sdk::as_text(cx.bytes());
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        throw sdk::Error("encoding", "the file is UTF-16; save it as UTF-8");
    }
    return text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

std::string loose_lines(const ProcessCx& cx) {
    std::string text;
    char before = 0;
    for (const char c : loose_text(cx)) {
        if (c != '\n' || before != '\r') {
            text.push_back(c == '\r' ? '\n' : c);
        }
        before = c;
    }
    return text;
}

void process_text(ProcessCx& cx) {
    const std::string_view text = loose_text(cx);
    std::string kept(text.substr(0, text.find('\0')));
    std::erase_if(kept, [](char c) { return c != '\n' && (c < ' ' || c > '~'); });
    cx.write(kept);
}

} // namespace larder::swadge
