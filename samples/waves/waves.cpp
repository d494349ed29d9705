// A new kind and its format, with the C++ kit. Each line of a .waves file is `seconds enemy count`.
#include <larder/sdk.hpp>

namespace acme {

namespace sdk = larder::sdk;

struct Wave {
    float seconds;
    larder_str enemy;
    std::uint32_t count;
};
LARDER_DESCRIBE(Wave, "wave", seconds, enemy, count)

struct Waves {
    sdk::Span<Wave> waves;
};
LARDER_DESCRIBE(Waves, "acme.waves", waves)

void decode(sdk::DecodeCx& cx, Waves& asset) {
    std::vector<Wave> waves;
    sdk::for_each_line(cx.text(), [&](sdk::Line& line) {
        if (line.rest().starts_with('#')) {
            return;
        }
        waves.push_back({line.number<float>(), cx.keep(line.word()), line.number<std::uint32_t>()});
        if (!line.rest().empty()) {
            cx.error("parse", "expected nothing after the count", line.place());
        }
    });
    asset.waves = cx.keep(waves);
}

void start(sdk::Registrar& registrar) {
    registrar.format<Waves>(
        {.id = "acme.waves", .extensions = {"waves"}, .flags = LARDER_FORMAT_TEXT, .decode = decode});
}

} // namespace acme

LARDER_PLUGIN("acme.waves", "1.0", acme::start)
