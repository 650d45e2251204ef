#include "mode/session.hpp"

#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"
#include "ui/bestiary_view.hpp"
#include "ui/between_fights.hpp"
#include "ui/inventory_view.hpp"
#include "ui/menu_views.hpp"
#include "ui/run_screens.hpp"

#include <nlohmann/json.hpp>

namespace colosseum {
namespace {

// On a larger screen than this, the game is centred.
constexpr int widest_page = 110;
constexpr int tallest_page = 38;

bool has_argument(const agd_launch& launch, std::string_view name) {
    return std::ranges::any_of(std::span{launch.arguments, launch.argument_count},
                               [&](const agd_argument& argument) { return argument.name == name; });
}

} // namespace

Session::Session(const agd_host* host, const agd_launch* launch) : context_(host, launch->seed) {
    context_.replaying = has_argument(*launch, "replay");
    if (has_argument(*launch, "load") && !context_.store.has_run()) {
        throw support::Failure{"--load: the colosseum has no saved run"};
    }
    const bool continues = has_argument(*launch, "load") && context_.continue_run();
    if (context_.replaying) {
        context_.store.close(); // A script must not be able to lose the player's real run.
    }
    go_to(continues ? Destination::run : Destination::title);
}

Session::Session(const agd_host* host, const Session& previous)
    : context_(host, previous.context_.seed()) {
    const bool continues = previous.place_ == Destination::run && context_.continue_run();
    go_to(continues ? Destination::run : Destination::title);
}

std::uint32_t Session::status() const {
    if (place_ == Destination::exit) {
        return AGD_MODE_QUIT;
    }
    return main_->is_animating() ? AGD_MODE_RUNNING : AGD_MODE_WAITING;
}

std::uint32_t Session::event(const agd_event& event) {
    // Recordings store only actions, so unbound keys are ignored while recording or replaying.
    if (event.type == AGD_EVENT_KEY && (event.action != AGD_NO_ACTION || !context_.replaying)) {
        const Key key = key_of(event);
        const std::optional<int> gold = gold_in_hand();
        const bool was_playing = battle_ != nullptr && battle_->is_playing();
        context_.allow_saving();
        if (leave_if_yielded()) {
            return status();
        }
        press(key);
        if (leave_if_yielded()) {
            return status();
        }
        if (gold && gold != gold_in_hand()) {
            context_.sounds.play("coins");
        } else if (key <= Key::next_tab && !was_playing) {
            context_.sounds.play("tick");
        }
        follow_run();
        leave_if_yielded();
    } else if (event.type == AGD_EVENT_SETTINGS) {
        context_.follow_language();
        main_->refresh();
        if (tab_view_) {
            tab_view_->refresh();
        }
    }
    return status();
}

Key Session::key_of(const agd_event& event) const {
    const char typed =
        AGD_HAS(agd_event, &event, text) && event.text != nullptr ? *event.text : '\0';
    if (typed >= '0' && typed <= '9' && view().takes_digits() && !context_.replaying) {
        return typed == '0' ? Key::choice0
                            : static_cast<Key>(static_cast<int>(Key::choice1) + typed - '1');
    }
    return event.action != AGD_NO_ACTION ? static_cast<Key>(event.action) : Key::other;
}

Session::Moment Session::moment() {
    return {context_.run().stage, context_.run().phase, context_.run().talents};
}

/// The gold to watch for the coin sound. Empty in a fight, whose reward has a fanfare instead.
std::optional<int> Session::gold_in_hand() {
    const bool between_fights = place_ == Destination::run && battle_ == nullptr;
    return between_fights ? std::optional{context_.run().gold} : std::nullopt;
}

std::uint32_t Session::tick(std::uint64_t /*held*/, std::uint64_t /*unsure*/) {
    main_->tick();
    leave_if_yielded();
    return status();
}

void Session::press(Key key) {
    context_.toasts.clear();
    const bool has_tabs = place_ == Destination::run && !view().is_modal();
    if (!context_.complaints.empty()) {
        // Only these keys dismiss the message: any other may have been meant for the game.
        if (key == Key::confirm || key == Key::cancel) {
            context_.complaints.erase(context_.complaints.begin());
        }
    } else if (rules_page_ > 0) {
        rules_page_ = key == Key::left || key == Key::right ? 3 - rules_page_ : 0;
    } else if (key == Key::help && !view().is_modal()) {
        rules_page_ = 1;
    } else if (bestiary_ && (key == Key::cancel || key == Key::bestiary || key == Key::confirm)) {
        bestiary_.reset();
    } else if (bestiary_) {
        bestiary_->press(key);
    } else if (key == Key::bestiary && !view().is_modal()) {
        go_to(Destination::bestiary);
    } else if (has_tabs && key == Key::next_tab) {
        open(every<Tab>.at((static_cast<std::size_t>(tab_) + 1) % every<Tab>.size()));
    } else if (has_tabs && key == Key::cancel) {
        open(tab_ == Tab::battle ? Tab::settings : Tab::battle);
    } else {
        view().press(key);
    }
}

void Session::open(Tab tab) {
    tab_ = tab;
    tab_view_.reset();
    if (tab == Tab::settings) {
        tab_view_ = make_settings_view(context_);
    } else if (tab == Tab::inventory) {
        tab_view_ = std::make_unique<InventoryView>(
            context_, [this](std::size_t in_bag) { battle_->use(in_bag); });
    }
}

/// Switches views to match the run. This is done after a key is handled, since a view cannot be
/// destroyed while it handles one.
void Session::follow_run() {
    if (const auto destination = std::exchange(context_.destination, {})) {
        go_to(*destination);
    } else if (place_ == Destination::run && main_->is_modal()) {
        open(Tab::battle); // An item from the bag is being used.
    } else if (place_ == Destination::run && showing_ != moment()) {
        if (battle_ == nullptr) { // A fight has saved its own outcome.
            context_.save_progress();
        }
        open_stage();
    }
}

/// Returns to the title if another window has taken over the run, since this one is out of date.
bool Session::leave_if_yielded() {
    if (!context_.take_yield()) {
        return false;
    }
    context_.destination.reset();
    context_.toasts.clear();
    go_to(Destination::title);
    return true;
}

void Session::go_to(Destination destination) {
    if (destination == Destination::rules) {
        rules_page_ = 1;
        return;
    }
    if (destination == Destination::bestiary) {
        context_.read_career();
        bestiary_ =
            make_bestiary_view(context_, battle_ != nullptr ? context_.run().enemy : nullptr);
        return;
    }
    bestiary_.reset();
    place_ = destination;
    battle_ = nullptr;
    open(Tab::battle);
    if (destination == Destination::run) {
        open_stage();
    } else if (destination == Destination::classes) {
        main_ = make_classes_view(context_);
    } else {
        main_ = destination == Destination::defeat ? make_defeat_view(context_)
                                                   : make_title_view(context_);
    }
}

void Session::open_stage() {
    showing_ = moment();
    battle_ = nullptr;
    switch (context_.run().phase) {
    case Phase::battle: {
        auto fight = std::make_unique<BattleView>(context_);
        battle_ = fight.get();
        main_ = std::move(fight);
        break;
    }
    case Phase::spoils:
        main_ = make_spoils_view(context_);
        break;
    case Phase::shop:
        main_ = make_shop_view(context_);
        break;
    case Phase::rest:
        main_ = make_rest_view(context_);
        break;
    case Phase::route:
        main_ = make_route_view(context_);
        break;
    case Phase::talent:
        main_ = make_talent_view(context_);
        break;
    case Phase::event:
        main_ = make_event_view(context_);
        break;
    case Phase::triumph:
        main_ = make_triumph_view(context_);
        break;
    }
}

void Session::draw(const agd_frame& frame) {
    support::Canvas canvas{context_.host, frame.overlay};
    const int width = std::min(canvas.columns(), widest_page);
    const int height = std::min(canvas.rows(), tallest_page);
    const Page whole{canvas,
                     {(canvas.columns() - width) / 2, (canvas.rows() - height) / 2, width, height},
                     frame.glyphs == AGD_GLYPHS_ASCII || frame.colorless};
    canvas.fill(whole.area, ' ', {theme::text, theme::panel});

    // In a run, reserve a row at the top for the heading, and one below the hint for the tabs.
    const int bars = place_ == Destination::run ? 1 : 0;
    const Page inner =
        whole.part({whole.area.x, whole.area.y + bars, width, height - 1 - 2 * bars});
    view().draw(inner);
    canvas.print_centered(inner.area, inner.area.height, canvas.shortened(view().hint(), width),
                          theme::ink(theme::faint));
    if (place_ == Destination::run) {
        draw_heading(context_, whole);
        draw_tabs(context_, whole, tab_);
    }
    draw_toasts(context_, whole);
    if (!context_.complaints.empty()) {
        draw_complaint(context_, whole, context_.complaints.front());
    } else if (rules_page_ > 0) {
        draw_rules(context_, whole, rules_page_ == 2);
    }
}

const char* Session::describe() {
    nlohmann::ordered_json state{{"screen", name_of(place_)}, {"animating", main_->is_animating()}};
    if (place_ == Destination::run) {
        const Run& run = context_.run();
        state.update({{"screen", name_of(std::get<Phase>(showing_))},
                      {"tab", name_of(tab_)},
                      {"stage", run.stage},
                      {"health", run.health},
                      {"gold", run.gold},
                      {"favor", run.favor},
                      {"seed", run.seed ? std::to_string(*run.seed) : ""}});
    }
    if (battle_ != nullptr) {
        const BattleState& shown = battle_->shown();
        state.update({{"round", shown.round},
                      {"armor", shown.player().armor},
                      {"enemy", context_.run().enemy->id},
                      {"enemy_health", shown.enemy().health},
                      {"enemy_armor", shown.enemy().armor},
                      {"intent", shown.intent != nullptr ? name_of(shown.intent->move.deed) : ""},
                      {"move", shown.intent != nullptr ? shown.intent->id : ""}});
    }
    text_ = state.dump();
    return text_.c_str();
}

/// The --check report. The constructor has already loaded and validated all the data.
const char* Session::report(bool json) {
    const Content& content = context_.content;
    nlohmann::ordered_json counts;
    text_.clear();
    for (const auto& [what, count] : {std::pair{"Items", content.items.size()},
                                      {"Prefixes", content.prefixes.size()},
                                      {"Enemies", content.enemies.size()},
                                      {"Players", content.heroes.size()},
                                      {"Patterns", content.patterns.size()},
                                      {"Relics", content.relics.size()},
                                      {"Skills", content.skills.size()},
                                      {"Events", content.encounters.size()}}) {
        counts[support::lower_case(what)] = count;
        text_ += fmt::format("{}{}: {}.", text_.empty() ? "" : " ", what, count);
    }
    text_ = json ? counts.dump() : text_;
    return text_.c_str();
}

} // namespace colosseum
