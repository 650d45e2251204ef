#include "app/setup.hpp"

#include "app/settings.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "config/config_file.hpp"

#include <fmt/core.h>

namespace agd {
namespace {

bool is_there(const std::filesystem::path& path) {
    std::error_code ignored;
    return path.is_absolute() && std::filesystem::exists(path, ignored);
}

std::filesystem::path find_config_file(const Options& options, const Paths& paths) {
    if (!options.config_file.empty()) {
        return expand_home(options.config_file);
    }
    return paths.config.empty() ? paths.config : paths.config / "config.toml";
}

/// The file's, then the command line's, so that flags win.
std::vector<Assignment> read_assignments(const Options& options,
                                         const std::filesystem::path& file) {
    std::vector<Assignment> assignments;
    if (!options.config_file.empty() || is_there(file)) {
        assignments = parse_config(read_text_file(file, config_limit_in_megabytes), file.string());
    }
    for (const std::string& argument : options.overrides) {
        assignments.push_back(parse_override(argument));
    }
    if (!options.renderer.empty()) {
        assignments.push_back({"video.renderer", options.renderer, "--renderer", Fault::usage});
    }
    return assignments;
}

/// The player's folders come first, so that their plugin can stand in for one of ours.
std::vector<std::filesystem::path> plugin_folders(const Options& options, const Paths& paths,
                                                  const Config& config, Log& log) {
    std::vector<std::filesystem::path> folders;
    for (const std::string& name : options.plugin_folders) {
        std::error_code ignored;
        folders.push_back(expand_home(name));
        if (!std::filesystem::is_directory(folders.back(), ignored)) {
            throw Error{fmt::format("--plugin-dir {}: there is no such folder", name)};
        }
    }
    TextList standing = split(environment("AGDOOM_PLUGIN_PATH"), ":");
    std::ranges::copy(config.list("plugins.path"), std::back_inserter(standing));
    for (const std::string& name : standing) {
        // A relative folder would run code from wherever the game happens to be started.
        if (const auto folder = expand_home(name); folder.is_absolute()) {
            folders.push_back(folder);
        } else {
            log.warn(fmt::format("the plugin folder '{}' is ignored: give its full path", name));
        }
    }
    if (is_there(paths.data / "plugins")) {
        folders.push_back(paths.data / "plugins");
    }
    std::ranges::copy(paths.stock_plugins, std::back_inserter(folders));
    return folders;
}

} // namespace

Setup::Setup(const Options& options, Paths paths)
    : paths_(std::move(paths)),
      config_file_(find_config_file(options, paths_)),
      log_(paths_.state.empty() ? "" : paths_.state / "agdoom.log"),
      registry_(log_) {
    const std::vector<Assignment> assignments = read_assignments(options, config_file_);

    Config early;
    declare_loader_settings(early);
    early.apply(assignments);
    for (const std::string& id : early.list("plugins.disabled")) {
        registry_.disable(lower_case(id));
    }
    for (const auto& folder : plugin_folders(options, paths_, early, log_)) {
        registry_.load_folder(folder);
    }

    declare_settings(config_, registry_, log_);
    config_.apply(assignments);
    config_.report_unknown(assignments, log_);
}

const Setting& Setup::change(std::string_view key, const Value& typed) {
    const std::scoped_lock lock{config_mutex_};
    return config_.change(key, typed);
}

std::optional<Value> Setup::value_of(std::string_view key) const {
    const std::scoped_lock lock{config_mutex_};
    const Setting* setting = config_.find(key);
    if (setting != nullptr && setting->type == Setting::Type::path) {
        return expand_home(std::get<std::string>(setting->value)).string();
    }
    return setting != nullptr ? std::optional{setting->value} : std::nullopt;
}

} // namespace agd
