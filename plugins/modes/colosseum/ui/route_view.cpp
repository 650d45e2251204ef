// The choice of what the next stage is to be.

#include "support/math/color.hpp"
#include "ui/between_fights.hpp"
#include "ui/looks.hpp"
#include "ui/widgets.hpp"

namespace colosseum {
namespace {

class RouteView : public View {
public:
    explicit RouteView(GameContext& context) : context_(context) {}

    void press(Key key) override {
        Run& run = context_.run();
        place_ = picked(place_, static_cast<int>(run.routes.size()), key, Key::left, Key::right);
        if (key == Key::confirm) {
            take_route(context_.content, run, place_);
        }
    }

    void draw(const Page& page) const override {
        constexpr int text_rows = 7;
        const std::vector<Route>& routes = context_.run().routes;
        const Rect& area = page.area;
        const int width = std::min(area.width / most_cards, 36);
        const int picture_rows = std::min(area.height - text_rows - 1, 22);
        const int top = area.y + (area.height - picture_rows - text_rows - 1) / 2;
        page.canvas.print_centered({area.x, top, area.width, 1}, 0, context_.say("route.title"),
                                   theme::ink(theme::gold));
        int x = area.x + (area.width - width * static_cast<int>(routes.size())) / 2;
        for (int i = 0; i < std::ssize(routes); ++i, x += width) {
            const bool chosen = i == place_;
            picture_of(routes[i], width - 2, 2 * picture_rows, chosen)
                .show(page.canvas, x + 1, top + 1, page.ascii);
            Column column{page.canvas,
                          draw_box(page.canvas, {x, top + 1 + picture_rows, width, text_rows},
                                   chosen ? theme::gold : theme::rule,
                                   chosen ? theme::card : theme::panel)};
            draw_row(page.canvas, inset(column.next(), -1, 0), chosen,
                     context_.say.of("stage", routes[i].kind), theme::stage[routes[i].kind]);
            describe(column, routes[i]);
        }
    }

    [[nodiscard]] std::string hint() const override { return context_.say("hint.route"); }

private:
    [[nodiscard]] Pixmap picture_of(const Route& route, int width, int height, bool chosen) const {
        constexpr int scene_width = 80;
        constexpr int dimming = 70; // in 256ths
        const bool is_place = route.enemy == nullptr && route.encounter == nullptr;
        const Scene place = route.kind == StageKind::shop ? Scene::shop : Scene::camp;
        const Pixmap& scene =
            context_.backdrop(is_place ? place : arena_of(context_.tuning(), context_.run().stage),
                              scene_width, height);
        const int left = is_place ? 1
                                  : (scene_width - width) *
                                        static_cast<int>(&route - context_.run().routes.data()) / 2;
        Pixmap picture{width, height, theme::panel};
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                picture.set(x, y, support::mix(scene.at(left + x, y), 0, chosen ? 0 : dimming));
            }
        }
        if (!is_place) {
            const Appearance& look =
                route.enemy != nullptr ? route.enemy->appearance : route.encounter->appearance;
            context_.figures.draw(picture, outfit_of(look),
                                  route.kind == StageKind::challenge ? Pose::cheer : Pose::ready,
                                  {width / 2 + 1, height - 2, true,
                                   height >= large_figure_height + 8 && width >= 30, 0,
                                   chosen ? 0 : dimming});
        }
        return picture;
    }

    void describe(Column& column, const Route& route) const {
        const Localization& say = context_.say;
        if (route.enemy != nullptr) {
            column.write(say.name(*route.enemy));
            column.write(context_.career.met.contains(route.enemy->id) ? say.style_of(*route.enemy)
                                                                       : say("route.stranger"),
                         theme::label);
        } else if (route.encounter != nullptr) {
            column.write(say.name(route.encounter->name));
        }
        column.write(say(fmt::format("route.{}", name_of(route.kind)), context_.tuning().challenge),
                     theme::faint);
    }

    GameContext& context_;
    int place_ = 0;
};

} // namespace

std::unique_ptr<View> make_route_view(GameContext& context) {
    return std::make_unique<RouteView>(context);
}

} // namespace colosseum
