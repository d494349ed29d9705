// Parsing JSON from memory. Larder also notes each value's line, rounds every number correctly, warns of
// repeated keys and has the host verify the result; Boost.JSON does none of these.
#include "bench/bench.hpp"

#include <larder/larder.hpp>

#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parse.hpp>
#include <fmt/core.h>

namespace larder::bench {
namespace {

std::uint64_t digest_of(std::string_view text) {
    return digest(text.data(), text.size());
}

// The two may differ in a double's last digit.
std::uint64_t digest_of(double number) {
    const auto rounded = static_cast<float>(number);
    return digest(&rounded, sizeof rounded);
}

std::uint64_t summary(const boost::json::value& value) {
    std::uint64_t sum = 1;
    if (const auto* object = value.if_object()) {
        for (const auto& member : *object) {
            sum += digest_of(member.key()) + summary(member.value());
        }
    } else if (const auto* array = value.if_array()) {
        for (const auto& element : *array) {
            sum += summary(element);
        }
    } else if (const auto* string = value.if_string()) {
        sum += digest_of(*string);
    } else if (value.is_number()) {
        sum += digest_of(value.to_number<double>());
    }
    return sum;
}

std::uint64_t summary(const Json& json) {
    std::uint64_t sum = json.nodes.count;
    for (const larder_json_node& node : view(json.nodes)) {
        sum += node.key.size > 0 ? digest_of(view(node.key)) : 0;
        if (node.tag == LARDER_JSON_STRING) {
            sum += digest_of(view(node.string));
        } else if (node.tag == LARDER_JSON_INTEGER || node.tag == LARDER_JSON_NUMBER) {
            sum += digest_of(node.number);
        }
    }
    return sum;
}

std::string entity(std::size_t i) {
    return fmt::format(R"(
  {{
    "id": {0},
    "name": "slime {0}",
    "sprite": "sprites/enemies/slime_{1}.png",
    "position": [{2:.3f}, {3:.3f}],
    "solid": true,
    "loot": {{"item": "coin", "count": {1}}}
  }})",
                       i, i % 17, static_cast<double>(i) * 0.371, static_cast<double>(i % 977) * 1.13);
}

std::string tile(std::size_t i) {
    return std::to_string(i * i % 251);
}

std::string list_of(std::size_t count, std::string (*item)(std::size_t)) {
    std::string text = "[";
    for (std::size_t i = 0; i < count; ++i) {
        text.append(i > 0 ? "," : "").append(item(i));
    }
    return text + "\n]\n";
}

void compare_parsing(const std::string& what, const std::string& text, int times) {
    const Host host = Host::create().value();
    const auto by_boost = [&](bool verify) {
        std::uint64_t sum = 0;
        for (int i = 0; i < times; ++i) {
            boost::json::monotonic_resource memory;
            const boost::json::value value = boost::json::parse(text, &memory);
            sum += verify ? summary(value) : value.as_array().size();
        }
        return sum;
    };
    const auto by_larder = [&](bool verify) {
        const Bytes bytes(reinterpret_cast<const std::uint8_t*>(text.data()), text.size());
        std::uint64_t sum = 0;
        for (int i = 0; i < times; ++i) {
            const Asset<Json> json = decode_bytes<Json>(host, "level.json", bytes).value();
            sum += verify ? summary(*json) : json->nodes.data->count;
        }
        return sum;
    };
    compare(fmt::format("Parse JSON of {}, {} times", what, times), {"Boost.JSON", 0, by_boost},
            {{"Larder", 0, by_larder}});
}

void json(const std::filesystem::path& /*data*/) {
    compare_parsing("3 entities", list_of(3, entity), 1000);
    compare_parsing("300 entities", list_of(300, entity), 20);
    compare_parsing("30,000 entities", list_of(30'000, entity), 2);
    compare_parsing("250,000 tiles", list_of(250'000, tile), 2);
}

const Benchmark json_benchmark("json", json);

} // namespace
} // namespace larder::bench
