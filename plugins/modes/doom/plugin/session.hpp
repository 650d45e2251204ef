// An instance of the mode: it opens the WADs, runs and saves the game, and gives it one client.
#pragma once

#include "client/player_client.hpp"
#include "plugin/installed_games.hpp"
#include "plugin/launch.hpp"
#include "plugin/plugin_registry.hpp"
#include "save/slots.hpp"

namespace doom {

class Session final : public MenuActions {
public:
    // These implement agd_mode's functions, but report errors by throwing Failure.
    Session(const agd_host* host, const agd_launch* launch);
    /// After an edit of the assets: starts the other session's level again, with the players where
    /// they were and with what they had.
    Session(const agd_host* host, const Session& previous);
    std::uint32_t event(const agd_event& event);
    std::uint32_t tick(std::uint64_t held, std::uint64_t unsure = 0);
    void draw(const agd_frame& frame) { client_.draw(frame); }
    const char* describe();
    const char* report(bool json);

    [[nodiscard]] const agd_host* host() const { return host_; }
    Game& game() { return *game_; }

    [[nodiscard]] const Game& game() const override { return *game_; }
    [[nodiscard]] bool is_at_title() const override { return at_title_; }
    [[nodiscard]] std::span<const RulesPlugin::Action> added_actions() const override {
        return plugins_.added_actions;
    }
    SlotList slots() override { return slots_.describe(); }
    [[nodiscard]] const Records& records() const override { return records_; }
    void start(const std::string& level, int skill) override;
    void save(int slot, const std::string& name) override;
    void quick_save() override { save(slot_sparing_campaign(quick_slot), ""); }
    void load(int slot) override;
    void load_level_start(int slot) override;
    [[nodiscard]] std::string game_name() const override;
    bool can_change_game() override;
    std::span<const GameChoice> game_choices() override { return installed_.choices(); }
    void change_game(const std::filesystem::path& iwad) override;
    std::span<const std::filesystem::path> add_ons() override {
        return launch_.replay ? std::span<const std::filesystem::path>{} : installed_.add_ons();
    }
    [[nodiscard]] bool has_add_on() const override { return !launch_.files.empty(); }
    void play_add_on(const std::filesystem::path& file) override;
    [[nodiscard]] bool can_change_mods() const override { return !launch_.replay; }
    void quit() override { quitting_ = true; }
    void toggle_map_mark(Vec2 place, double reach) override;
    void cheat(Cheat cheat, const std::string& argument) override;

private:
    /// The index, among the game's players, of the player at this terminal.
    static constexpr std::size_t local_player = 0;

    /// Loads everything, but starts no game.
    Session(const agd_host* host, Launch launch);

    [[nodiscard]] std::string level_of_named_mod() const;
    [[nodiscard]] std::string episode_named() const;
    [[nodiscard]] double ceiling_scale() const;
    [[nodiscard]] std::uint32_t status() const;
    std::uint32_t settle();
    bool would_lose_campaign(int slot);
    int slot_sparing_campaign(int slot) { return would_lose_campaign(slot) ? training_slot : slot; }
    void quick_load();
    void save_on_interruption();
    template <class Operation>
    void attempt_to_save(Operation operation);
    void autosave_if_due();
    void play(const Command& command);
    bool retry_from_checkpoint(const Command& command);
    void keep_checkpoint();
    [[nodiscard]] bool starts_in_level();
    void set_game(std::unique_ptr<Game> game, bool at_title);
    void on_new_level();
    void press(const agd_event& event);
    void drop_guesses();

    /// Runs `operation`. If it fails, shows the player the string named `key`, and the game goes
    /// on.
    template <class Operation>
    void attempt(std::string_view key, Operation operation);

    const agd_host* host_;
    Launch launch_;
    std::vector<KnownWad> known_wads_;
    InstalledGames installed_;
    std::vector<support::Mod> mods_;
    Wad wad_;
    Rules rules_;
    PluginRegistry plugins_;
    MapCatalog map_catalog_;
    Campaign campaign_;
    Content content_;
    Slots slots_;
    Records records_;
    PlayerClient client_;

    std::unique_ptr<Game> game_;
    std::string checkpoint_; ///< a save of the level's last checkpoint, if it has had one
    bool at_title_ = false;
    int title_ticks_ = 0;
    bool is_away_ = false; ///< the window has lost the focus, and no key has come since
    bool quitting_ = false;
    bool autosave_due_ = false;
    std::uint64_t last_held_ = 0;
    std::uint64_t ignored_ = 0; ///< held actions that are ignored until their keys are released
    std::string text_;          ///< owns the text that `describe` and `report` return
};

} // namespace doom
