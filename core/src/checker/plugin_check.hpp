// One plugin on trial, in a process that may not survive it.
#pragma once

#include "checker/journal.hpp"
#include "engine/hosts.hpp"
#include "loader/instance.hpp"

#include <functional>
#include <set>

namespace agd {

class PluginCheck {
public:
    PluginCheck(Setup& setup, const Plugin& plugin, const Journal& journal);

    [[nodiscard]] const Plugin& plugin() const { return plugin_; }
    [[nodiscard]] const agd_host* host() const { return &watched_host_.table; }
    Setup& setup() { return setup_; }

    /// Says what is about to be done, in words that follow "while".
    void step(std::string_view doing) const;

    /// Each complaint is noted once, at the step where it first holds.
    void expect(bool condition, const std::string& complaint);

    void note(std::string_view text) const { journal_.write(Journal::Mark::note, text); }

    /// Those that the plugin has read without declaring them.
    [[nodiscard]] std::set<std::string> undeclared_options() const;

    /// Unless the plugin has succeeded, ends the trial with its reason.
    void require(bool has_succeeded) const;

    template <class Table, class... Arguments>
    Instance create(const Table& functions, Arguments... arguments) const {
        Instance instance{plugin_, functions, host(), arguments...};
        require(instance.exists() || functions.create == nullptr);
        return instance;
    }

    /// Runs it as the options are, and then with each at each of its ends or choices. The plugin
    /// may refuse those.
    void try_each_option_value(const std::function<void()>& part);

private:
    /// The plugin's host, with each reading of an option seen on its way.
    struct WatchedHost {
        agd_host table;
        PluginCheck* check;
    };

    static const agd_host* see_reading(const agd_host* host, const char* option);

    Setup& setup_;
    const Plugin& plugin_;
    const Journal& journal_;
    Actions actions_;
    Mixer mixer_{0};
    Hosts hosts_{setup_, mixer_, actions_};
    WatchedHost watched_host_{*hosts_.of(plugin_), this};
    mutable std::mutex mutex_; ///< for the next, since a plugin may have threads
    std::set<std::string> options_read_;
    std::string variation_;
    std::set<std::string> complaints_;
};

// One for each interface. They throw Error if the plugin fails.
void check_mode(PluginCheck& check);
void check_renderer(PluginCheck& check);
void check_weapon(PluginCheck& check);
void check_sound(PluginCheck& check);
void check_music(PluginCheck& check);

/// Loads the file, and tries the plugin at that place in it. Only the first tells of the loading.
void check_in_child(const Options& options, const Paths& paths, std::size_t index,
                    const Journal& journal);

} // namespace agd
