#include "support/notes.hpp"

namespace larder::test {
namespace {

TEST(ThirdPartyMusic, IsClosedByItsOwnFunction) {
    const Host host = Host::create().value();
    int closed = 0;
    const auto decode_tracker = [&](sdk::DecodeCx&, sdk::Music& music) {
        music.rate = 8000;
        music.channels = 1;
        music.self = &closed;
        music.open = [](auto...) -> larder_status { return LARDER_FAILED; };
        music.close = [](void* self) { ++*static_cast<int*>(self); };
    };
    ASSERT_TRUE(succeeds(
        add_format<sdk::Music>(host, {.id = "tracker", .extensions = {"xm"}, .decode = decode_tracker})));

    Asset<Music> music = decode_bytes<Music>(host, "a.xm", {}).value();
    EXPECT_EQ(closed, 0);
    music = {};
    EXPECT_EQ(closed, 1);
}

} // namespace
} // namespace larder::test
