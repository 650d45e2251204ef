#include "harness/plugin_host.hpp"

#include <agdoom/rules.h>

#include <cstdlib>

namespace harness {
namespace {

constexpr const char* confined_variable = "AGDOOM_TEST_WADS_CONFINED";

agd::Options options_with(std::vector<std::string> settings) {
    agd::Options options;
    options.overrides = std::move(settings);
    options.overrides.insert(options.overrides.begin(), "ui.language=en");
    return options;
}

agd::Paths paths_with(const Scratch& config) {
    agd::Paths paths = build_paths();
    paths.config = paths.data = config.path();
    return paths;
}

} // namespace

agd::Paths build_paths() {
    agd::Paths paths = agd::Paths::around(AGDOOM_EXECUTABLE);
    paths.config = paths.data = paths.state = "";
    return paths;
}

PluginHost::PluginHost(std::vector<std::string> settings, std::string_view mode)
    : setup_(options_with(std::move(settings)), paths_with(folder_)),
      actions_(agd::bind_actions(plugin(mode), setup_.config(),
                                 setup_.mods().plugins_on(AGD_RULES_INTERFACE))) {}

const agd::Plugin& PluginHost::plugin(std::string_view id) const {
    const agd::Plugin* found = setup_.registry().find(id);
    if (found == nullptr) {
        throw std::runtime_error{std::string{id} + " is not among the plugins that were built"};
    }
    return *found;
}

const agd_host* PluginHost::host(std::string_view id) const {
    return hosts_.of(plugin(id));
}

std::string PluginHost::failure(std::string_view id) const {
    return hosts_.failure(plugin(id)).what();
}

ScopedVariables::ScopedVariables(const std::map<std::string, std::string>& variables) {
    for (const auto& [name, value] : variables) {
        const char* earlier = std::getenv(name.c_str());
        earlier_[name] = earlier != nullptr ? std::optional<std::string>{earlier} : std::nullopt;
        setenv(name.c_str(), value.c_str(), 1);
    }
    if (variables.contains("PWD")) {
        earlier_folder_ = std::filesystem::current_path();
        std::filesystem::current_path(variables.at("PWD"));
    }
}

ScopedVariables::~ScopedVariables() {
    if (!earlier_folder_.empty()) {
        std::error_code ignored;
        std::filesystem::current_path(earlier_folder_, ignored);
    }
    for (const auto& [name, value] : earlier_) {
        if (value) {
            setenv(name.c_str(), value->c_str(), 1);
        } else {
            unsetenv(name.c_str());
        }
    }
}

ScopedVariables only_wads_in(const std::string& folder) {
    return ScopedVariables{{{"DOOMWADDIR", folder},
                            {"DOOMWADPATH", ""},
                            {"XDG_DATA_HOME", folder},
                            {"XDG_DATA_DIRS", folder},
                            {"HOME", folder},
                            {"PWD", folder},
                            {"WSL_DISTRO_NAME", ""},
                            {confined_variable, "1"}}};
}

bool is_wad_search_confined() {
    return std::getenv(confined_variable) != nullptr;
}

} // namespace harness
