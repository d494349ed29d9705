#include "content/fixture.hpp"
#include "content/raw_zip.hpp"

#include <cstring>

namespace larder::test {
namespace {

// An engine's own files. Each holds its path, as the engine spells it.
struct Engine {
    explicit Engine(Paths given) : paths(std::move(given)) {
        for (const std::string& path : paths) {
            files.push_back({sizeof(larder_listed_file), str(path), path.size()});
        }
    }

    larder_file_list list() {
        return {sizeof(larder_file_list), files.data(), files.size(), this, open, [](void* self) {
                    ++static_cast<Engine*>(self)->closed;
                }};
    }

    static larder_status LARDER_CALL open(void* self, std::uint64_t index, larder_str path, larder_stream* out,
                                          larder_reporter* reporter) {
        std::string& own = static_cast<Engine*>(self)->paths.at(index);
        EXPECT_EQ(view(path), own);
        if (own == "offline") {
            const larder_problem problem{sizeof problem,  LARDER_SEVERITY_ERROR, str("network"), {}, 0, 0,
                                         str("no signal")};
            reporter->report(reporter, &problem);
        }
        *out = {sizeof *out, own == "liar" ? 99 : own.size(), own.data(),
                [](void* text, std::uint64_t offset, void* to, std::uint64_t count,
                   larder_reporter*) -> larder_status {
                    std::memcpy(to, static_cast<char*>(text) + offset, count);
                    return LARDER_OK;
                }};
        return own == "silent" ? LARDER_FAILED : LARDER_OK;
    }

    Paths paths;
    std::vector<larder_listed_file> files;
    int closed = 0;
};

using Lists = ContentTest;

TEST_F(Lists, CallbacksGetTheEnginesOwnSpellingOfACopiedList) {
    Engine engine({"art\\cafe\u0301", "/b", "../up", ".git/x", "b"});
    {
        const auto source = Source::from_list(host, engine.list(), {.name = "apk"});
        EXPECT_TRUE(warns_with(source, "outside-root", {"apk/../up"}));
        EXPECT_TRUE(warns_with(source, "duplicate-name", {"apk/b"}));
        content.mount(*source).value();
    }
    engine.files.clear();
    EXPECT_EQ(paths_in(content), (Paths{"art/caf\u00E9", "b"}));
    EXPECT_EQ(text_at(content, "art/caf\u00E9"), "art\\cafe\u0301");
    EXPECT_EQ(text_at(content, "b"), "/b");
    EXPECT_TRUE(succeeds(content.refresh()));
    restart();
}

TEST_F(Lists, ACallbacksFailureNamesTheFile) {
    Engine engine({"offline", "silent", "liar"});
    content.mount(Source::from_list(host, engine.list(), {.name = "web"}).value()).value();
    EXPECT_TRUE(fails_with(content.read("offline"), "network", {"web/offline", "no signal"}));
    EXPECT_TRUE(fails_with(content.read("silent"), "plugin", {"web/silent"}));
    EXPECT_TRUE(fails_with(content.read("liar"), "changed", {"web/liar", "99"}));
    restart();
}

TEST_F(Lists, AListIsClosedOnceAfterItsLastStream) {
    Engine engine({"a"});
    const Layer layer = content.mount(Source::from_list(host, engine.list()).value()).value();
    {
        const Stream stream = content.open("a").value();
        content.unmount(layer).value();
        EXPECT_EQ(engine.closed, 0);
    }
    EXPECT_EQ(engine.closed, 1);
}

TEST_F(Lists, AListOrAStreamThatIsRefusedIsStillClosed) {
    restart({.max_archive_entries = 1});
    Engine engine({"a", "b"});
    const larder_file_list list = engine.list();
    EXPECT_TRUE(fails_with(Source::from_list(host, list), "too-big", {"max_archive_entries"}));
    EXPECT_EQ(larder_source_open_list(host.raw(), &list, nullptr, nullptr, nullptr), LARDER_INVALID_ARGUMENT);
    const larder_stream stream{sizeof stream, 0, &engine, nullptr, list.close};
    EXPECT_EQ(Source::from_stream(host, Stream(stream)).status(), LARDER_INVALID_ARGUMENT);
    EXPECT_EQ(engine.closed, 3);
}

// An archive type: anything that starts with "PK" holds one file, "whole", which is all of it.
larder_status LARDER_CALL open_whole(void* /*self*/, const larder_stream* file, const larder_limits* /*limits*/,
                                     larder_file_list* out, larder_reporter* reporter) {
    if (file->size < 4) {
        const larder_problem problem{sizeof problem,  LARDER_SEVERITY_ERROR, str("parse"), {}, 0, 0,
                                     str("too short")};
        reporter->report(reporter, &problem);
        return LARDER_FAILED;
    }
    struct Pack {
        const larder_stream* file;
        larder_listed_file listed;
    };
    auto* pack = new Pack{file, {sizeof(larder_listed_file), str("whole"), file->size}};
    *out = {
        sizeof *out,
        &pack->listed,
        1,
        pack,
        [](void* self, std::uint64_t, larder_str, larder_stream* stream, larder_reporter*) -> larder_status {
            *stream = *static_cast<Pack*>(self)->file;
            stream->close = nullptr;
            return LARDER_OK;
        },
        [](void* self) { delete static_cast<Pack*>(self); }};
    return LARDER_OK;
}

class PluginArchives : public ContentTest {
protected:
    void SetUp() override {
        const auto start = [](larder_registrar* registrar, void**) {
            const larder_archive_type type{sizeof type, str("whole"), nullptr,
                                           [](void*, larder_bytes prefix) -> larder_bool {
                                               return text_of(view(prefix)).starts_with("PK");
                                           },
                                           open_whole};
            return registrar->add_archive_type(registrar, LARDER_VERB_REGISTER, &type);
        };
        host.add_plugin(
                {sizeof(larder_plugin), LARDER_ABI_VERSION, str("test.whole"), str("1"), {}, nullptr, start})
            .value();
    }
};

TEST_F(PluginArchives, APluginsTypeIsAskedBeforeZipAndOutlivesItsRemoval) {
    const std::string zip = raw_zip({stored("a", "a")});
    mount_bytes(zip).value();
    host.remove_plugin("test.whole").value();
    EXPECT_EQ(paths_in(content), Paths{"whole"});
    EXPECT_EQ(text_at(content, "whole"), zip);
    mount_bytes(zip).value();
    EXPECT_EQ(text_at(content, "a"), "a");
}

TEST_F(PluginArchives, TheyFailAndRefreshAsZipsDo) {
    EXPECT_TRUE(fails_with(mount_bytes("PK", "short.pack"), "parse", {"short.pack", "too short"}));
    content.mount(temp.file("base.pack", "PK one")).value();
    temp.file("base.pack", "PK second");
    EXPECT_TRUE(fails_with(content.read("whole"), "changed", {"base.pack/whole"}));
    EXPECT_TRUE(succeeds(content.refresh()));
    EXPECT_EQ(text_at(content, "whole"), "PK second");
}

} // namespace
} // namespace larder::test
