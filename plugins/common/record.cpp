#include "record.hpp"

#include <larder/sdk/lines.hpp>

#include <cmath>

namespace larder::sheets {
namespace {

// NaN if it is none.
double parse_number(std::string_view text) {
    text = sdk::trim(text);
    if (int whole = 0; sdk::parse_all(text, whole)) {
        return whole; // the usual case, and several times as quick
    }
    double value = 0;
    return sdk::parse_all(text, value) ? value : std::nan("");
}

} // namespace

void Record::fail(const std::string& complaint) const {
    throw sdk::Error("parse", std::string(tag) + ' ' + complaint, place);
}

const Attribute* Record::find(std::string_view name) const {
    const auto found = std::ranges::find(attributes, name, &Attribute::name);
    return found != attributes.end() && (found->number || !found->text.empty()) ? &*found : nullptr;
}

bool Record::flag(const Attribute& attribute) const {
    const std::string_view text = attribute.text;
    return text == "true" || text == "True" ||
           (text != "false" && text != "False" && number(attribute, 0, 1, true) != 0);
}

double Record::number(const Attribute& attribute, double least, double most, bool whole) const {
    const double value = attribute.number ? *attribute.number : parse_number(attribute.text);
    if (value >= least && value <= most && (!whole || value == std::trunc(value))) {
        return value;
    }
    const auto integer = [](double bound) { return std::to_string(static_cast<std::int64_t>(bound)); };
    fail("needs " + (whole ? "a whole number from " + integer(least) + " to " + integer(most) : "a number") +
         " for " + std::string(attribute.name) +
         (attribute.number ? "" : ", not '" + std::string(attribute.text) + "'"));
}

} // namespace larder::sheets
