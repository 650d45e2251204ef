// Which mods are in play, in what order, and which plugins they leave switched on.
#pragma once

#include "base/paths.hpp"
#include "loader/registry.hpp"
#include "mods/mod.hpp"

namespace agd {

/// The names that the mods in play come from. Each is a path, or an installed mod's id or name.
struct ModChoice {
    TextList enabled = {}; ///< by the config; the lowest in the stack
    TextList named = {};   ///< on the command line
};

class ModStack {
public:
    ModStack(const Paths& paths, const Registry& registry, Log& log)
        : paths_(paths), registry_(registry), log_(log) {}

    /// Reads the mods, and puts them in play. An enabled mod that cannot be played is a warning.
    /// For any other, this throws Error and changes nothing.
    void play(const ModChoice& wanted);

    [[nodiscard]] const ModChoice& choice() const { return choice_; }

    /// The choice that has exactly the mods with these ids in play.
    [[nodiscard]] ModChoice choice_of(const TextList& ids) const;

    [[nodiscard]] const std::vector<Mod>& in_play() const { return in_play_; }

    /// The ids of the mods on the command line.
    [[nodiscard]] const TextList& named_ids() const { return named_ids_; }

    /// The mods in play, in order, and then the other installed ones, by id.
    [[nodiscard]] std::vector<Mod> all() const;

    /// Turns on an optional plugin, whatever the mods are.
    void enable_plugin(std::string id) { enabled_plugins_.push_back(std::move(id)); }

    /// The plugins with that interface that are switched on, by id.
    [[nodiscard]] std::vector<const Plugin*> plugins_on(std::string_view interface_id) const;
    [[nodiscard]] bool is_on(const Plugin& plugin) const;

    /// The plugins that would be off, but for this episode.
    [[nodiscard]] TextList own_plugins(const Mod& mod) const;

private:
    [[nodiscard]] bool is_on_everywhere(const Plugin& plugin) const;
    std::string stack(Mod mod, std::vector<Mod>& mods, TextList waiting) const;
    [[nodiscard]] Mod read(const std::filesystem::path& place) const;
    [[nodiscard]] std::vector<Mod> installed() const;
    [[nodiscard]] Mod find(const std::string& name, bool may_be_relative) const;

    const Paths& paths_;
    const Registry& registry_;
    Log& log_;
    ModChoice choice_;
    std::vector<Mod> in_play_;
    TextList named_ids_;
    std::map<std::string, std::string> ids_; ///< of the mods in play, by the name in the choice
    TextList enabled_plugins_;
};

} // namespace agd
