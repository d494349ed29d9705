// The two verbs, for formats, kinds and all that goes by name.
#include "support/notes.hpp"

#include <cstring>
#include <random>

namespace larder::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Strings = std::vector<std::string>;

struct Short {
    std::uint64_t a;
    std::uint8_t b;
};
LARDER_DESCRIBE(Short, "test.growing", a, b)

struct Long {
    std::uint64_t a;
    std::uint8_t b;
    std::uint64_t c;
};
LARDER_DESCRIBE(Long, "test.growing", a, b, c)

struct Squeezed {
    std::uint64_t a;
    std::uint8_t b;
    std::uint8_t in_old_padding;
};
LARDER_DESCRIBE(Squeezed, "test.growing", a, b, in_old_padding)

struct Renamed {
    std::uint64_t a;
    std::uint8_t z;
};
LARDER_DESCRIBE(Renamed, "test.growing", a, z)

const sdk::Format<Short> short_format = {
    .id = "short", .extensions = {"s"}, .decode = [](sdk::DecodeCx&, Short& out) {
        std::memset(&out, 0x7F, sizeof out);
    }};

Strings formats(const Host& host) {
    Strings ids;
    const Catalog catalog = host.catalog().value();
    for (const auto& format : catalog.formats()) {
        ids.emplace_back(view(format.id));
    }
    return ids;
}

template <class T>
Result<> add_kind(const Host& host, std::string_view plugin, larder_verb verb = LARDER_VERB_REGISTER) {
    return add(host, plugin, [&](sdk::Registrar& registrar) { registrar.kind<T>({}, verb); });
}

class Registering : public testing::Test {
protected:
    Host host = bare_host();
};

TEST_F(Registering, RegisterAppendsAndRefusesATakenIdOrExtension) {
    ASSERT_TRUE(succeeds(add_format(host, note_format("a", {"png"}))));
    ASSERT_TRUE(succeeds(add_format(host, note_format("b", {"gif"}))));
    EXPECT_TRUE(
        fails_with(add_format(host, note_format("c", {"jpg", "PNG"})), "conflict", {"'png'", "'a'", "'c'"}));
    EXPECT_TRUE(fails_with(add(host, "twin", [](sdk::Registrar& r) { r.format(note_format("a", {"tga"})); }),
                           "conflict", {"the id 'a'"}));
    EXPECT_THAT(formats(host), ElementsAre("a", "b"));
}

TEST_F(Registering, DifferentKindsMayClaimOneExtension) {
    EXPECT_TRUE(succeeds(add_format(host, note_format("a", {"s"}))));
    EXPECT_TRUE(succeeds(add_format(host, short_format)));
}

TEST_F(Registering, NeitherVerbTakesAnEmptyExtensionOrMeta) {
    for (const larder_verb verb : {LARDER_VERB_REGISTER, LARDER_VERB_REPLACE}) {
        for (const char* extension : {"", ".", "meta", "META", "png.meta", "a/b"}) {
            EXPECT_TRUE(fails_with(add_format(host, note_format("a", {extension}), verb), "bad-plugin",
                                   {"cannot be claimed"}))
                << extension;
        }
    }
}

TEST_F(Registering, ReplaceRemovesEveryClashAndTakesTheEarliestPlace) {
    Strings removed;
    ASSERT_TRUE(succeeds(add(host, "p", [&](sdk::Registrar& r) {
        r.format(note_format("a", {"png"}));
        r.format(note_format("b", {"gif"}));
        r.format(note_format("c", {"jpg", "jpeg"}));
        for (const larder_str id : r.format(note_format("x", {"jpg", "png"}), LARDER_VERB_REPLACE)) {
            removed.emplace_back(view(id));
        }
        EXPECT_THAT(r.format(note_format("y", {"tga"}), LARDER_VERB_REPLACE), IsEmpty());
    })));
    EXPECT_THAT(removed, ElementsAre("a", "c"));
    EXPECT_THAT(formats(host), ElementsAre("x", "b", "y"));
    EXPECT_TRUE(fails_with(decode_bytes<Note>(host, "f.jpeg", {}), "no-format"));
}

TEST_F(Registering, AKindMayGrowAtItsEndAndOldFormatsLeaveTheNewFieldsZero) {
    ASSERT_TRUE(succeeds(add_format(host, short_format)));
    const auto before = decode_bytes<Short>(host, "f.s", {});
    EXPECT_EQ(decode_bytes<Long>(host, "f.s", {}).status(), LARDER_WRONG_KIND);

    ASSERT_TRUE(succeeds(add_kind<Short>(host, "same")));
    ASSERT_TRUE(succeeds(add_kind<Long>(host, "longer")));
    ASSERT_TRUE(succeeds(add_kind<Short>(host, "older")));
    const auto after = decode_bytes<Long>(host, "f.s", {});
    ASSERT_TRUE(succeeds(after));
    EXPECT_EQ(after->b, 0x7F);
    EXPECT_EQ(after->c, 0U);
    EXPECT_TRUE(after.value().as<Short>());
    EXPECT_FALSE(before.value().as<Long>());
    EXPECT_FALSE(before.value().as<Note>());
}

