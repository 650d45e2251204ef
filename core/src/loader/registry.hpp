// Finds plugin files, loads them, and keeps them loaded. A bad one is explained and skipped.
#pragma once

#include "base/log.hpp"
#include "loader/library.hpp"
#include "loader/plugin.hpp"

#include <algorithm>
#include <deque>
#include <memory>

namespace agd {

class Registry {
public:
    explicit Registry(Log& log, std::vector<PluginKind> kinds = stock_kinds())
        : log_(log), kinds_(std::move(kinds)) {}

    // These affect only the plugins loaded afterward.
    void disable(std::string id) { disabled_.push_back(std::move(id)); }
    void allow_reloading() { allows_reloading_ = true; }

    /// Loads every *.so in the folder, in name order. Of two plugins with one id, the first wins.
    void load_folder(const std::filesystem::path& folder);
    void load_file(const std::filesystem::path& file);
    void add(const agd_entry& entry, const std::filesystem::path& file,
             const PluginModule* suspect = nullptr);

    /// The files that provide renderers, if reloading is allowed.
    [[nodiscard]] std::vector<std::filesystem::path> reloadable_files() const;

    /// Loads a rebuilt file, and returns the new versions of its renderers. The earlier build stays
    /// loaded, since it may have left threads or handlers behind. Throws Error, without the file
    /// name.
    std::vector<Plugin> load_again(const std::filesystem::path& file);

    /// Swaps each of `others` with the registered plugin of its id, in place: pointers stay valid.
    void exchange(std::vector<Plugin>& others);

    [[nodiscard]] const std::deque<Plugin>& all() const { return plugins_; }
    [[nodiscard]] std::vector<const Plugin*> with_interface(std::string_view interface_id) const;
    [[nodiscard]] std::vector<std::string> ids(std::string_view interface_id) const;
    [[nodiscard]] const Plugin* find(std::string_view id) const;
    [[nodiscard]] bool is_disabled(std::string_view id) const {
        return std::ranges::find(disabled_, id) != disabled_.end();
    }

private:
    [[nodiscard]] bool is_loaded(const Library& library) const;
    void add_descriptor(const agd_descriptor& descriptor, const std::filesystem::path& file,
                        const PluginModule* suspect);
    void skip(const std::filesystem::path& file, std::string_view why);

    Log& log_;
    std::vector<PluginKind> kinds_;
    std::vector<std::string> disabled_;
    bool allows_reloading_ = false;
    std::vector<std::unique_ptr<Library>> libraries_;
    std::deque<Plugin> plugins_;
};

} // namespace agd
