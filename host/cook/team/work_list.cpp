#include "cook/team/work_list.hpp"

#include "cook/fault.hpp"
#include "cook/parallel.hpp"

#include <fmt/core.h>

#include <charconv>
#include <queue>

namespace larder::cook::team {
namespace {

constexpr std::string_view first_line = "larder work list 1";
constexpr std::string_view last_line = "end";
constexpr std::uint64_t largest_list = std::uint64_t{2} << 30U;
// What any task costs, however small, in bytes of source.
constexpr std::uint64_t cost_of_a_task = 4096;

std::string escaped(std::string_view name) {
    std::string text;
    for (const char letter : name) {
        const bool plain = static_cast<unsigned char>(letter) >= ' ' && letter != '%';
        text += plain ? std::string{letter} : '%' + in_hex({&letter, 1});
    }
    return text;
}

template <class Number>
Number number_in(std::string_view text, int base) {
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    wire::expect(error == std::errc() && end == text.data() + text.size(), "a number is misspelt");
    return number;
}

std::string unescaped(std::string_view text) {
    std::string name;
    for (wire::Reader in{text}; !in.rest.empty();) {
        const char letter = in.fixed<char>();
        name += letter != '%' ? letter : static_cast<char>(number_in<std::uint8_t>(in.take(2), 16));
    }
    return name;
}

std::string_view take_until(char separator, std::string_view& text) {
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

// A list may have passed through any CI system's hands.
std::string_view take_line(std::string_view& text) {
    std::string_view line;
    while (line.empty() && !text.empty()) {
        line = take_until('\n', text);
        line.remove_suffix(line.ends_with('\r') ? 1 : 0);
    }
    return line;
}

void add_line(std::string_view line, WorkList& list) {
    const std::string_view type = take_until('\t', line);
    std::string fingerprint(take_until('\t', line));
    if (type == "plugin") {
        list.plugins[unescaped(line)] = std::move(fingerprint);
    } else if (type == "source") {
        list.sources.push_back(std::move(fingerprint));
        list.tree.files.push_back({unescaped(line)});
    } else {
        wire::expect(type == "task", type.empty() ? "it is cut short" : "a line is of no known type");
        const auto size = number_in<std::uint64_t>(take_until('\t', line), 10);
        list.tasks.push_back({unescaped(line), std::move(fingerprint), size});
    }
}

} // namespace

bool can_be_listed(const Step& step) {
    return step.recipe->cached && larder_path_is_hidden(str(step.input)) == 0;
}

WorkList WorkList::of(const std::vector<const Step*>& steps, Inputs& inputs, StrongFingerprints& fingerprints,
                      unsigned threads) {
    WorkList list;
    for (const auto& [id, fingerprint] : fingerprints.of_plugins()) {
        list.plugins[id] = in_hex(fingerprint);
    }
    for (const Step* step : steps) {
        list.tasks.push_back(
            {step->input, in_hex(fingerprints.of_recipe(*step->recipe)), inputs.find(step->input)->stamp.size});
    }
    for (const TreeFile& file : inputs.tree().files) {
        if (!steps.empty() && larder_path_is_hidden(str(file.path)) == 0) {
            list.tree.files.push_back({file.path});
        }
    }
    list.sources.resize(list.tree.files.size());
    in_parallel(list.sources.size(), threads, 1, [&](std::size_t index) {
        list.sources[index] = in_hex(fingerprints.of_file(*inputs.find(list.tree.files[index].path)));
    });
    return list;
}

std::string WorkList::text() const {
    std::string text = fmt::format("{}\n", first_line);
    for (const auto& [id, fingerprint] : plugins) {
        text += fmt::format("plugin\t{}\t{}\n", fingerprint, escaped(id));
    }
    for (std::size_t index = 0; index < sources.size(); ++index) {
        text += fmt::format("source\t{}\t{}\n", sources[index], escaped(tree.files[index].path));
    }
    for (const Task& task : tasks) {
        text += fmt::format("task\t{}\t{}\t{}\n", task.recipe, task.size, escaped(task.input));
    }
    return text.append(last_line).append("\n");
}

WorkList WorkList::parse(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    wire::expect(take_line(text) == first_line, "it starts otherwise");

    WorkList list;
    for (std::string_view line; (line = take_line(text)) != last_line;) {
        add_line(line, list);
    }
    wire::expect(take_line(text).empty(), "there is more after its end");
    return list;
}

WorkList WorkList::read(const std::string& path) try {
    const disk::File file(path, disk::File::Mode::read);
    wire::expect(file.stamp().size <= largest_list, "it has more than 2 GiB");
    return parse(file.read_all(file.stamp().size));
} catch (const wire::Malformed& error) {
    throw Fault("parse", path, fmt::format("it is no work list as --list writes them: {}", error.what()));
}

std::vector<const WorkList::Task*> WorkList::part(unsigned number, unsigned count) const {
    std::vector<const Task*> largest_first(tasks.size());
    std::ranges::transform(tasks, largest_first.begin(), [](const Task& task) { return &task; });
    std::ranges::stable_sort(largest_first, std::greater(), &Task::size);

    using Load = std::pair<std::uint64_t, unsigned>; // and the number of the part that bears it
    std::priority_queue<Load, std::vector<Load>, std::greater<>> lightest;
    for (unsigned each = 1; each <= count; ++each) {
        lightest.emplace(0, each);
    }
    std::vector<const Task*> chosen;
    for (const Task* task : largest_first) {
        const auto [load, taker] = lightest.top();
        lightest.pop();
        lightest.emplace(load + task->size + cost_of_a_task, taker);
        if (taker == number) {
            chosen.push_back(task);
        }
    }
    return chosen;
}

} // namespace larder::cook::team