TEST_F(Registering, AKindMayNotGrowIntoPaddingThatOldFormatsWriteOver) {
    ASSERT_TRUE(succeeds(add_format(host, short_format)));
    EXPECT_TRUE(fails_with(add_kind<Squeezed>(host, "newer"), "conflict", {"'in_old_padding'", "offset 16"}));
}

TEST_F(Registering, AKindCanBeReplacedUntilItsFirstLoad) {
    ASSERT_TRUE(succeeds(add_format(host, short_format)));
    EXPECT_TRUE(
        fails_with(add_kind<Renamed>(host, "other"), "conflict", {"'plugin.short'", "'other'", "field 'b'"}));
    EXPECT_TRUE(
        warns_with(add_kind<Renamed>(host, "other", LARDER_VERB_REPLACE), "conflict", {"removes 'short'"}));
    EXPECT_THAT(formats(host), IsEmpty());
    EXPECT_TRUE(warns_with(add_kind<Long>(host, "third", LARDER_VERB_REPLACE), "replaced-twice",
                           {"'other'", "'third'"}));

    ASSERT_TRUE(succeeds(host.remove_plugin("other")));
    ASSERT_TRUE(succeeds(decode_bytes<Long>(host, "f.s", {})));
    EXPECT_TRUE(
        fails_with(add_kind<Renamed>(host, "late", LARDER_VERB_REPLACE), "conflict", {"after its first load"}));
}

TEST_F(Registering, SectionsChecksArchiveTypesAndServicesGoByName) {
    static constexpr int table = 7;
    const auto no = [](void*, larder_bytes) -> larder_bool { return 0; };
    const auto fail = [](void*, const larder_stream*, const larder_limits*, larder_file_list*,
                         larder_reporter*) -> larder_status { return LARDER_FAILED; };
    const larder_archive_type archive{sizeof archive, str("wad"), nullptr, no, fail};
    const larder_service processor{sizeof processor, str("test.processor/1"), str("shrink"), &table};
    const std::vector<std::function<void(sdk::Registrar&, larder_verb)>> offers = {
        [](sdk::Registrar& r, larder_verb verb) { r.section<Short>({}, {}, verb); },
        [](sdk::Registrar& r, larder_verb verb) {
            r.cross_check<Note>("speakers", [](sdk::DecodeCx&, const Note&) {}, verb);
        },
        [&](sdk::Registrar& r, larder_verb verb) { r.raw()->add_archive_type(r.raw(), verb, &archive); },
        [&](sdk::Registrar& r, larder_verb verb) { r.raw()->add_service(r.raw(), verb, &processor); }};

    for (const auto& offer : offers) {
        host = bare_host();
        const auto plugin = [&](std::string_view id, larder_verb verb) {
            return add(host, id, [&](sdk::Registrar& r) { offer(r, verb); });
        };
        EXPECT_TRUE(succeeds(plugin("a", LARDER_VERB_REGISTER)));
        EXPECT_TRUE(fails_with(plugin("b", LARDER_VERB_REGISTER), "conflict", {"'a'", "'b'", "replace"}));
        EXPECT_TRUE(succeeds(plugin("b", LARDER_VERB_REPLACE)));
        EXPECT_TRUE(warns_with(plugin("c", LARDER_VERB_REPLACE), "replaced-twice", {"'b'", "'c'"}));
        const Catalog catalog = host.catalog().value();
        EXPECT_EQ(view((*catalog.services()).plugin), "c");
    }
    EXPECT_TRUE(succeeds(add(host, "user", [&](sdk::Registrar& r) {
        EXPECT_EQ(r.raw()->find_service(r.raw(), processor.contract, processor.name), &table);
        EXPECT_EQ(r.raw()->find_service(r.raw(), str("test.processor/2"), processor.name), nullptr);
    })));
}

TEST_F(Registering, APluginRegistersAllOrNothingEvenIfItIgnoresARefusal) {
    ASSERT_TRUE(succeeds(add_format(host, note_format("a", {"png"}))));
    const auto state = std::make_shared<int>();
    EXPECT_FALSE(add(host, "half", [&](sdk::Registrar& r) {
        r.own(state);
        r.format(note_format("b", {"gif"}));
        EXPECT_THROW(r.format(note_format("c", {"png"})), sdk::Stopped);
    }));
    EXPECT_TRUE(fails_with(add(host, "thrower",
                               [](sdk::Registrar& r) {
                                   r.format(note_format("d", {"png"}), LARDER_VERB_REPLACE);
                                   throw std::runtime_error("no licence");
                               }),
                           "plugin", {"thrower", "no licence"}));
    EXPECT_THAT(formats(host), ElementsAre("a"));
    EXPECT_EQ(state.use_count(), 1) << "a refused plugin is shut down";
}

