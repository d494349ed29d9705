#include "cook/disk.hpp"
#include "cook/rules/dependencies.hpp"
#include "cook/rules/options.hpp"
#include "cook/rules/processing.hpp"
#include "cook/rules/shell_command.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <set>

namespace larder::cook {
namespace rules {
namespace {

namespace fs = std::filesystem;

struct Processor {
    std::string_view plugin;
    larder_processor table{};
};

using Processors = std::map<std::string_view, Processor>;

Processors processors_in(const Catalog& catalog) {
    Processors processors;
    for (const larder_service_info& service : catalog.services()) {
        if (view(service.contract) == LARDER_CONTRACT_PROCESSOR) {
            const auto* theirs = static_cast<const larder_processor*>(service.table);
            Processor& ours = processors[view(service.name)] = {view(service.plugin)};
            std::memcpy(&ours.table, theirs, std::min<std::size_t>(theirs->struct_size, sizeof ours.table));
        }
    }
    return processors;
}

Recipe command_recipe(const std::shared_ptr<const Site>& site, const Rule& rule, Findings& findings) {
    Dependencies dependencies(rule, findings);
    std::string key = fmt::format("{}\n{}{}", rule.command.size(), rule.command, dependencies.take_key());
    std::vector<fs::path> paths = dependencies.take_paths();
    const auto produce = [site, rule, dependencies, command = ShellCommand(rule.command)](const Step& step,
                                                                                          Work& work) {
        find_options_file(rule, step.input, work); // the command may read it
        work.lend_inputs();
        const Placeholders values{utf8(site->input / os_path(step.input)), utf8(work.output_file()),
                                  std::string(name_of(step.input)), rule.in_extension, rule.out_extension};
        if (const std::string objection = command.objection(values); !objection.empty()) {
            work.fail("unsafe-name", objection);
        } else if (const std::string fault = command.run(values); !fault.empty()) {
            work.fail("command", fmt::format("the command `{}` {}", rule.command, fault));
        }
        dependencies.confirm();
    };
    return {.key = std::move(key),
            .cached = !rule.depends.empty(),
            .produce = produce,
            .outside_files = std::move(paths)};
}

Recipe conversion_recipe(const Rule& rule) {
    const auto produce = [rule](const Step& step, Work& work) {
        const auto asset = decode(work.content(), step.input, {.kind = rule.kind, .settings = rule.settings});
        if (!work.accept(asset)) {
            return;
        }
        work.depend_on(asset.value().inputs());
        if (const auto encoded = encode(work.content().host(), *asset, step.output, rule.settings);
            work.accept(encoded)) {
            work.write(encoded->bytes());
        }
    };
    return {.key = fmt::format("{}\n{}", rule.kind, rule.settings), .produce = produce};
}

Recipe processor_recipe(const std::shared_ptr<const Site>& site, const Rule& rule, const Processor& processor,
                        Findings& findings) {
    const larder_processor& table = processor.table;
    if (table.process == nullptr || (table.options != nullptr && !is_settable(*table.options))) {
        findings.error(
            rule.line, "bad-plugin",
            fmt::format("the processor '{}' of {} has no function, or options other than a struct of "
                        "bools, numbers, enums and strings",
                        rule.function, processor.plugin));
    }
    return {.key = fmt::format("{} {}", processor.plugin, table.revision),
            .cached = table.companion.size == 0, // a companion is made in the tree, which no cache can do
            .produce = [site, rule, table](const Step& step, Work& work) {
                run_processor(*site, rule, table, step, work);
            }};
}

// A rule, ready to be followed.
struct Route {
    Rule rule;
    std::shared_ptr<const Recipe> recipe;
    std::string_view companion;
};

std::vector<Route> routes_from(const fs::path& config, const std::shared_ptr<const Site>& site,
                               Findings& findings) {
    const Processors processors = processors_in(site->catalog);
    std::vector<std::string_view> functions = {convert_function};
    for (const auto& [name, processor] : processors) {
        functions.push_back(name);
    }
    const std::string decoding = decoding_key(site->host);

    std::vector<Route> routes;
    for (const Rule& rule : read_rules(config, functions, findings)) {
        Recipe recipe;
        std::string_view companion;
        if (const auto found = processors.find(rule.function); found != processors.end()) {
            recipe = processor_recipe(site, rule, found->second, findings);
            companion = view(found->second.table.companion);
        } else {
            recipe = rule.command.empty() ? conversion_recipe(rule) : command_recipe(site, rule, findings);
        }
        recipe.key = fmt::format("{}\n{}\n{}\n{}\n{}", rule.function, rule.in_extension, rule.out_extension,
                                 recipe.key, rule.command.empty() ? decoding : "");
        routes.push_back({rule, std::make_shared<Recipe>(std::move(recipe)), companion});
    }
    return routes;
}

Plan steps_for(const Tree& tree, const std::vector<Route>& routes) {
    Plan plan;
    std::set<std::pair<std::string, std::string>> covered; // companions, each with its input's output
    for (const TreeFile& file : tree.files) {
        const auto route =
            std::ranges::find_if(routes, [&](const Route& any) { return any.rule.matches(file.path); });
        if (route == routes.end()) {
            continue;
        }
        // The tree is sorted, so a companion comes after its input.
        Step step{file.path, route->rule.output_of(file.path), route->recipe};
        if (!covered.empty() && covered.contains({step.input, step.output})) {
            continue;
        }
        if (!route->companion.empty()) {
            covered.emplace(step.input + std::string(route->companion), step.output);
        }
        plan.push_back(std::move(step));
    }
    return plan;
}

} // namespace
} // namespace rules

Result<Plan> plan_from_rules(const Host& host, const std::filesystem::path& config, const Tree& tree,
                             const std::filesystem::path& output) {
    using namespace rules;
    Result<Catalog> catalog = host.catalog();
    if (!catalog) {
        return Result<Plan>(std::move(catalog));
    }
    const auto site = std::make_shared<const Site>(Site{
        host, *std::move(catalog), tree.root, disk::real_path(utf8(tree.root)), disk::real_path(utf8(output))});
    Findings findings{utf8(config)};
    const std::vector<Route> routes = routes_from(config, site, findings);
    if (findings.failed) {
        return Result<Plan>({LARDER_FAILED, std::move(findings.problems)});
    }
    return {{LARDER_OK, std::move(findings.problems)}, steps_for(tree, routes)};
}

} // namespace larder::cook
