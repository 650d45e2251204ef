// The state of one plugin's check. It runs in a child process, since the plugin may crash.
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

    /// Logs the step that is about to run, worded to follow "while" in the report.
    void step(std::string_view doing) const;

    /// Reports a flaw if the condition is false. Each message is reported only the first time.
    void expect(bool condition, const std::string& complaint);

    void note(std::string_view text) const { journal_.write(Journal::Mark::note, text); }

    /// The options that the plugin has read without declaring them.
    [[nodiscard]] std::set<std::string> undeclared_options() const;

    /// If the plugin's call failed, ends the check by throwing the plugin's own error.
    void require(bool has_succeeded) const;

    /// Runs a part that needs a device or a file of the system. If the plugin fails there, and says
    /// why, that is no flaw of its own.
    void try_with_device(const std::function<void()>& part) const;

    template <class Table, class... Arguments>
    Instance create(const Table& functions, Arguments... arguments) const {
        Instance instance{plugin_, functions, host(), arguments...};
        require(instance.exists() || functions.create == nullptr);
        return instance;
    }

    /// Runs `part` with the current options, and then with each option at its minimum, its maximum
    /// or each of its choices. The plugin may refuse those values without failing the check.
    void try_each_option_value(const std::function<void()>& part);

private:
    /// A copy of the plugin's host that records which options are read.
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
    mutable std::mutex mutex_; ///< guards options_read_, since a plugin may have threads
    std::set<std::string> options_read_;
    std::string variation_;
    std::set<std::string> complaints_;
};

// One for each interface. They throw Error if the plugin fails.
void check_mode(PluginCheck& check);
void check_renderer(PluginCheck& check);
void check_weapon(PluginCheck& check);
void check_rules(PluginCheck& check);
void check_filter(PluginCheck& check);
void check_sound(PluginCheck& check);
void check_music(PluginCheck& check);

/// Loads the file and checks its plugin at `index`. Only index 0 reports the loader's warnings.
void check_in_child(const Options& options, const Paths& paths, std::size_t index,
                    const Journal& journal);

} // namespace agd
