// What a cook takes from other machines: the entries of a shared cache, and work lists.
#include "cook/fault.hpp"
#include "cook/places.hpp"
#include "cook/shelf.hpp"
#include "cook/team/work_list.hpp"
#include "fuzz/target.hpp"

namespace larder::fuzz {
namespace {

using namespace cook;

// Answers every key with one body, under the right address and hash.
struct Forger final : Cache {
    explicit Forger(Fingerprints& used) : fingerprints(used) {}

    std::optional<std::string> get(std::string_view key) override {
        const std::string entry = std::string(key) + body;
        return entry + fingerprints.of_bytes(entry);
    }
    void put(std::string_view key, std::string_view entry) override {
        body = entry.substr(key.size(), entry.size() - (2 * key.size()));
    }
    std::string close() override { return {}; }

    Fingerprints& fingerprints;
    std::string body;
};

struct Desk {
    std::string entry_for(Product product, const Problems& warnings) {
        wire::Writer lookups;
        for (const Lookup& lookup : {Lookup{LARDER_INPUT_FILE, "a.txt"}, Lookup{LARDER_INPUT_ID, "d/b"},
                                     Lookup{LARDER_INPUT_TREE, "d"}}) {
            lookup.write(lookups);
        }
        product.lookups = lookups.written;
        shelf.keep(fingerprints.of_bytes("any key"), product, warnings);
        return cache.body;
    }

    bool fetch(std::string_view body) {
        cache.body = body;
        std::string key;
        Problems warnings;
        const std::optional<Product> product = shelf.fetch(step, key, warnings);
        expect(!has_errors(warnings), "an entry cannot fail a step");
        expect(product || warnings.empty(), "an entry that is not used leaves no trace");
        expect(!product || product->digest == wire::digest(product->copy_of != nullptr ? "a" : product->bytes),
               "the digest is the output's");
        return product.has_value();
    }

    test::TempFolder temp;
    Options options{.input = temp.folder("in", {{"a.txt", "a"}, {"d/b.txt", "b"}}), .output = temp / "out"};
    Problems ignored;
    Tree tree = walk(options, Places(options), ignored);
    Journal journal{os::utf8(temp / "journal")};
    Inputs inputs{host(), options, tree, journal};
    QuickFingerprints fingerprints{options, inputs};
    Forger cache{fingerprints};
    Shelf shelf{Origin::shared_cache, cache, fingerprints, inputs};
    cook::Step step{"a.txt", "a.txt", std::make_shared<Recipe>()};
};

Target entries() {
    const auto desk = std::make_shared<Desk>();
    const auto fetch = [desk](std::string_view body) { return desk->fetch(body); };
    Problems warnings;
    warnings.add(problem(LARDER_SEVERITY_WARNING, "odd", "d/b.txt", "careful"));
    return {{desk->entry_for({.bytes = "cooked"}, warnings), fetch},
            {desk->entry_for({.copy_of = desk->inputs.find("a.txt")}, {}), fetch}};
}

bool read_work_list(std::string_view text) {
    team::WorkList list;
    try {
        list = team::WorkList::parse(text);
    } catch (const wire::Malformed&) {
        return false;
    }
    expect(team::WorkList::parse(list.text()).text() == list.text(), "a list reads back as it was written");
    expect(list.part(1, 2).size() + list.part(2, 2).size() == list.tasks.size(), "each task is in one part");
    TreeIndex index(list.tree);
    for (const team::WorkList::Task& task : list.tasks) {
        for (const larder_input_type type : {LARDER_INPUT_FILE, LARDER_INPUT_TREE}) {
            index.each_found(type, task.input, [&](const TreeFile& file) {
                expect(index.number_of(file) < list.sources.size(), "each source has a fingerprint");
            });
        }
    }
    return true;
}

Target work_lists() {
    return {{"larder work list 1\nplugin\t0a\tlarder\nsource\t1b\t100%25.png\nsource\t2c\td/caf\xC3\xA9.png\n"
             "task\t3d\t70\t100%25.png\r\ntask\t3d\t9\td/caf\xC3\xA9.png\nend\n",
             read_work_list}};
}

const Register registered[] = {{"cache_entry", entries}, {"work_list", work_lists}};

} // namespace
} // namespace larder::fuzz
