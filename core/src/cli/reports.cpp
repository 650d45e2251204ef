#include "cli/reports.hpp"

#include "base/text.hpp"
#include "client/client.hpp"
#include "engine/settings.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace agd {
namespace {

std::string json_report(const std::string& from_mode, const Log& log) {
    auto report = nlohmann::ordered_json::parse(from_mode, nullptr, false);
    if (!report.is_object()) {
        throw Error{"the mode's report is not a JSON object"};
    }
    report["warnings"] = log.warnings();
    report["errors"] = log.errors();
    return report.dump(2, ' ', true) + '\n';
}

std::string text_report(const std::string& from_mode, Setup& setup) {
    std::string report;
    for (const std::string& line : split(from_mode, "\n")) {
        report += printable(line) + '\n';
    }
    const auto warnings = setup.log().warnings();
    const auto errors = setup.log().errors();
    for (const std::string& warning : warnings) {
        report += fmt::format("warning: {}\n", warning);
    }
    for (const std::string& error : errors) {
        report += fmt::format("error: {}\n", error);
    }
    return report + fmt::format("Plugins: {}. Warnings: {}. Errors: {}.\n",
                                setup.registry().all().size(), warnings.size(), errors.size());
}

} // namespace

std::string list_mods(const Setup& setup) {
    std::string text =
        fmt::format("{:<14} {:<7} {:<8} {:<24} PLACE\n", "ID", "STATE", "VERSION", "NAME");
    for (const Mod& mod : setup.mods().all()) {
        const char* idle = mod.problem.empty() ? "off" : "broken";
        text += printable(fmt::format(
                    "{:<14} {:<7} {:<8} {:<24} {}", mod.id, mod.checksum.empty() ? idle : "on",
                    mod.version.empty() ? "-" : mod.version, mod.name, mod.place.string())) +
                '\n';
        if (const std::string& more = mod.problem.empty() ? mod.description : mod.problem;
            !more.empty()) {
            text += fmt::format("    {}\n", printable(more));
        }
    }
    return text +
           printable(fmt::format("To install a mod, put its folder or ZIP in {}",
                                 (setup.paths().data / "mods").string())) +
           '\n';
}

std::string list_plugins(const Registry& registry, const ModStack& mods) {
    std::vector<std::string> lines;
    for (const Plugin& plugin : registry.all()) {
        const std::string name =
            fmt::format("{}{}", plugin.descriptor.name, mods.is_on(plugin) ? "" : " (off)");
        lines.push_back(
            printable(fmt::format("{:<9} {:<10} {:<8} {:<30} {}", plugin.kind, plugin.id,
                                  plugin.descriptor.version, name, plugin.file.string())));
    }
    std::ranges::sort(lines);
    std::string text =
        fmt::format("{:<9} {:<10} {:<8} {:<30} FILE\n", "KIND", "ID", "VERSION", "NAME");
    for (const std::string& line : lines) {
        text += line + '\n';
    }
    return text;
}

std::string print_config(const Setup& setup, const Options& options) {
    const Plugin* mode = setup.registry().find(lower_case(options.mode));
    return mode != nullptr ? with_keys_as_bound(*mode, setup.config()).print()
                           : setup.config().print();
}

std::string check(Setup& setup, const CommandLine& options) {
    Engine engine{setup, options};
    Client{engine, setup, options}.check_renderers();
    const std::string from_mode = engine.report(options.json);
    for (const Mod& mod : setup.mods().in_play()) {
        for (const std::string& warning : setup.assets().unused(mod)) {
            setup.log().warn(warning);
        }
    }
    return options.json ? json_report(from_mode, setup.log()) : text_report(from_mode, setup);
}

} // namespace agd
