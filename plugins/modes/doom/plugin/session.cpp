#include "plugin/session.hpp"

#include "game/carry_over.hpp"
#include "plugin/mod_content.hpp"
#include "plugin/open_wads.hpp"
#include "plugin/reports.hpp"
#include "plugin/title_backdrop.hpp"
#include "support/abi/plugin.hpp"
#include "wad/wad_check.hpp"

#include <fmt/format.h>

#include <utility>

namespace doom {

Session::Session(const agd_host* host, Launch launch)
    : host_(host),
      launch_(std::move(launch)),
      known_wads_(read_known_wads(support::Record{host, "doom/known_wads.toml", 1})),
      installed_(host, known_wads_, !launch_.replay), // A replay must not depend on the config.
      mods_(mods_for_doom(host)),
      wad_(open_wads(host, launch_, mods_, known_wads_, installed_)),
      rules_(host, wad_),
      plugins_(host, rules_.weapons),
      map_catalog_(wad_, find_text_maps(host, mods_, rules_, plugins_.weapons), ceiling_scale(),
                   known_wads_),
      campaign_(support::Record{host, "doom/campaign.toml", 1}, rules_.patch, map_catalog_),
      content_{rules_, map_catalog_, campaign_, plugins_.weapons, plugins_.rules, mods_},
      slots_(host, wad_, content_),
      records_(host, content_),
      client_(host, *this, local_player, wad_, map_catalog_.graphics(), plugins_.looks) {
    if (launch_.complevel) {
        map_catalog_.set_complevel(*launch_.complevel);
    }
    for (const std::string& flaw : check_wads(wad_, map_catalog_.graphics(), rules_.patch,
                                              map_catalog_.infos(), launch_.check)) {
        host->log(host, AGD_LOG_WARNING, flaw.c_str());
    }
}

Session::Session(const agd_host* host, const Session& previous) : Session(host, previous.launch_) {
    if (previous.at_title_) {
        set_game(make_backdrop(content_, launch_.settings), true);
        return;
    }
    const Game& earlier = previous.game();
    Progress progress = earlier.progress();
    progress.source = map_catalog_.source_of(progress.source.level);
    progress.epilogue = Progress::Epilogue::none;
    progress.ticks_over = 0;
    progress.cheated =
        true; // The clock starts again with the player in mid-level, so no record counts.
    set_game(std::make_unique<Game>(content_, progress), false);
    for (std::size_t i = 0; i < progress.players.size() && earlier.phase() == Game::Phase::playing;
         ++i) {
        carry_over(earlier.level(), game_->level(), i);
    }
    NameCheck names{host_, wad_, content_, true};
    names.check_tables();
    names.check_level(*game_);
    if (previous.client_.interface().is_paused()) {
        client_.interface().pause();
    }
}

Session::Session(const agd_host* host, const agd_launch* launch) : Session(host, Launch{*launch}) {
    if (launch_.slot) {
        load(*launch_.slot);
    } else if (starts_in_level()) {
        const std::string level = launch_.warp.empty() ? episode_named() : launch_.warp;
        start(map_catalog_.resolve(level), launch_.settings.skill);
    } else if (const std::string level = level_of_named_mod(); !level.empty() && !launch_.check) {
        start(map_catalog_.resolve(level), launch_.settings.skill);
        // Keep an existing autosave, since the player may have come to load it.
        autosave_due_ = slots()[auto_slot].written_at == 0;
    } else {
        set_game(make_backdrop(content_, launch_.settings), true);
    }
}

/// With no WAD, a new player is put into training, and one who has saved an episode gets the title.
bool Session::starts_in_level() {
    if (launch_.check && std::ranges::count(mods_, false, &support::Mod::is_episode) > 0) {
        return false; // The report is to have every error of the mods, and not just the first.
    }
    const auto is_of_episode = [&](const Slot& slot) {
        return map_catalog_.is_episode_map(slot.level);
    };
    return !launch_.warp.empty() || launch_.replay ||
           (!map_catalog_.has_campaign() &&
            (launch_.headless || std::ranges::none_of(slots(), is_of_episode)));
}

/// The first level of what the command line names without --warp: a mod or an add-on. Or "".
std::string Session::level_of_named_mod() const {
    std::string level = launch_.has_bare_file ? map_catalog_.add_on_start() : "";
    for (const support::Mod& mod : mods_) {
        if (std::ranges::count(launch_.named_mods, mod.id) > 0) {
            level = mod.start.empty() ? level : map_catalog_.named_by("", mod.start);
            level = level.empty() ? map_catalog_.add_on_start() : level;
        }
    }
    return level;
}

/// The first map of an episode that the command line names, or "".
std::string Session::episode_named() const {
    const std::string level = level_of_named_mod();
    return map_catalog_.is_episode_map(level) ? level : "";
}

double Session::ceiling_scale() const {
    return rules_.tuning.has_headroom ? host_->option_number(host_, "ceiling_scale") : 1;
}

void Session::set_game(std::unique_ptr<Game> game, bool at_title) {
    game_ = std::move(game);
    at_title_ = at_title;
    title_ticks_ = 0;
    autosave_due_ = false;
    on_new_level();
}

void Session::drop_guesses() {
    support::extension<agd_host_keys>(host_, AGD_HOST_KEYS).drop_guesses(host_);
}

void Session::on_new_level() {
    drop_guesses();
    checkpoint_.clear();
    client_.on_new_level();
    log_flaws(host_, game_->level().world().map);
}

void Session::start(const std::string& level, int skill) {
    Progress progress{launch_.settings, map_catalog_.source_of(level)};
    progress.settings.skill = skill;
    set_game(std::make_unique<Game>(content_, std::move(progress)), false);
    autosave_due_ = true;
}

void Session::save(int slot, const std::string& name) {
    slots_.save(slot, *game_, name);
    client_.interface().say_saved(slot);
}

void Session::load(int slot) {
    try {
        set_game(slots_.load(slot, Resume::where_saved), false);
        keep_checkpoint();
        client_.interface().say_loaded(slot);
    } catch (const MapChanged& change) {
        // These runs cannot use a menu, so they restart the level without asking.
        if (launch_.replay || launch_.headless) {
            const std::string news = std::string{change.what()} + ", so that level starts again";
            host_->log(host_, AGD_LOG_ERROR, news.c_str());
            load_level_start(slot);
            return;
        }
        if (game_ == nullptr) {
            set_game(make_backdrop(content_, launch_.settings), true);
        }
        client_.interface().offer_level_start(slot);
    }
}

void Session::load_level_start(int slot) {
    set_game(slots_.load(slot, Resume::at_level_start), false);
}

void Session::quick_load() {
    const int slot = slot_sparing_campaign(quick_slot);
    if (slots()[slot].written_at == 0) {
        client_.interface().show_error("message.no_quicksave", "");
    } else {
        attempt("message.not_loaded", [&] { load(slot); });
    }
}

std::string Session::game_name() const {
    return wad_.empty() ? "" : doom::game_name(known_wads_, wad_);
}

/// False if the command line names WADs, since a restart would open those and ignore the choice.
bool Session::can_change_game() {
    return launch_.iwad.empty() && launch_.files.empty() && !launch_.replay &&
           installed_.has_several();
}

void Session::change_game(const std::filesystem::path& iwad) {
    installed_.choose(iwad);
    quit();
}

void Session::play_add_on(const std::filesystem::path& file) {
    std::vector<agd_argument> arguments;
    if (!launch_.iwad.empty()) {
        arguments.push_back({"iwad", launch_.iwad.c_str()});
    }
    if (!file.empty()) {
        arguments.push_back({"file", file.c_str()});
    }
    support::extension<agd_host_plugins>(host_, AGD_HOST_PLUGINS)
        .restart_with(host_, arguments.data(), static_cast<std::uint32_t>(arguments.size()));
    quit();
}

template <class Operation>
void Session::attempt(std::string_view key, Operation operation) {
    try {
        operation();
    } catch (const support::Failure& failure) {
        host_->log(host_, AGD_LOG_WARNING, failure.what());
        client_.interface().show_error(key, failure.what());
    }
}

/// A headless run has no screen to show the error on, so there a failed save ends the run.
template <class Operation>
void Session::attempt_to_save(Operation operation) {
    if (launch_.headless) {
        operation();
    } else {
        attempt("message.not_saved", operation);
    }
}

std::uint32_t Session::status() const {
    if (quitting_) {
        return AGD_MODE_QUIT;
    }
    const bool title_rests = (is_away_ || is_backdrop_asleep(title_ticks_)) && !launch_.replay;
    return (at_title_ ? title_rests : client_.interface().is_paused()) ? AGD_MODE_WAITING
                                                                       : AGD_MODE_RUNNING;
}

/// With no more ticks to come, a save that is under way has to be finished now.
std::uint32_t Session::settle() {
    if (status() != AGD_MODE_RUNNING) {
        attempt_to_save([&] { slots_.finish(); });
    }
    return status();
}

void Session::toggle_map_mark(Vec2 place, double reach) {
    World& world = game_->level().world();
    std::vector<Vec2>& marks = world.entities.get<Player>(world.players[local_player]).map_marks;
    if (std::erase_if(marks, [&](Vec2 mark) { return length(mark - place) < reach; }) == 0) {
        marks.erase(marks.begin(), marks.begin() + (marks.size() < most_map_marks ? 0 : 1));
        marks.push_back(place);
    }
}

void Session::cheat(Cheat cheat, const std::string& argument) {
    const auto level_named = [&] {
        const std::string episodic = fmt::format("E{}M{}", argument[0], argument[1]);
        return map_catalog_.resolve(map_catalog_.in_wad(episodic) ? episodic : "MAP" + argument);
    };
    if (cheat == Cheat::music) {
        client_.play_song_of(level_named());
    } else if (cheat == Cheat::position) {
        const auto& place = Viewer{game_->level(), local_player}.get<Transform>();
        client_.interface().say(
            "cheat.position", fmt::format("x {:.0f}, y {:.0f}, z {:.0f}, {:.0f}", place.position.x,
                                          place.position.y, place.position.z, place.angle));
    } else if (launch_.replay) { // A code is no action, so a script could not repeat it.
        client_.interface().show_error("cheat.refused", "");
    } else if (cheat == Cheat::level || game_->phase() == Game::Phase::playing) {
        if (cheat == Cheat::level) {
            start(level_named(), game_->progress().settings.skill);
            autosave_due_ = false; // The campaign's autosave is not given up for a look around.
        }
        game_->cheat(local_player, cheat, argument.empty() ? ' ' : argument[0]);
    }
}

void Session::press(const agd_event& event) {
    const auto action = event.action != AGD_NO_ACTION
                            ? std::optional{static_cast<Action>(event.action)}
                            : std::nullopt;
    if (client_.interface().press(event.key, event.text, action) && !launch_.replay) {
        ignored_ = ~std::uint64_t{0};
        drop_guesses();
    }
}

std::uint32_t Session::event(const agd_event& event) {
    // The title screen keeps ticking, so the core also reports its menu keys as held actions.
    // Ignore those until they are released.
    ignored_ = at_title_ ? ~std::uint64_t{0} : ignored_;
    if (event.type == AGD_EVENT_KEY) {
        is_away_ = false;
        attempt("message.failed", [&] { press(event); });
    } else if (event.type == AGD_EVENT_FOCUS_LOST) {
        is_away_ = true;
        client_.interface().pause();
    } else if (event.type == AGD_EVENT_INTERRUPTED) {
        save_on_interruption();
    } else if (event.type == AGD_EVENT_SETTINGS) {
        map_catalog_.set_ceiling_scale(ceiling_scale());
        attempt("message.not_loaded", [&] { client_.interface().follow_settings(); });
    }
    return settle();
}

std::uint32_t Session::tick(std::uint64_t held, std::uint64_t unsure) {
    ignored_ &= held;
    const Command command{held & ~ignored_, std::exchange(last_held_, held), unsure};
    if (at_title_) {
        tick_backdrop(*game_, title_ticks_++);
    } else {
        play(command);
    }
    client_.play_sounds();
    return settle();
}

/// Whether saving would overwrite a save of a WAD's or a mod's map with one of a loose text map, or
/// of the training level. A visit there must not cost the player their progress.
bool Session::would_lose_campaign(int slot) {
    const auto is_of_campaign = [&](const std::string& level) {
        return map_catalog_.in_wad(level) || map_catalog_.is_mod_map(level);
    };
    return !is_of_campaign(game_->progress().source.level) && is_of_campaign(slots()[slot].level);
}

/// A dead player's game is not saved, since the newest existing save is a better place to resume.
void Session::save_on_interruption() {
    if (!at_title_ && game_->phase() != Game::Phase::dead) {
        attempt_to_save([&] {
            slots_.save(slot_sparing_campaign(interrupted_slot), *game_);
            slots_.finish();
        });
    }
}

/// The autosave is written just before a level's first tick, and not as it is loaded. So --check
/// and a screenshot write nothing, and the level can be on the screen while the disk is busy. A
/// script or a recording never autosaves, since it is no part of the player's campaign.
void Session::autosave_if_due() {
    if (std::exchange(autosave_due_, false) && !launch_.replay && !would_lose_campaign(auto_slot)) {
        attempt_to_save([&] { slots_.save(auto_slot, *game_); });
    }
}

/// Past a checkpoint, a save that is loaded stands in for it.
void Session::keep_checkpoint() {
    if (game_->level().world().checkpoints > 0 && game_->phase() == Game::Phase::playing) {
        checkpoint_ = slots_.snapshot(*game_);
    }
}

/// Returns whether the command has asked for that.
bool Session::retry_from_checkpoint(const Command& command) {
    constexpr int least_health = 60;
    if (checkpoint_.empty() || game_->phase() != Game::Phase::dead || !game_->awaits_key() ||
        !(command.presses(Action::use) || command.presses(Action::fire))) {
        return false;
    }

    const std::string snapshot = checkpoint_;
    set_game(slots_.restore(snapshot), false);
    checkpoint_ = snapshot;
    ignored_ = command.now;
    World& world = game_->level().world();
    for (const Entity player : world.players) {
        int& health = world.entities.get<Stats>(player).hp;
        health = health > 0 ? std::max(health, least_health) : 0;
    }
    return true;
}

void Session::play(const Command& command) {
    attempt_to_save([&] { slots_.finish_if_ready(); });
    autosave_if_due();
    bool has_retried = false;
    attempt("message.not_loaded", [&] { has_retried = retry_from_checkpoint(command); });
    if (has_retried) {
        return;
    }
    const int checkpoints = game_->level().world().checkpoints;
    const Game::Phase phase = game_->phase();
    const int levels_started = game_->levels_started();

    const std::array inputs{
        PlayerInput{command.now, command.unsure, launch_.replay ? Controls{} : client_.controls()}};
    attempt("message.not_loaded", [&] { game_->tick(inputs); });
    client_.interface().tick(command);
    if (game_->levels_started() != levels_started) {
        on_new_level();
        autosave_due_ = phase != Game::Phase::dead;
    } else if (game_->level().world().checkpoints != checkpoints &&
               game_->phase() == Game::Phase::playing) {
        attempt_to_save([&] { keep_checkpoint(); });
        autosave_due_ = !game_->progress().cheated;
    } else if (game_->phase() == Game::Phase::finished && phase != Game::Phase::finished &&
               !launch_.replay) {
        attempt("message.not_saved", [&] { records_.add(*game_); });
    }

    if (game_->phase() == Game::Phase::over) {
        attempt("message.not_loaded",
                [&] { set_game(make_backdrop(content_, launch_.settings), true); });
    } else if (command.presses(Action::quicksave) && game_->phase() != Game::Phase::dead) {
        attempt_to_save([&] { quick_save(); });
    } else if (command.presses(Action::quickload)) {
        quick_load();
    }
}

const char* Session::describe() {
    text_ = trace_line(*game_, local_player, at_title_);
    return text_.c_str();
}

const char* Session::report(bool json) {
    NameCheck names{host_, wad_, content_};
    names.check_tables();
    if (wad_.empty()) {
        host_->log(host_, AGD_LOG_WARNING,
                   "no IWAD was found; install freedoom, or name one with --iwad");
    }
    text_ = check_levels(host_, content_, launch_.settings, levels_to_check(launch_, map_catalog_),
                         names, json);
    return text_.c_str();
}

} // namespace doom
