#include "client/ui/menus.hpp"

#include "client/ui/help.hpp"
#include "client/ui/labels.hpp"
#include "client/ui/notice.hpp"
#include "client/ui/theme.hpp"
#include "support/text/text.hpp"
#include "support/ui/mods_menu.hpp"
#include "support/ui/other_modes.hpp"

#include <fmt/chrono.h>
#include <fmt/ranges.h>

#include <ctime>
#include <utility>

namespace doom {
namespace {

using support::MenuItem;

constexpr int training_skill = 2;
constexpr int narrow_page = 22;
constexpr int wide_page = 46;

struct Option {
    const char* key;
    double step;
};

constexpr auto options = std::to_array<Option>({
    {"video.renderer", 1},
    {"video.fov", 5},
    {"video.gamma", 0.1},
    {"video.flashes", 1},
    {"sound.volume", 0.1},
    {"sound.music_volume", 0.1},
    {"input.turn_speed", 10},
    {"input.look_speed", 10},
    {"input.always_run", 1},
    {"ui.language", 1},
});

/// The actions on the key bindings page, both the mode's and the core's. "menu" is left out, so
/// that a player cannot lose the way into the menu.
constexpr std::string_view bindable_actions =
    "forward back strafe_left strafe_right turn_left turn_right look_up look_down turn_around "
    "lock_on run always_run boost descend kick fire use zero_g flip gravity next_weapon "
    "previous_weapon last_weapon weapon1 weapon2 weapon3 weapon4 weapon5 weapon6 weapon7 automap "
    "zoom_in zoom_out map_pan map_mark quicksave quickload next_renderer help";

} // namespace

GameMenu::GameMenu(const agd_host* host, MenuActions& actions, const support::Strings& strings,
                   const KeyGuide& keys)
    : host_(host), actions_(actions), strings_(strings), keys_(keys), settings_(host) {}

void GameMenu::open() {
    close();
    opens (&GameMenu::main_page)();
}

void GameMenu::offer_level_start(int slot) {
    opens(&GameMenu::changed_map_page, slot)();
}

void GameMenu::close() {
    menus_.close();
    helping_ = false;
    naming_.reset();
}

bool GameMenu::toggle_always_run() {
    settings_.item("", "input.always_run", 1, {}).adjust(1);
    return host_->option_number(host_, "input.always_run") != 0;
}

void GameMenu::press_in_name(Naming& naming, std::string_view key, std::string_view text) {
    if (key == "enter") {
        const Naming done = std::move(naming);
        naming_.reset();
        actions_.save(done.slot, done.field.text());
    } else if (key == "escape") {
        naming_.reset();
    } else {
        naming.field.press(key, text);
    }
}

void GameMenu::press(std::string_view key, std::string_view text) {
    if (helping_) {
        helping_ = false;
    } else if (naming_) {
        press_in_name(*naming_, key, text);
    } else if (!binding_.empty()) {
        const std::string action = std::exchange(binding_, {});
        if (key != "escape") {
            settings_.bind(action, std::string{key}.c_str());
        }
        menus_.refresh();
    } else {
        menus_.press(key);
        if (actions_.is_at_title() && !is_open()) {
            open();
        }
    }
}

void GameMenu::draw(support::Canvas& canvas) const {
    if (helping_) {
        std::vector<HelpRow> added;
        const Game& game = actions_.game();
        for (const RulesPlugin::Action& action : actions_.added_actions()) {
            const auto offers_it = [&](const RulesPlugin& plugin) {
                return runs_in(game.level().world(), plugin) &&
                       std::ranges::count(plugin.actions, action.name, &RulesPlugin::Action::name) >
                           0;
            };
            if (actions_.is_at_title() ||
                std::ranges::any_of(game.content().rules_plugins, offers_it)) {
                added.push_back({action_label(action.name), '{' + action.name + '}'});
            }
        }
        draw_help(canvas, strings_, keys_, added);
    } else if (naming_) {
        naming_->field.draw(canvas, slot_name(strings_, naming_->slot),
                            strings_.get(naming_->replaces ? "menu.name_replace" : "menu.name_new"),
                            theme::border);
    } else if (!binding_.empty()) {
        draw_notice(canvas, strings_.get("options.press", action_label(binding_)),
                    strings_.get("options.press_hint"));
    } else {
        menus_.draw(canvas, theme::border);
    }
}

/// A dead player cannot save, since that could overwrite a save that is worth loading.
bool GameMenu::can_save() const {
    return actions_.game().phase() != Game::Phase::dead;
}

GameMenu::Page GameMenu::main_page() {
    const bool playing = !actions_.is_at_title();
    Page page{playing ? strings_.get("menu.title") : "", {}, 0, narrow_page};
    const auto add = [&](std::string_view label, std::function<void()> choose) {
        page.items.push_back({strings_.get(label), std::move(choose)});
    };
    if (playing) {
        add("menu.resume", [this] { close(); });
    } else if (const auto newest = newest_of(actions_.slots())) {
        add("menu.continue", [this, slot = *newest] { actions_.load(slot); });
    }
    add("menu.new_game", opens(&GameMenu::episode_page));
    if (!playing) {
        add("menu.training",
            [this] { actions_.start(std::string{MapCatalog::training}, training_skill); });
    }
    add("menu.load", opens(&GameMenu::load_page));
    if (playing) {
        add("menu.save", can_save() ? opens(&GameMenu::save_page) : nullptr);
    }
    if (!playing && actions_.can_change_game()) {
        page.items.push_back(
            {strings_.get("menu.game"), opens(&GameMenu::game_page), actions_.game_name()});
    }
    if (!playing && !actions_.add_ons().empty()) {
        add("menu.add_ons", opens(&GameMenu::add_on_page));
    }
    if (!playing && actions_.can_change_mods()) {
        add("menu.mods", [this] {
            support::open_mods_page(host_, menus_, strings_, [this] { actions_.quit(); });
        });
    }
    add("menu.options", opens(&GameMenu::options_page));
    add("menu.help", [this] { show_help(); });
    if (!playing) {
        support::offer_other_modes(host_, "doom", page, [this] { actions_.quit(); });
    }
    add("menu.quit", playing ? opens(&GameMenu::quit_page) : [this] { actions_.quit(); });
    return page;
}

GameMenu::Page GameMenu::game_page() {
    Page page{strings_.get("menu.game_title"), {}, 0, wide_page};
    const std::string in_play = actions_.game_name();
    for (const GameChoice& game : actions_.game_choices()) {
        MenuItem item{.label = game.name,
                      .choose = [this, iwad = game.iwad] { actions_.change_game(iwad); },
                      .note = game.iwad.string()};
        if (game.name == in_play) {
            page.first = page.items.size();
            item.choose = [this] { menus_.back(); };
            item.value = strings_.get("menu.game_in_play");
        }
        page.items.push_back(std::move(item));
    }
    return page;
}

GameMenu::Page GameMenu::add_on_page() {
    Page page{strings_.get("menu.add_ons_title"), {}, 0, wide_page};
    if (actions_.has_add_on()) {
        page.items.push_back(
            {strings_.get("menu.no_add_on"), [this] { actions_.play_add_on({}); }});
    }
    for (const std::filesystem::path& file : actions_.add_ons()) {
        page.items.push_back({.label = file.filename().string(),
                              .choose = [this, file] { actions_.play_add_on(file); },
                              .note = file.parent_path().string()});
    }
    return page;
}

GameMenu::Page GameMenu::episode_page() {
    const Campaign& campaign = actions_.game().content().campaign;
    Page page{strings_.get("menu.episode"), {}};
    const MapCatalog& map_catalog = actions_.game().content().map_catalog;
    for (const support::Mod& mod : actions_.game().content().mods) {
        if (!mod.start.empty()) {
            // The mod that is on top comes first, so an episode gives way to a mod that was asked
            // for.
            const std::string blurb = "mod." + mod.id;
            page.items.insert(
                page.items.begin(),
                {.label = mod.name,
                 .choose = opens(&GameMenu::skill_page, map_catalog.named_by("", mod.start)),
                 .note = strings_.has(blurb) ? strings_.get(blurb) : mod.description});
        }
    }
    const std::string& first = map_catalog.add_on_start();
    const std::vector<std::string> episodes = campaign.episodes();
    if (!first.empty() && campaign.given_name(first).empty()) {
        const KnownWad* add_on = map_catalog.known_wad_of(first);
        page.items.push_back({add_on != nullptr ? add_on->name : strings_.get("menu.add_on", first),
                              opens(&GameMenu::skill_page, first),
                              add_on != nullptr ? "" : campaign.title(first)});
    }
    if (!first.empty() && !page.items.empty() && !map_catalog.episode_start().empty()) {
        page.first = page.items.size() - 1; // The player has loaded the add-on in order to play it.
    }
    for (const std::string& level : episodes) {
        const std::string name = campaign.given_name(level);
        page.first = level == first && !name.empty() ? page.items.size() : page.first;
        page.items.push_back({name.empty() ? episode_label(strings_, level) : name,
                              opens(&GameMenu::skill_page, level),
                              name.empty() ? campaign.episode_name(level) : ""});
    }
    page.items.push_back({strings_.get("menu.training"),
                          opens(&GameMenu::skill_page, std::string{MapCatalog::training})});
    if (map_catalog.levels().size() > 1) {
        page.items.push_back({strings_.get("menu.choose_level"), opens(&GameMenu::level_page)});
    }
    return page;
}

MenuItem GameMenu::level_item(const std::string& level) {
    const Campaign& campaign = actions_.game().content().campaign;
    const std::optional<int> par = campaign.par_seconds(level);
    MenuItem item{.label = level_label(campaign, strings_, level),
                  .choose = opens(&GameMenu::skill_page, level)};
    std::vector<std::string> facts;
    if (par) {
        facts.push_back(strings_.get("ending.par") + ' ' + clock_time(*par));
    }
    if (const std::optional<Best> best = actions_.records().best(level)) {
        item.value = medal_label(strings_, medal_for(best->ticks, par)) + ' ' +
                     clock_time(best->ticks / ticks_a_second);
        facts.push_back(
            strings_.get("menu.best_skill", strings_.get(fmt::format("skill.{}", best->skill))));
        if (best->all_kills) {
            facts.push_back(strings_.get("menu.all_kills"));
        }
        if (best->all_secrets) {
            facts.push_back(strings_.get("menu.all_secrets"));
        }
    }
    item.note = fmt::format("{}{}{}", fmt::join(facts, ", "), facts.empty() ? "" : "\n",
                            strings_.get("menu.level_note"));
    return item;
}

GameMenu::Page GameMenu::level_page() {
    const Game& game = actions_.game();
    Page page{strings_.get("menu.level_title"), {}, 0, wide_page};
    for (const std::string& level : game.content().map_catalog.levels()) {
        if (level == game.progress().source.level && !actions_.is_at_title()) {
            page.first = page.items.size();
        }
        page.items.push_back(level_item(level));
    }
    return page;
}

GameMenu::Page GameMenu::skill_page(const std::string& level) {
    const auto usual = static_cast<std::size_t>(actions_.game().progress().settings.skill - 1);
    Page page{strings_.get("menu.skill"), {}, usual, wide_page};
    for (int skill = 1; skill <= skill_count; ++skill) {
        page.items.push_back({.label = strings_.get(fmt::format("skill.{}", skill)),
                              .choose = [this, level, skill] { actions_.start(level, skill); },
                              .note = strings_.get(fmt::format("skill.note{}", skill))});
    }
    return page;
}

MenuItem GameMenu::slot_item(int number, const Slot& slot) const {
    MenuItem item{.label = slot_name(strings_, number), .value = strings_.get("slot.empty")};
    if (slot.written_at == 0) {
        return item;
    }
    const std::time_t seconds = slot.written_at / 1'000'000'000;
    std::tm local_time{};
    localtime_r(&seconds, &local_time);
    item.note = fmt::format("{:%Y-%m-%d %H:%M}", local_time);
    item.value = strings_.get("slot.unreadable");
    if (!slot.level.empty()) {
        item.value = level_label(actions_.game().content().campaign, strings_, slot.level);
        item.note = fmt::format("{}, {}, {}", strings_.get(fmt::format("skill.{}", slot.skill)),
                                clock_time(slot.ticks / ticks_a_second), item.note);
    }
    if (!slot.name.empty()) {
        item.note = fmt::format("{}\n{}", std::exchange(item.value, slot.name), item.note);
    }
    return item;
}

GameMenu::Page GameMenu::load_page() {
    const SlotList slots = actions_.slots();
    Page page{strings_.get("menu.load_title"), {}, 0, wide_page};
    for (int number = 0; number < all_slot_count; ++number) {
        const Slot& slot = slots[number];
        if (number >= slot_count && slot.written_at == 0) {
            continue;
        }
        page.first = number == newest_of(slots) ? page.items.size() : page.first;
        page.items.push_back(slot_item(number, slot));
        if (slot.written_at != 0) {
            page.items.back().choose = [this, number] { actions_.load(number); };
        }
    }
    return page;
}

GameMenu::Page GameMenu::save_page() {
    Page page{strings_.get("menu.save_title"), {}, 1, wide_page};
    const SlotList slots = actions_.slots();
    for (int number = quick_slot; number < slot_count; ++number) {
        const Slot& slot = slots[number];
        page.items.push_back(slot_item(number, slot));
        page.items.back().choose = [this, number, slot] {
            naming_ = {number, slot.written_at != 0, {slot.name, longest_save_name}};
        };
    }
    return page;
}

GameMenu::Page GameMenu::changed_map_page(int number) {
    const std::string level = actions_.slots()[number].level;
    return {strings_.get("menu.changed_title", level),
            {{.label = strings_.get("menu.level_start", level),
              .choose = [this, number] { actions_.load_level_start(number); },
              .note = strings_.get("menu.level_start_note")},
             {.label = strings_.get("menu.cancel"),
              .choose = [this] { menus_.back(); },
              .note = strings_.get("menu.changed_note")}},
            0,
            wide_page};
}

GameMenu::Page GameMenu::quit_page() {
    const std::function<void()> save_and_quit = [this] {
        actions_.quick_save();
        actions_.quit();
    };
    return {strings_.get("menu.quit_title"),
            {{strings_.get("menu.just_quit"), [this] { actions_.quit(); }},
             {strings_.get("menu.save_and_quit"), can_save() ? save_and_quit : nullptr},
             {strings_.get("menu.cancel"), [this] { menus_.back(); }}}};
}

GameMenu::Page GameMenu::options_page() {
    Page page{strings_.get("options.title"), {}, 0, wide_page};
    for (const Option& option : options) {
        const std::string key = option.key;

        const std::string label = "options" + key.substr(key.find('.'));
        page.items.push_back(
            settings_.item(strings_.get(label), key, option.step,
                           {strings_.get("options.on"), strings_.get("options.off")}));
        page.items.back().note = strings_.get("options.hint");
    }
    page.items.push_back({strings_.get("options.keys"), opens(&GameMenu::keys_page)});
    return page;
}

std::string GameMenu::action_label(const std::string& action) const {
    const auto added =
        std::ranges::find(actions_.added_actions(), action, &RulesPlugin::Action::name);
    if (added != actions_.added_actions().end() && !strings_.has("action." + action)) {
        return added->help;
    }
    constexpr std::string_view weapon = "weapon";
    return action.starts_with(weapon) ? strings_.get("action.weapon", action.substr(weapon.size()))
                                      : strings_.get("action." + action);
}

GameMenu::Page GameMenu::keys_page() {
    Page page{strings_.get("options.keys_title"), {}, 0, wide_page};
    std::vector<std::string_view> names = support::words_of(bindable_actions);
    for (const RulesPlugin::Action& added : actions_.added_actions()) {
        names.emplace_back(added.name);
    }
    for (const std::string_view name : names) {
        const std::string action{name};
        const auto reset = [this, action](int way) {
            if (way < 0) {
                settings_.bind(action, nullptr);
            }
        };
        page.items.push_back({action_label(action), [this, action] { binding_ = action; },
                              keys_.all_for(action), reset, strings_.get("options.keys_hint")});
    }
    return page;
}

} // namespace doom
