#include "fuzz/decoding.hpp"

namespace larder::fuzz {
namespace {

void expect_round_trip(const Decoding& how, const Asset<>& asset, test::Files& files) {
    const auto reencoded = [&](const Asset<>& from) {
        const Result<Blob> file = encode(host(), from, how.asked);
        expect(accepted(file), "what was decoded can be encoded, but: " + file.problems().text());
        return std::string(file->text());
    };
    files.back().second = reencoded(asset);
    const auto again = decode(content_of(files).value(), how.asked, {.kind = how.kind});
    expect(accepted(again), "what was encoded can be decoded, but: " + again.problems().text());
    expect(reencoded(again.value()) == files.back().second, "a round trip changes nothing");
}

} // namespace

Way decoding(Decoding how) {
    std::string seed = std::move(how.seed);
    return {std::move(seed), [how = std::move(how)](std::string_view bytes) {
                test::Files files = how.beside;
                files.emplace_back(how.path, how.seal != nullptr ? how.seal(bytes) : std::string(bytes));
                const auto asset = decode(content_of(files).value(), how.asked, {.kind = how.kind});
                if (!accepted(asset)) {
                    return false;
                }
                expect(accepted(asset.value().json(4)), "any asset can be printed");
                if (how.round_trip) {
                    expect_round_trip(how, asset.value(), files);
                }
                return true;
            }};
}

test::Files samples(std::initializer_list<const char*> paths) {
    test::Files files;
    for (const char* path : paths) {
        files.emplace_back(path, sample(path));
    }
    return files;
}

} // namespace larder::fuzz
