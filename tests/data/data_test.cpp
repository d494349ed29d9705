#include "support/support.hpp"

namespace larder::test {
namespace {

class Data : public testing::Test {
protected:
    Content content_of(const Files& files) const { return mounted(host, {temp.zip("game.zip", files)}); }

    TempFolder temp;
    Host host = Host::create().value();
};

TEST_F(Data, AnyFileIsBytesWhenAskedByName) {
    const std::string odd("\xEF\xBB\xBF\0\xFF\r\n", 7);
    const std::string large(20 << 20, 'x');
    const Content content = content_of({{"a.png", odd}, {"empty", ""}, {"large.dat", large}});
    EXPECT_EQ(text_of(view(decode<Binary>(content, "a.png")->bytes)), odd);
    EXPECT_EQ(decode<Binary>(content, "empty")->bytes.count, 0);
    EXPECT_TRUE(text_of(view(decode<Binary>(content, "large.dat")->bytes)) == large);
    EXPECT_EQ(encode(host, decode<Binary>(content, "a.png").value(), "a.bin")->text(), odd);
}

TEST_F(Data, BytesAreNeverChosenFromAnExtension) {
    EXPECT_TRUE(fails_with(decode(content_of({{"a.bin", "x"}}), "a.bin"), "no-format"));
}

TEST_F(Data, TextIsTheSameHoweverItWasSaved) {
    for (const char* saved :
         {"é\nb\n", "é\r\nb\r\n", "é\rb\r", "\xEF\xBB\xBFé\nb\n", "\xEF\xBB\xBF\xEF\xBB\xBFé\nb\n"}) {
        const auto text = decode_bytes(host, "NOTES.TXT", bytes_of(saved)).value().as<Text>();
        EXPECT_EQ(view(text->text), "é\nb\n");
        EXPECT_EQ(encode(host, text, "notes.md")->text(), "é\nb\n");
    }
}

TEST_F(Data, AnyUtf8FileIsTextWhenAskedByName) {
    const Content content = content_of({{"sky.glsl", "void main() {}"}, {"old.glsl", "a\ncaf\xE9"}});
    EXPECT_EQ(view(decode<Text>(content, "sky.glsl")->text), "void main() {}");
    EXPECT_TRUE(fails_with(decode<Text>(content, "old.glsl"), "not-text", {"old.glsl:2:4"}));
    EXPECT_TRUE(fails_with(decode(content, "sky.glsl"), "no-format"));
}

TEST_F(Data, JsonIsKnownByItsStartWhateverTheExtension) {
    for (const char* text : {"{}", "\xEF\xBB\xBF \r\n[1]", "// notes\n{}"}) {
        EXPECT_TRUE(succeeds(decode_bytes<Json>(host, "level.map", bytes_of(text)))) << text;
    }
    EXPECT_TRUE(fails_with(decode_bytes<Json>(host, "level.map", bytes_of("width 3")), "no-format"));
}

TEST_F(Data, TextThatIsNotNormalisedIsInvalid) {
    EXPECT_TRUE(fails_with(encode(host, Text{str("a\r\n")}, "a.txt"), "invalid-asset", {"carriage return"}));
}

} // namespace
} // namespace larder::test
