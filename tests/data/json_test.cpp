#include "support/support.hpp"

#include <bit>
#include <cmath>
#include <random>

namespace larder::test {
namespace {

using Node = larder_json_node;

class JsonFormat : public testing::Test {
protected:
    Result<Asset<Json>> parse(std::string_view text) const {
        return decode_bytes<Json>(host, "a.json", bytes_of(text));
    }
    Node root(std::string_view text) const { return *parse(text)->nodes.data; }
    std::string rewritten(std::string_view text) const {
        return std::string(encode(host, parse(text).value(), "a.json")->text());
    }

    Host host = Host::create().value();
};

// Writes a random document, and remembers what each value is and on which line it starts.
class RandomDocument {
public:
    explicit RandomDocument(unsigned seed) : random_(seed) { root_ = value(0); }

    const std::string& text() const { return text_; }
    void expect_in(const Json& json, bool with_lines) const {
        expect(root_, json, *json.nodes.data, with_lines);
    }

private:
    struct Value {
        Node node{};
        std::string key;
        std::string string;
        std::vector<Value> children;
    };

    std::uint32_t gap() {
        constexpr std::array gaps = {"", "", " ", "\n", "\t\n\n", "// \"[,\n", "/* \" \n } */"};
        text_ += gaps[random_() % gaps.size()];
        return static_cast<std::uint32_t>(std::ranges::count(text_, '\n') + 1);
    }

    std::string string(std::size_t longest) {
        constexpr std::array<std::pair<const char*, const char*>, 7> pieces = {{{"a", "a"},
                                                                                {"/", "/"},
                                                                                {"é", "é"},
                                                                                {"\\\"", "\""},
                                                                                {"\\\\", "\\"},
                                                                                {"\\n", "\n"},
                                                                                {"\\ud83d\\ude00", "😀"}}};
        std::string meant;
        text_ += '"';
        for (std::size_t left = random_() % (longest + 1); left > 0; --left) {
            const auto& [written, read] = pieces[random_() % pieces.size()];
            text_ += written;
            meant += read;
        }
        text_ += '"';
        return meant;
    }

    void children(Value& parent, int depth) {
        const bool object = parent.node.tag == LARDER_JSON_OBJECT;
        text_ += object ? '{' : '[';
        for (std::size_t left = random_() % (depth == 0 ? 40 : 5); left > 0; --left) {
            const std::uint32_t line = gap();
            const std::string key = object ? string(2) : "";
            if (object) {
                gap();
                text_ += ':';
                std::erase_if(parent.children, [&](const Value& earlier) { return earlier.key == key; });
            }
            Value& child = parent.children.emplace_back(value(depth + 1));
            child.key = key;
            child.node.line = object ? line : child.node.line;
            gap();
            text_ += left > 1 || random_() % 2 == 0 ? "," : "";
        }
        gap();
        text_ += object ? '}' : ']';
    }

    Value value(int depth) {
        Value made;
        Node& node = made.node;
        node.line = gap();
        node.tag = depth == 0 ? larder_json_tag{LARDER_JSON_OBJECT}
                              : static_cast<larder_json_tag>(random_() % (depth < 4 ? 7 : 5));
        switch (node.tag) {
        case LARDER_JSON_NULL: text_ += "null"; break;
        case LARDER_JSON_BOOL:
            node.integer = static_cast<std::int64_t>(random_() % 2);
            text_ += node.integer != 0 ? "true" : "false";
            break;
        case LARDER_JSON_INTEGER:
            node.integer = static_cast<std::int64_t>(random_()) >> (random_() % 64);
            node.number = static_cast<double>(node.integer);
            text_ += std::to_string(node.integer);
            break;
        case LARDER_JSON_NUMBER: {
            const std::string digits =
                std::to_string(random_()) + "e" + std::to_string(static_cast<int>(random_() % 600) - 330);
            node.number = std::strtod(digits.c_str(), nullptr);
            text_ += digits;
            break;
        }
        case LARDER_JSON_STRING: made.string = string(random_() % 50 == 0 ? 5000 : 6); break;
        default: children(made, depth);
        }
        return made;
    }

    static void expect(const Value& value, const Json& json, const Node& node, bool with_lines) {
        ASSERT_EQ(node.tag, value.node.tag);
        ASSERT_EQ(node.count, value.children.size());
        EXPECT_EQ(view(node.key), value.key);
        EXPECT_EQ(view(node.string), value.string);
        EXPECT_EQ(node.integer, value.node.integer);
        EXPECT_EQ(node.number, value.node.number);
        EXPECT_TRUE(!with_lines || node.line == value.node.line) << node.line << " for " << value.node.line;
        for (std::uint32_t i = 0; i < node.count; ++i) {
            expect(value.children[i], json, json.nodes.data[node.first + i], with_lines);
        }
    }

    std::mt19937_64 random_;
    std::string text_;
    Value root_;
};

TEST_F(JsonFormat, RandomDocumentsKeepTheirValuesAndLinesAndSurviveEncoding) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        const RandomDocument document(seed);
        document.expect_in(*parse(document.text()).value(), true);
        document.expect_in(*parse(rewritten(document.text())).value(), false);
    }
}

TEST_F(JsonFormat, EveryPrefixOfADocumentIsAParseError) {
    const std::string text = R"({"a": [1, -2.5e3, true, null], /* b */ "c\u00e9": "d\n" // e)"
                             "\n}";
    EXPECT_TRUE(succeeds(parse(text)));
    for (std::size_t size = 0; size < text.size(); ++size) {
        EXPECT_TRUE(fails_with(parse(text.substr(0, size)), "parse")) << size;
    }
}

