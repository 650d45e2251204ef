// Finds plugin files, loads them, and keeps them loaded. A bad one is explained and skipped.
#pragma once

#include "base/log.hpp"
#include "loader/plugin.hpp"

#include <deque>
#include <memory>

namespace agd {

class Registry {
public:
    explicit Registry(Log& log) : log_(log) {}

    /// A plugin with this id will be left out of what is loaded from now on.
    void disable(std::string id) { disabled_.push_back(std::move(id)); }

    /// Loads every *.so in the folder, by name. Of two plugins with one id, the first stays.
    void load_folder(const std::filesystem::path& folder);
    void add(const agd_entry& entry, const std::filesystem::path& file);

    [[nodiscard]] const std::deque<Plugin>& all() const { return plugins_; }
    [[nodiscard]] std::vector<const Plugin*> with_interface(std::string_view interface_id) const;
    [[nodiscard]] std::vector<std::string> ids(std::string_view interface_id) const;
    [[nodiscard]] const Plugin* find(std::string_view id) const;

private:
    void load_file(const std::filesystem::path& file);
    void add_descriptor(const agd_descriptor& descriptor, const std::filesystem::path& file);
    void skip(const std::filesystem::path& file, std::string_view why);

    Log& log_;
    std::vector<std::string> disabled_;
    std::vector<std::unique_ptr<void, int (*)(void*)>> libraries_;
    std::deque<Plugin> plugins_;
};

} // namespace agd
