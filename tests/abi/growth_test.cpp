// What later versions may add, as this one sees it.
#include "support/notes.hpp"

namespace larder::test {
namespace {

// One kind in three versions, each with a struct of its own.
struct Old {
    std::uint32_t mode;
};
struct New {
    std::uint32_t mode;
};
struct Other {
    std::uint32_t mode;
    std::uint32_t more;
};
LARDER_ENUM_TYPE(old_mode, "mode", LARDER_ENUMERATOR("off", 0), LARDER_ENUMERATOR("on", 1))
LARDER_ENUM_TYPE(new_mode, "mode", LARDER_ENUMERATOR("off", 0), LARDER_ENUMERATOR("on", 1),
                 LARDER_ENUMERATOR("auto", 2))
LARDER_STRUCT_TYPE(old_type, Old, "test.switch", LARDER_FIELD(Old, mode, old_mode))
LARDER_STRUCT_TYPE(new_type, New, "test.switch", LARDER_FIELD(New, mode, new_mode))
LARDER_STRUCT_TYPE(other_type, Other, "test.switch", LARDER_FIELD(Other, mode, old_mode),
                   LARDER_FIELD(Other, more, larder_type_u32))

// A file's size is its mode.
template <class Version>
Result<> add_version(const Host& host, std::string_view extension) {
    return add_format<Version>(
        host,
        {.id = extension,
         .extensions = {extension},
         .decode = [](sdk::DecodeCx& cx, Version& out) { out.mode = static_cast<std::uint32_t>(cx.size()); },
         .encode = [](sdk::EncodeCx& cx, const Version&) { cx.write("x"); }});
}

class Growth : public testing::Test {
protected:
    std::string cooked(const std::string& name, const std::string& text) const {
        return std::string(cook_file(mounted(host, {temp.folder("game", {{name, text}})}), name)
                               .value()
                               .file.value_or(Blob())
                               .text());
    }

    TempFolder temp;
    Host host = bare_host();
};

TEST_F(Growth, AnEnumMayGainValuesAndOldFormatsAndReadersGoOn) {
    ASSERT_TRUE(succeeds(add_version<Old>(host, "old")));
    EXPECT_TRUE(fails_with(decode_bytes<Old>(host, "a.old", bytes_of("12")), "bad-asset", {"'mode'"}));

    ASSERT_TRUE(succeeds(add_version<New>(host, "new")));
    ASSERT_TRUE(succeeds(add_version<Old>(host, "later")));
    EXPECT_EQ(decode_bytes<New>(host, "a.old", bytes_of("1"))->mode, 1U);
    EXPECT_EQ(decode_bytes<Old>(host, "a.new", bytes_of("1"))->mode, 1U);
    EXPECT_EQ(decode_bytes(host, "a.new", bytes_of("12")).value().json()->text(), R"({"mode":"auto"})");
}

TEST_F(Growth, TwoVersionsThatHaveGrownApartConflict) {
    ASSERT_TRUE(succeeds(add_version<New>(host, "new")));
    EXPECT_TRUE(fails_with(add_version<Other>(host, "other"), "conflict", {"that the other lacks"}));
}

TEST_F(Growth, ACookedFileLoadsAfterAnEnumHasGrownButNotBefore) {
    ASSERT_TRUE(succeeds(add_version<Old>(host, "old")));
    const std::string before = cooked("a.old", "1");
    const Host older = std::exchange(host, bare_host());
    ASSERT_TRUE(succeeds(add_version<New>(host, "new")));
    const std::string after = cooked("a.new", "1");

    EXPECT_EQ(decode_bytes<New>(host, "a.old", bytes_of(before))->mode, 1U);
    EXPECT_TRUE(fails_with(decode_bytes<Old>(older, "a.new", bytes_of(after)), "needs-source", {"'mode'"}));
}

TEST_F(Growth, AValueThatTheKindLacksIsNotEncoded) {
    ASSERT_TRUE(succeeds(add_version<Old>(host, "old")));
    EXPECT_TRUE(succeeds(encode(host, New{1}, "a.old")));
    EXPECT_TRUE(fails_with(encode(host, New{2}, "a.old"), "bad-asset", {"a.old", "'mode'"}));
}

// A standard kind whose field `format` has one more value, and a format that gives it.
template <class Kind>
Result<Asset<>> decode_with_newer_format(Kind value) {
    const larder_type& known = *layout<Kind>;
    std::vector<larder_field> fields(known.fields, known.fields + known.count);
    larder_field& field =
        *std::ranges::find(fields, "format", [](const larder_field& each) { return view(each.name); });
    std::vector<larder_enumerator> values(field.type->enumerators, field.type->enumerators + field.type->count);
    values.push_back(LARDER_ENUMERATOR("newer", 99));
    larder_type grown_enum = *field.type;
    grown_enum.count = values.size();
    grown_enum.enumerators = values.data();
    field.type = &grown_enum;
    larder_type grown = known;
    grown.fields = fields.data();

    value.format = 99;
    const larder_str extension = str("newer");
    const larder_format format{.struct_size = sizeof format,
                               .id = extension,
                               .kind = &grown,
                               .extensions = {&extension, 1},
                               .self = &value,
                               .decode = [](void* self, larder_decode_cx*, void* asset) -> larder_status {
                                   *static_cast<Kind*>(asset) = *static_cast<Kind*>(self);
                                   return LARDER_OK;
                               }};
    const Host host = Host::create().value();
    add(host, "newer", [&](sdk::Registrar& r) {
        r.raw()->add_format(r.raw(), LARDER_VERB_REGISTER, &format, nullptr);
    }).value();
    return decode_bytes(host, "a.newer", {});
}

TEST_F(Growth, TheStandardKindsRefuseAFormatThatTheyDoNotKnow) {
    EXPECT_TRUE(fails_with(decode_with_newer_format(Image{1, 1, 1, 1}), "unsupported", {"newer"}));
    EXPECT_TRUE(fails_with(decode_with_newer_format(Sound{8000, 1}), "unsupported", {"newer"}));
}

TEST_F(Growth, AProgramsNewerOptionsAreRefusedUnlessTheyAreZero) {
    struct {
        larder_limits known{sizeof known + sizeof(std::uint64_t)};
        std::uint64_t newer = 0;
    } limits;
    larder_host_options options{sizeof options, LARDER_HOST_NO_STANDARD_PLUGINS, &limits.known};
    const auto create = [&] { return detail::make<Host, larder_host*>(larder_host_create, &options); };
    EXPECT_TRUE(succeeds(create()));
    limits.newer = 1;
    EXPECT_TRUE(fails_with(create(), "invalid-argument", {"larder_limits", "does not have"}));

    constexpr std::uint32_t newer_flag = 1U << 20U;
    options = {sizeof options, newer_flag};
    EXPECT_TRUE(fails_with(create(), "invalid-argument", {"larder_host_options"}));
    EXPECT_TRUE(fails_with(Store::create(Content::create(host).value(), {.flags = newer_flag}),
                           "invalid-argument", {"larder_store_options"}));
}

TEST_F(Growth, APluginFromBeforeTheFreezeIsRefused) {
    const Start start = [](sdk::Registrar&) {};
    larder_plugin plugin = sdk::describe_plugin("early", "1", &start);
    plugin.abi_version = LARDER_MAKE_VERSION(0, 1);
    EXPECT_TRUE(fails_with(host.add_plugin(plugin), "abi-version", {"ABI 0.1", "build the plugin again"}));
}

} // namespace
} // namespace larder::test
