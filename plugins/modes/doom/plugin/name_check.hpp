// The part of --check that is for authors: it finds what their files name and the game lacks.
#pragma once

#include "client/view/builtin_art.hpp"
#include "game/game.hpp"
#include "support/sound/synth.hpp"
#include "support/text/strings.hpp"

#include <map>

namespace doom {

/// Each finding is logged with its file and line: as an error in a mod, and otherwise as a warning.
class NameCheck {
public:
    /// `on_screen` makes each finding a notice instead, for an author who is playing.
    NameCheck(const agd_host* host, const Wad& wad, const Content& content, bool on_screen = false);

    /// The tables, and each mod's first map.
    void check_tables();
    void check_level(const Game& game);

private:
    void check(const Mention& mention, const Game* game);
    void check_attacks() const;
    void mention_patched_things(Mentions& mentions) const;
    void check_sprites(const Mentions& mentions);
    void report(const Mention& mention, const std::string& fault) const;
    [[nodiscard]] std::string fault_of_text(const std::string& text) const;
    /// What is wrong, or "".
    [[nodiscard]] std::string fault_of(const Mention& mention, const Game* game) const;
    [[nodiscard]] bool has_art(const Mention& mention) const;

    const agd_host* host_;
    const Wad& wad_;
    const Content& content_;
    BuiltinArt sketches_;
    std::vector<std::string> synthesized_;
    support::Strings strings_;
    bool on_screen_;
};

} // namespace doom