TEST_F(Registering, AssetsOutliveTheirPluginAndTheirHost) {
    const auto state = std::make_shared<int>();
    ASSERT_TRUE(succeeds(add(host, "p", [&](sdk::Registrar& r) {
        r.own(state);
        r.format(note_format("a", {"txt"}));
    })));
    const auto note = decode_bytes<Note>(host, "f.txt", bytes_of("still here"));
    ASSERT_TRUE(succeeds(host.remove_plugin("p")));
    EXPECT_EQ(state.use_count(), 1);
    host = bare_host();
    EXPECT_EQ(note.value().json()->text(), R"({"text":"still here","by":"a"})");
}

TEST_F(Registering, RemovingAPluginLeavesWhatTheOthersWouldHaveMade) {
    const std::array<std::string_view, 5> extensions = {"a", "b", "c", "d", "e"};
    std::mt19937 random(1);
    for (int round = 0; round < 200; ++round) {
        struct Plan {
            std::string id;
            std::vector<std::string_view> extensions;
            larder_verb verb;
        };
        const auto start = [](const Host& target, const Plan& plan) {
            return bool(add_format(target, note_format(plan.id, plan.extensions), plan.verb));
        };
        const Host whole = bare_host();
        std::vector<Plan> loaded;
        for (int i = 0; i < 6; ++i) {
            Plan plan{std::to_string(i), {}, static_cast<larder_verb>(random() % 2)};
            std::ranges::sample(extensions, std::back_inserter(plan.extensions),
                                1 + static_cast<int>(random() % 2), random);
            if (start(whole, plan)) {
                loaded.push_back(plan);
            }
        }
        const std::string removed = loaded[random() % loaded.size()].id;
        ASSERT_TRUE(succeeds(whole.remove_plugin("plugin." + removed)));
        const Host without = bare_host();
        for (const Plan& plan : loaded) {
            std::ignore = plan.id != removed && start(without, plan);
        }
        ASSERT_EQ(formats(whole), formats(without)) << "round " << round;
    }
}

TEST_F(Registering, AnUnsoundLayoutIsRefused) {
    const auto refusal = [&](const std::function<void(larder_type&, std::array<larder_field, 2>&)>& spoil) {
        larder_type type = sdk::layout<Short>;
        std::array fields = {type.fields[0], type.fields[1]};
        type.fields = fields.data();
        spoil(type, fields);
        const larder_kind kind{.struct_size = sizeof kind, .layout = &type};
        return add(host, "p",
                   [&](sdk::Registrar& r) { r.raw()->add_kind(r.raw(), LARDER_VERB_REGISTER, &kind); });
    };
    EXPECT_TRUE(fails_with(refusal([](auto&, auto& fields) { fields[1].offset = 16; }), "bad-layout",
                           {"'b' lies outside"}));
    EXPECT_TRUE(
        fails_with(refusal([](auto&, auto& fields) { fields[1].offset = 4; }), "bad-layout", {"'b' overlaps"}));
    EXPECT_TRUE(fails_with(refusal([](auto&, auto& fields) { fields[0].offset = 1; }), "bad-layout",
                           {"'a' is misaligned"}));
    EXPECT_TRUE(fails_with(refusal([](auto&, auto& fields) { fields[1].name = fields[0].name; }), "bad-layout",
                           {"repeated"}));
    EXPECT_TRUE(fails_with(refusal([](auto&, auto& fields) { fields[0].type = nullptr; }), "bad-layout",
                           {"has no type"}));
    EXPECT_TRUE(fails_with(refusal([](auto& type, auto& fields) { fields[0].type = &type; }), "bad-layout",
                           {"cannot contain itself"}));
    EXPECT_TRUE(
        fails_with(refusal([](auto& type, auto&) { type.alignment = 3; }), "bad-layout", {"alignment"}));
    EXPECT_TRUE(fails_with(refusal([](auto& type, auto&) { type.tag = 99; }), "bad-layout", {"unknown tag"}));
    EXPECT_TRUE(fails_with(refusal([](auto& type, auto&) { type.name = {}; }), "bad-layout", {"no name"}));
    EXPECT_TRUE(succeeds(refusal([](auto&, auto&) {})));
}

TEST_F(Registering, PluginsLogToTheEnginesSinkAsPlainText) {
    Strings lines;
    const auto keep = [](void* self, larder_log_level, larder_str message) {
        static_cast<Strings*>(self)->emplace_back(view(message));
    };
    host = bare_host({.log = {.self = &lines, .write = keep}});
    ASSERT_TRUE(succeeds(add(host, "p", [](sdk::Registrar& r) {
        r.host().log(&r.host(), LARDER_LOG_DEBUG, str("too quiet"));
        r.host().log(&r.host(), LARDER_LOG_ERROR, str("{} \x1B[2J"));
    })));
    EXPECT_THAT(lines, ElementsAre("p: {} \\x1B[2J"));
}

} // namespace
} // namespace larder::test
