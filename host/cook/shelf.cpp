#include "cook/shelf.hpp"

#include "cook/fault.hpp"

namespace larder::cook {
namespace {

// Raise it when an entry is laid out otherwise.
constexpr std::uint64_t entry_revision = 1;
constexpr int longest_chain = 8;

} // namespace

struct Shelf::Entry {
    std::vector<Lookup> questions;
    std::string_view answers;
    bool is_copy = false;
    std::string_view output;
    Problems warnings;
};

// What a step looks up is known only once it has run. So an entry that was made with other side files tells
// which to look at, and what they hold now gives the next key to try.
std::optional<Product> Shelf::fetch(const Step& step, std::string& key, Problems& warnings) {
    wire::Writer first;
    first.number(entry_revision).string(fingerprints_.of_recipe(*step.recipe)).string(step.input);
    first.string(step.output).string(fingerprints_.of_lookup(LARDER_INPUT_FILE, step.input));
    key = fingerprints_.of_bytes(first.written);

    for (int link = 1; link <= longest_chain; ++link) {
        const std::optional<std::string> bytes = cache_.get(key);
        std::optional<Entry> entry = bytes ? verified(key, *bytes) : std::nullopt;
        if (!entry) {
            break;
        }
        const std::string answers = answers_to(entry->questions);
        if (answers == entry->answers) {
            warnings = std::move(entry->warnings);
            return product_of(step, *entry);
        }
        if (link < longest_chain) {
            key = fingerprints_.of_bytes(key.append(answers));
        }
    }
    return std::nullopt;
}

void Shelf::keep(std::string_view key, const Product& product, const Problems& warnings) {
    const bool is_copy = product.copy_of != nullptr;
    // That a file is copied is told to others, so that they need not decode it to find out.
    if (cache_.access() != Cache::Access::write || (is_copy && origin_ == Origin::local_cache)) {
        return;
    }
    std::vector<Lookup> questions;
    for (wire::Reader in{product.lookups}; !in.rest.empty();) {
        questions.push_back(Lookup::read(in));
    }
    wire::Writer entry{std::string(key)};
    entry.number(questions.size());
    for (const Lookup& question : questions) {
        entry.number(question.type).string(question.path);
    }
    entry.string(answers_to(questions)).number(warnings.size());
    for (const Problem& each : warnings) {
        entry.string(view(each.code)).string(view(each.file)).string(view(each.message));
        entry.number(each.line).number(each.column);
    }
    constexpr std::size_t room_for_the_rest = 64;
    const std::string_view output = is_copy ? std::string_view() : product.bytes;
    entry.written.reserve(entry.written.size() + output.size() + room_for_the_rest);
    entry.number(is_copy ? 1 : 0).string(output);
    entry.written += fingerprints_.of_bytes(entry.written);
    cache_.put(key, entry.written);
}

std::optional<Shelf::Entry> Shelf::verified(std::string_view key, std::string_view bytes) try {
    wire::Reader whole{bytes};
    wire::Reader in{whole.take(bytes.size() - key.size())};
    wire::expect(whole.rest == fingerprints_.of_bytes(in.rest) && in.take(key.size()) == key, "it is damaged");

    Entry entry;
    for (std::size_t left = in.count(); left > 0; --left) {
        entry.questions.push_back({static_cast<larder_input_type>(in.number(LARDER_INPUT_TREE)), in.string()});
    }
    entry.answers = in.string();
    for (std::size_t left = in.count(); left > 0; --left) {
        const std::array texts = {in.string(), in.string(), in.string()};
        Problem each = problem(LARDER_SEVERITY_WARNING, texts[0], texts[1], texts[2]);
        each.line = static_cast<std::uint32_t>(in.number(UINT32_MAX));
        each.column = static_cast<std::uint32_t>(in.number(UINT32_MAX));
        entry.warnings.add(each);
    }
    entry.is_copy = in.number(1) == 1;
    entry.output = in.string();
    return entry;
} catch (const wire::Malformed&) {
    cache_.note_damage(key);
    return std::nullopt;
}

std::string Shelf::answers_to(const std::vector<Lookup>& questions) {
    std::string answers;
    for (const Lookup& question : questions) {
        answers += fingerprints_.of_lookup(question.type, question.path);
    }
    return fingerprints_.of_bytes(answers);
}

Product Shelf::product_of(const Step& step, const Entry& entry) {
    wire::Writer lookups;
    for (const Lookup& question : entry.questions) {
        Lookup{question.type, question.path, inputs_.look_up(question.type, question.path)}.write(lookups);
    }
    const TreeFile* copied = entry.is_copy ? inputs_.find(step.input) : nullptr;
    return {.bytes = std::string(entry.is_copy ? std::string_view() : entry.output),
            .copy_of = copied,
            .digest = copied != nullptr ? inputs_.digest(*copied) : wire::digest(entry.output),
            .lookups = std::move(lookups.written),
            .origin = origin_};
}

} // namespace larder::cook
