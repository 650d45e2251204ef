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

std::string list_plugins(const Registry& registry) {
    std::vector<std::string> lines;
    for (const Plugin& plugin : registry.all()) {
        lines.push_back(printable(fmt::format("{:<9} {:<10} {:<8} {:<30} {}", plugin.kind,
                                              plugin.id, plugin.descriptor.version,
                                              plugin.descriptor.name, plugin.file.string())));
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
    return options.json ? json_report(from_mode, setup.log()) : text_report(from_mode, setup);
}

} // namespace agd
