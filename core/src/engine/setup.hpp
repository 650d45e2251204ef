// What every task starts from: the paths, the log, the plugins, the config and the mods.
#pragma once

#include "base/paths.hpp"
#include "config/config.hpp"
#include "engine/config_edit.hpp"
#include "engine/mod_stack.hpp"
#include "engine/options.hpp"
#include "loader/registry.hpp"
#include "mods/assets.hpp"

#include <functional>

namespace agd {

class Setup {
public:
    /// Throws Error for a config that cannot be used.
    Setup(const Options& options, Paths paths);

    [[nodiscard]] const Paths& paths() const { return paths_; }
    [[nodiscard]] const Registry& registry() const { return registry_; }
    [[nodiscard]] Log& log() const { return log_; }
    ModStack& mods() { return mods_; }
    [[nodiscard]] const ModStack& mods() const { return mods_; }
    Assets& assets() { return assets_; }

    /// For the main thread, which is the only one that changes it.
    [[nodiscard]] const Config& config() const { return config_; }

    /// Where the config is, or would be. Empty when there is no home folder.
    [[nodiscard]] const std::filesystem::path& config_file() const { return config_file_; }

    /// Changes a setting in memory alone. Throws Error for a wrong value.
    const Setting& change(std::string_view key, const Value& typed);

    /// Reads the config file again and applies the edits. `try_out` is called with the new settings
    /// in force. Throws Error, and changes nothing, if the file cannot be used or `try_out` throws.
    ConfigEdit reload(const std::function<void(const ConfigEdit&)>& try_out);

    /// Hot-reloads the renderers of a rebuilt plugin file, with their options. Throws Error, and
    /// changes nothing, if the file cannot be used or if `try_out` throws.
    void reload_renderers(const std::filesystem::path& file, const std::function<void()>& try_out);

    /// For any thread. Nothing if there is no such key. A path comes with its ~ expanded.
    [[nodiscard]] std::optional<Value> value_of(std::string_view key) const;

private:
    [[nodiscard]] std::vector<Assignment> read_file() const;
    [[nodiscard]] std::vector<Assignment> assignments() const;
    void apply_assignments();
    void load_plugins(const Options& options);
    void load_mods(const Options& options);
    std::vector<Setting> exchange(std::vector<Setting> settings);

    Paths paths_;
    std::filesystem::path config_file_;
    bool file_is_named_;
    std::vector<Assignment> written_; ///< the file's assignments, as last read without error
    std::vector<Assignment> flags_;
    mutable Log log_;
    Registry registry_;
    ModStack mods_{paths_, registry_, log_};
    Assets assets_;
    Config config_;
    mutable std::mutex config_mutex_;
};

} // namespace agd
