#include "base/paths.hpp"

#include "build_info.hpp"

#include <cstdlib>
#include <fstream>

namespace agd {
namespace {

std::filesystem::path xdg_folder(const char* variable, std::string_view under_home) {
    if (const std::filesystem::path folder = environment(variable); folder.is_absolute()) {
        return folder / "agdoom";
    }
    const std::filesystem::path home = environment("HOME");
    return home.is_absolute() ? home / under_home / "agdoom" : std::filesystem::path{};
}

} // namespace

Paths Paths::around(const std::filesystem::path& executable) {
    Paths paths;
    paths.config = xdg_folder("XDG_CONFIG_HOME", ".config");
    paths.data = xdg_folder("XDG_DATA_HOME", ".local/share");
    paths.state = xdg_folder("XDG_STATE_HOME", ".local/state");

    // A build tree has this file: the asset folder, then the plugin folders, one a line.
    const std::filesystem::path folder = executable.parent_path();
    std::ifstream uninstalled{folder / "agdoom.uninstalled"};
    if (std::string line; std::getline(uninstalled, line)) {
        paths.assets = line;
        while (std::getline(uninstalled, line)) {
            paths.stock_plugins.push_back((folder / line).lexically_normal());
        }
    } else {
        paths.assets = (folder / build_info::assets_from_bindir).lexically_normal();
        paths.stock_plugins = {(folder / build_info::plugins_from_bindir).lexically_normal()};
    }
    return paths;
}

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::filesystem::path expand_home(std::string_view path) {
    if (path == "~" || path.starts_with("~/")) {
        const std::string home = environment("HOME");
        return home + std::string{path.substr(home.ends_with('/') && path != "~" ? 2 : 1)};
    }
    return path;
}

} // namespace agd
