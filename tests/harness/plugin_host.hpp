// Test fixture: the real plugins, loaded and hosted by the real core, for a test to call directly.
#pragma once

#include "engine/hosts.hpp"
#include "engine/settings.hpp"
#include "harness/scratch.hpp"

#include <map>

namespace harness {

/// The build tree's plugins and assets, and no folders of the player's.
agd::Paths build_paths();

class PluginHost {
public:
    /// Each setting is KEY=VALUE. The language is English unless one of them says otherwise. `mode`
    /// is the plugin whose actions are bound.
    explicit PluginHost(std::vector<std::string> settings = {}, std::string_view mode = "doom");

    /// Throws if there is no such plugin.
    [[nodiscard]] const agd::Plugin& plugin(std::string_view id) const;
    [[nodiscard]] const agd_host* host(std::string_view id = "doom") const;

    /// What the plugin last gave as its reason for failing.
    [[nodiscard]] std::string failure(std::string_view id) const;

    /// The player's config folder, where a file takes the place of the asset of that name.
    /// It is the data folder too, so saves go under it.
    [[nodiscard]] const Scratch& folder() const { return folder_; }

    [[nodiscard]] const agd::Actions& actions() const { return actions_; }
    [[nodiscard]] const agd::Setup& setup() const { return setup_; }
    agd::Log& log() { return setup_.log(); }
    [[nodiscard]] const agd::Hosts& hosts() const { return hosts_; }
    agd::Mixer& mixer() { return mixer_; }

private:
    Scratch folder_;
    agd::Setup setup_;
    agd::Actions actions_;
    agd::Mixer mixer_{1};
    agd::Hosts hosts_{setup_, mixer_, actions_};
};

/// Sets environment variables, and restores them on destruction. If PWD is among them, it changes
/// the working directory too.
class ScopedVariables {
public:
    explicit ScopedVariables(const std::map<std::string, std::string>& variables);
    ~ScopedVariables();
    ScopedVariables(const ScopedVariables&) = delete;
    ScopedVariables& operator=(const ScopedVariables&) = delete;

private:
    std::map<std::string, std::optional<std::string>> earlier_;
    std::filesystem::path earlier_folder_; ///< empty unless it was changed
};

/// Confines the WAD search to `folder`, hiding this machine's WADs. The folder also becomes HOME
/// and the working directory.
ScopedVariables only_wads_in(const std::string& folder);

/// Whether an `only_wads_in` scope is active.
bool is_wad_search_confined();

} // namespace harness
