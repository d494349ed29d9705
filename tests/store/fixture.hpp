#pragma once

#include "support/notes.hpp"

#include <condition_variable>
#include <map>
#include <mutex>
#include <set>
#include <thread>

namespace larder::test {

/// A `.doc` or `.alt` file is words. "needs:x", "wants:x" and "names:x" are required, optional and lazy
/// references, "part:x" is a part, "quotes:x" a side file if there is one, and "bad" an error.
struct Doc {
    larder_str text;
    sdk::Span<larder_ref> references;
};
LARDER_DESCRIBE(Doc, "test.doc", text, references)

struct Tone {
    bool loud = false;
};
LARDER_DESCRIBE(Tone, "tone", loud)

/// Counts decodes, and holds back those of chosen files so that a test can fix the order of events.
class Gate {
public:
    void pass(const std::string& path) {
        std::unique_lock lock(mutex_);
        order_.push_back(path);
        changed_.notify_all();
        changed_.wait(lock, [&] { return !shut_.contains(path); });
    }

    void shut(const std::string& path) {
        edit([&] { shut_.insert(path); });
    }
    void open(const std::string& path) {
        edit([&] { shut_.erase(path); });
    }

    void await(const std::string& path) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return std::ranges::count(order_, path) > 0; });
    }

    /// The files decoded since this was last called.
    std::vector<std::string> decoded() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(order_, {});
    }

private:
    void edit(const std::function<void()>& change) {
        const std::scoped_lock lock(mutex_);
        change();
        changed_.notify_all();
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::set<std::string> shut_;
    std::vector<std::string> order_;
};

inline void decode_doc(sdk::DecodeCx& cx, Doc& doc) {
    const std::map<std::string_view, larder_need> needs = {
        {"needs", LARDER_NEED_REQUIRED}, {"wants", LARDER_NEED_OPTIONAL}, {"names", LARDER_NEED_LAZY}};
    std::string text;
    std::vector<larder_ref> references;
    for (sdk::Line line(cx.text(), 1); !line.rest().empty();) {
        const std::string_view word = line.word();
        const std::string_view verb = word.substr(0, word.find(':'));
        const std::string_view name = word.substr(word.find(':') + 1);
        if (word == "bad") {
            throw sdk::Error("parse", "a bad word");
        }
        if (needs.contains(verb)) {
            references.push_back(cx.refer<Doc>(name, {.need = needs.at(verb)}));
        } else if (verb == "part") {
            cx.add_part<Doc>(name).text = cx.keep(text + " part");
            references.push_back(cx.refer<Doc>({}, {.label = name}));
        } else if (verb == "lists") {
            text += std::to_string(cx.list(name).size());
        } else {
            text += verb != "quotes" ? word : cx.exists(name) ? cx.read_text(name) : "";
            text += cx.settings<Tone>().loud ? "!" : "";
        }
    }
    doc = {cx.keep(text), cx.keep(references)};
}

inline std::string text(const Handle<Doc>& doc) {
    return doc ? std::string(view(doc->text)) : doc.pin().problems().text();
}
inline std::string text(const Result<Handle<Doc>>& doc) {
    return doc ? text(*doc) : doc.problems().text();
}

inline constexpr StoreOptions no_threads{.flags = LARDER_STORE_NO_THREADS};

class StoreTest : public testing::Test {
protected:
    StoreTest() {
        add(host, "docs", [&](sdk::Registrar& r) {
            r.section<Tone>();
            r.format<Doc>(
                {.id = "doc", .extensions = {"doc", "alt"}, .decode = [&](sdk::DecodeCx& cx, Doc& doc) {
                     gate.pass(std::string(cx.path()));
                     decode_doc(cx, doc);
                 }});
        }).value();
    }

    void TearDown() override {
        level = {};
        store.reset();
        EXPECT_EQ(held(host, "test.doc").held_bytes, 0U);
    }

    void start(const Files& game, const StoreOptions& options = {}) {
        content.mount(temp.folder("game", game)).value();
        store = Store::create(content, options).value();
        level = store->scope("level");
    }

    void save(const std::string& path, std::string_view contents) const {
        std::filesystem::rename(temp.file("saving", contents), temp.file("game/" + path, {}));
        content.refresh().value();
    }

    /// Updates until nothing is under way, and returns the events as "reloaded a.doc" and so on.
    std::multiset<std::string> settle() {
        constexpr std::array names = {"reloaded ", "told ", "failed "};
        std::multiset<std::string> events;
        reported = {};
        for (bool busy = true; busy; std::this_thread::yield()) {
            const Update update = store->update();
            busy = update.busy;
            for (const Event& event : update.events) {
                events.insert(names.at(event.type) + event.path +
                              (event.label.empty() ? "" : '#' + event.label));
                reported.append(event.problems);
            }
        }
        return events;
    }

    std::uint64_t docs_held() const { return held(host, "test.doc").held_assets; }

    TempFolder temp;
    Gate gate;
    Host host = bare_host();
    Content content = Content::create(host).value();
    std::optional<Store> store;
    Scope level;
    Problems reported;
};

} // namespace larder::test
