#include "engine/setup.hpp"

#include "base/files.hpp"
#include "base/replace_file.hpp"
#include "base/text.hpp"
#include "config/config_file.hpp"
#include "engine/settings.hpp"

#include <fmt/format.h>

#include <array>

namespace agd {
namespace {

bool is_there(const std::filesystem::path& path) {
    std::error_code ignored;
    return path.is_absolute() && std::filesystem::exists(path, ignored);
}

std::filesystem::path find_config_file(const Options& options, const Paths& paths) {
    if (!options.config_file.empty()) {
        return options.config_file;
    }
    return paths.config.empty() ? paths.config : paths.config / "config.toml";
}

std::vector<Assignment> read_flags(const Options& options) {
    std::vector<Assignment> assignments;
    assignments.reserve(options.overrides.size() + 1);
    for (const std::string& argument : options.overrides) {
        assignments.push_back(parse_override(argument));
    }
    if (!options.renderer.empty()) {
        assignments.push_back({"video.renderer", options.renderer, "--renderer", Fault::usage});
    }
    return assignments;
}

/// The player's folders come first, so that their plugin can override a stock one.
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
      file_is_named_(!options.config_file.empty()),
      written_(read_file()),
      flags_(read_flags(options)),
      log_(paths_.state.empty() ? "" : paths_.state / "agdoom.log"),
      registry_(log_),
      assets_(paths_.assets,
              std::array{paths_.config, file_is_named_
                                            ? std::filesystem::absolute(config_file_).parent_path()
                                            : ""}) {
    load_plugins(options);
    declare_settings(config_, registry_, log_);
    try {
        apply_assignments();
    } catch (const Error& error) {
        // The value may name a plugin that was skipped, so add the first warning, which would
        // otherwise never be shown.
        const std::vector<std::string> warnings = log_.warnings();
        throw Error{error.what() + (warnings.empty() ? "" : ". Also, " + warnings.front()),
                    error.fault()};
    }
    load_mods(options);
}

void Setup::load_mods(const Options& options) {
    for (const std::string& id : config_.list("plugins.enabled")) {
        mods_.enable_plugin(lower_case(id));
        if (registry_.find(lower_case(id)) == nullptr && !registry_.is_disabled(lower_case(id))) {
            log_.warn(
                fmt::format("plugins.enabled: there is no plugin '{}'; see --list-plugins", id));
        }
    }
    for (const Plugin& plugin : registry_.all()) {
        if (plugin.file == options.plugin_to_check) {
            mods_.enable_plugin(plugin.id);
        }
    }
    mods_.play({config_.list("mods.enabled"), options.mods});
}

void Setup::apply_assignments() {
    // A wrong value that a flag overrides, such as a renderer that is gone, is only a warning.
    std::erase_if(written_, [&](const Assignment& assignment) {
        try {
            config_.apply({&assignment, 1});
            return false;
        } catch (const Error& error) {
            if (std::ranges::count(flags_, assignment.key, &Assignment::key) == 0) {
                throw;
            }
            log_.warn(error.what());
            return true;
        }
    });
    config_.apply(flags_);
    config_.report_unknown(assignments(), log_);
}

std::vector<Assignment> Setup::assignments() const {
    std::vector<Assignment> all = written_;
    std::ranges::copy(flags_, std::back_inserter(all)); // last, so that they win
    return all;
}

void Setup::load_plugins(const Options& options) {
    Config early;
    declare_loader_settings(early);
    early.apply(assignments());
    for (const std::string& id : early.list("plugins.disabled")) {
        registry_.disable(lower_case(id));
    }
    if (early.flag("plugins.reload")) {
        registry_.allow_reloading();
    }
    const bool is_check = !options.plugin_to_check.empty();
    if (is_check) {
        registry_.load_file(options.plugin_to_check);
    }
    for (const auto& folder :
         is_check ? paths_.stock_plugins : plugin_folders(options, paths_, early, log_)) {
        registry_.load_folder(folder);
    }
}

std::vector<Assignment> Setup::read_file() const {
    if (!file_is_named_ && !is_there(config_file_)) {
        return {};
    }
    return parse_config(read_text_file(config_file_, config_limit_in_megabytes),
                        config_file_.string());
}

ConfigEdit Setup::reload(const std::function<void(const ConfigEdit&)>& try_out) {
    has_regular_file(config_file_); // Throws for a pipe, which could block forever.
    std::vector<Assignment> written = read_file();
    ConfigEdit edit = compare_readings(config_, written_, written, flags_);
    const std::vector<Setting> earlier = exchange(edit.settings);
    try {
        try_out(edit);
    } catch (const Error&) {
        exchange(earlier);
        throw;
    }
    written_ = std::move(written);
    return edit;
}

void Setup::reload_renderers(const std::filesystem::path& file,
                             const std::function<void()>& try_out) {
    std::vector<Plugin> renderers = registry_.load_again(file);
    Config config = config_;
    for (const Plugin& renderer : renderers) {
        Log flaws;
        declare_options(config, renderer, flaws);
        if (!flaws.warnings().empty()) {
            throw Error{flaws.warnings().front()};
        }
        std::vector<Assignment> own = assignments();
        std::erase_if(own, [&](const Assignment& assignment) {
            return !assignment.key.starts_with(option_key(renderer, ""));
        });
        config.apply(own);
    }
    const auto swap_builds = [&] {
        const std::scoped_lock lock{config_mutex_};
        std::swap(config_, config);
        registry_.exchange(renderers);
    };
    swap_builds();
    try {
        try_out();
    } catch (const Error&) {
        swap_builds();
        throw;
    }
}

std::vector<Setting> Setup::exchange(std::vector<Setting> settings) {
    const std::scoped_lock lock{config_mutex_};
    for (Setting& setting : settings) {
        setting = config_.exchange(setting);
    }
    return settings;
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