TEST_F(JsonFormat, IntegersAreExactTo64Bits) {
    EXPECT_EQ(root("-9223372036854775808").integer, INT64_MIN);
    EXPECT_EQ(root("9223372036854775807").tag, LARDER_JSON_INTEGER);
    EXPECT_EQ(root("9223372036854775808").tag, LARDER_JSON_UNSIGNED);
    EXPECT_EQ(rewritten("18446744073709551615"), "18446744073709551615\n");
    EXPECT_EQ(root("18446744073709551616").tag, LARDER_JSON_NUMBER);
}

TEST_F(JsonFormat, DoublesAreCorrectlyRounded) {
    EXPECT_EQ(root("9007199254740993.0000000001").number, 9007199254740994.0);
    EXPECT_EQ(root("1.7976931348623157e308").number, std::numeric_limits<double>::max());
    EXPECT_EQ(std::bit_cast<std::uint64_t>(root("5e-324").number), 1);
    EXPECT_TRUE(std::signbit(root("-1e-999").number));
    EXPECT_TRUE(fails_with(parse("[\n1e999]"), "parse", {"a.json:2", "too large"}));
}

TEST_F(JsonFormat, DecimalsOfEveryLengthAreCorrectlyRounded) {
    std::mt19937_64 random(1);
    std::string text = "[-0.0";
    std::vector<double> expected = {-0.0};
    for (int i = 0; i < 20'000; ++i) {
        const std::string digits = std::to_string(random() >> (random() % 64));
        const std::size_t point = random() % digits.size();
        const std::string number = (i % 2 == 0 ? "-" : "") + (point > 0 ? digits.substr(0, point) : "0") + '.' +
                                   std::string(random() % 3, '0') + digits.substr(point);
        text += ',' + number;
        expected.push_back(std::strtod(number.c_str(), nullptr));
    }
    const auto json = parse(text + ']').value();
    for (std::size_t i = 0; i < expected.size(); ++i) {
        ASSERT_EQ(std::bit_cast<std::uint64_t>(json->nodes.data[i + 1].number),
                  std::bit_cast<std::uint64_t>(expected[i]))
            << expected[i];
    }
}

TEST_F(JsonFormat, AnErrorNamesItsLineAndColumn) {
    EXPECT_TRUE(fails_with(parse("{\r\n  \"a\": 1\r\n  \"b\": 2}"), "parse", {"a.json:3:3", "'\"'"}));
    EXPECT_TRUE(fails_with(parse("[“a”]"), "parse", {"a.json:1:2", "'“'"}));
    EXPECT_TRUE(fails_with(parse("[\"a]\n"), "parse", {"a.json:1:5", "quote"}));
    EXPECT_TRUE(fails_with(parse("{}\n{}"), "parse", {"a.json:2:1", "more after"}));
    EXPECT_TRUE(fails_with(parse("[1,\n2"), "parse", {"a.json:2:2", "ends"}));
}

TEST_F(JsonFormat, ARepeatedKeyWarnsAndTheLastWins) {
    const auto json = parse("{\"a\": {\"gone\": [1]},\n\"b\": 2,\n\"a\": 3}");
    EXPECT_TRUE(warns_with(json, "duplicate", {"a.json:3", "'a'", "line 1"}));
    EXPECT_EQ(json->nodes.count, 3);
    EXPECT_EQ(larder_json_member(json.value().get(), json->nodes.data, str("a"))->integer, 3);
}

TEST_F(JsonFormat, AFloodOfRepeatedKeysIsCounted) {
    std::string text = "{";
    for (int i = 0; i < 1000; ++i) {
        text += "\"a\": 1,";
    }
    EXPECT_TRUE(warns_with(parse(text + "}"), "duplicate", {"979 more"}));
}

TEST_F(JsonFormat, TheHostsLimitsHold) {
    host = Host::create({.limits = {.max_nesting = 3, .max_decode_memory = 100'000}}).value();
    EXPECT_TRUE(succeeds(parse("[[[1]]]")));
    EXPECT_TRUE(fails_with(parse("[[[[1]]]]"), "too-big", {"limit of 3"}));
    std::string wide = "[";
    for (int i = 0; i < 10'000; ++i) {
        wide += "0,";
    }
    EXPECT_TRUE(fails_with(parse(wide + "]"), "too-big"));

    host = Host::create({.limits = {.max_nesting = UINT32_MAX}}).value();
    EXPECT_TRUE(fails_with(parse(std::string(1'000'000, '[')), "too-big", {"limit of 2048"}));
}

TEST_F(JsonFormat, IsWrittenForPeopleToEdit) {
    EXPECT_EQ(rewritten(R"({"a":[1,2.0,"\u0000"],"b":{},"c":[{"d":null}]})"), R"({
  "a": [1, 2.0, "\u0000"],
  "b": {},
  "c": [
    {
      "d": null
    }
  ]
}
)");
}

TEST_F(JsonFormat, NodesThatAreNoTreeAreInvalid) {
    const auto refused = [&](const std::vector<Node>& nodes, std::string_view why) {
        return fails_with(encode(host, Json{{nodes.data(), nodes.size()}}, "a.json"), "invalid-asset", {why});
    };
    EXPECT_TRUE(refused({}, "missing"));
    EXPECT_TRUE(refused({{}, {}}, "no parent"));
    EXPECT_TRUE(refused({{LARDER_JSON_ARRAY, 0, 1}}, "out of range"));
    EXPECT_TRUE(refused({{LARDER_JSON_ARRAY, 1, UINT32_MAX}, {}}, "out of range"));
    EXPECT_TRUE(refused({{LARDER_JSON_ARRAY, 1, 2}, {LARDER_JSON_ARRAY, 2, 1}, {}}, "shares"));
    EXPECT_TRUE(refused({{.tag = LARDER_JSON_NUMBER, .number = NAN}}, "finite"));
}

} // namespace
} // namespace larder::test
