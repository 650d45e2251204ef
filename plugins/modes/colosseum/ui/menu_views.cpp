#include "ui/menu_views.hpp"

#include "support/abi/plugin.hpp"
#include "support/ui/mods_menu.hpp"
#include "support/ui/other_modes.hpp"
#include "support/ui/settings_menu.hpp"
#include "ui/history_page.hpp"
#include "ui/looks.hpp"
#include "ui/widgets.hpp"

namespace colosseum {
namespace {

using support::MenuPage;

constexpr int menu_width = 26;

class MenuView : public View {
public:
    explicit MenuView(GameContext& context) : context_(context), settings_(context.host) {}

    void press(Key key) override {

        if (key > Key::cancel || (key == Key::cancel && menus_.depth() == 1)) {
            return;
        }
        try {
            menus_.press(menu_key_for(key));
        } catch (const support::Failure& failure) {
            context_.complaints.push_back({failure.what()});
        }
        context_.follow_language();
        refresh();
    }

    void refresh() override { menus_.refresh(); }

    [[nodiscard]] std::string hint() const override { return context_.say("hint.list"); }
    [[nodiscard]] bool is_modal() const override { return menus_.depth() > 1; }

protected:
    [[nodiscard]] MenuPage settings_page() const {
        const support::SettingsMenu::Words words{context_.say("settings.on"),
                                                 context_.say("settings.off")};
        MenuPage page{context_.say("tab.settings"), {}, 0, menu_width + 12};
        for (const auto& [label, key] :
             {std::pair{"settings.enemy_animation", "plugin.colosseum.enemy_animation"},
              {"settings.flashes", "video.flashes"},
              {"settings.language", "ui.language"}}) {
            page.items.push_back(settings_.item(context_.say(label), key, 1, words));
        }
        return page;
    }

    [[nodiscard]] support::MenuItem way_to(std::string_view label, Destination destination) const {
        return {context_.say(label), [this, destination] { context_.destination = destination; }};
    }

    support::MenuItem way_back() {
        return {context_.say("menu.back"), [this] { menus_.back(); }};
    }

    /// Asks for confirmation, since starting a new run deletes the saved one.
    void ask_to_abandon() {
        menus_.open([this] {
            const auto abandon = [this] {
                context_.end_run(PastRun::Outcome::gave_up);
                context_.destination = Destination::classes;
            };
            return MenuPage{context_.say("menu.abandon_title"),
                            {way_back(), {context_.say("menu.abandon"), abandon}},
                            0,
                            menu_width};
        });
    }

    // NOLINTBEGIN(*-non-private-member-variables-in-classes)
    GameContext& context_;
    support::Menus menus_;
    // NOLINTEND(*-non-private-member-variables-in-classes)

private:
    support::SettingsMenu settings_;
};

class TitleView : public MenuView {
public:
    explicit TitleView(GameContext& context) : MenuView(context) {
        context_.choose_seed({});
        menus_.open([this] { return main_page(); });
    }

    void draw(const Page& page) const override {
        const Rect& area = page.area;
        Pixmap picture = context_.backdrop(Scene::colosseum, area.width, 2 * area.height);
        const bool large =
            suits_large_figures(area.width, 2 * area.height - context_.scenery.logo_height() - 4);
        const int top = large ? 6 : 2;
        context_.scenery.draw_logo(picture, area.width / 2, top);
        const int margin = (area.width - menu_width - 6) / 4;
        const std::vector<Enemy>& enemies = context_.content.enemies;
        context_.figures.draw(picture,
                              outfit_of(colosseum::start_run(
                                  context_.content, context_.content.heroes.front(), 0, 0)),
                              Pose::ready, {margin - 2, picture.height() - 4, false, large});
        context_.figures.draw(picture, outfit_of(enemies.back().appearance), Pose::ready,
                              {area.width - margin + 1, picture.height() - 4, true, large});
        picture.show(page.canvas, area.x, area.y, page.ascii);
        // A page with many rows covers the logo as far as it must.
        const int frame_rows = menus_.depth() > 1 ? 9 : 4;
        const int logo_rows = std::clamp(area.height - menus_.item_count() - frame_rows, 0,
                                         (top + context_.scenery.logo_height()) / 2);
        support::Canvas lower = page.canvas.above(area.y + area.height).below(area.y + logo_rows);
        menus_.draw(lower, theme::border);
    }

private:
    void continue_run() {
        if (!context_.store.has_run()) {
            context_.yield_to_other_window(); // Another window has ended the run meanwhile.
        } else {
            context_.destination = context_.continue_run() ? Destination::run : Destination::title;
        }
    }

    /// Loads the save first, so that a damaged one is moved aside instead of overwritten.
    void begin_run() {
        if (context_.continue_run()) {
            ask_to_abandon();
        } else {
            context_.destination = Destination::classes;
        }
    }

    void open_history() {
        context_.read_career();
        menus_.open([this] {
            MenuPage page = history_page(context_, [this](std::uint64_t seed) {
                context_.choose_seed(seed);
                begin_run();
            });
            page.items.push_back(way_back());
            return page;
        });
    }

    MenuPage main_page() {
        MenuPage page{"", {}, 0, menu_width - 6};
        if (context_.store.has_run()) {
            page.items.push_back({context_.say("menu.continue"), [this] { continue_run(); }});
        }
        page.items.push_back({context_.say("menu.new_game"), [this] {
                                  context_.choose_seed({});
                                  begin_run();
                              }});
        if (!context_.replaying) {
            page.items.push_back({context_.say("menu.daily"), [this] {
                                      context_.choose_daily_seed();
                                      begin_run();
                                  }});
        }
        page.items.push_back({context_.say("tab.settings"), [this] {
                                  menus_.open([this] {
                                      MenuPage settings = settings_page();
                                      settings.items.push_back(way_back());
                                      return settings;
                                  });
                              }});
        page.items.push_back(way_to("menu.rules", Destination::rules));
        page.items.push_back(way_to("menu.bestiary", Destination::bestiary));
        page.items.push_back({context_.say("menu.history"), [this] { open_history(); }});
        if (!context_.replaying) {
            const auto quit = [this] { context_.destination = Destination::exit; };
            page.items.push_back({context_.say("menu.mods"), [this, quit] {
                                      support::open_mods_page(context_.host, menus_,
                                                              context_.say.strings(), quit);
                                  }});
            support::offer_other_modes(context_.host, "colosseum", page, quit);
        }
        page.items.push_back(way_to("menu.quit", Destination::exit));
        return page;
    }
};

class SettingsView : public MenuView {
public:
    explicit SettingsView(GameContext& context) : MenuView(context) {
        menus_.open([this] {
            MenuPage page = settings_page();
            page.items.push_back(way_to("menu.rules", Destination::rules));
            page.items.push_back({context_.say("menu.restart"), [this] { ask_to_abandon(); }});
            page.items.push_back(way_to("menu.main_menu", Destination::title));
            page.items.back().note = context_.say("menu.saved");
            page.title += context_.run().seed ? ": " + context_.say.seed(context_.run().seed,
                                                                         context_.run().is_daily)
                                              : "";
            return page;
        });
    }

    void draw(const Page& page) const override {
        draw_backdrop(context_, page, arena_of(context_.tuning(), context_.run().stage));
        menus_.draw(page.canvas, theme::border);
    }
};

} // namespace

std::unique_ptr<View> make_title_view(GameContext& context) {
    return std::make_unique<TitleView>(context);
}

std::unique_ptr<View> make_settings_view(GameContext& context) {
    return std::make_unique<SettingsView>(context);
}

} // namespace colosseum
