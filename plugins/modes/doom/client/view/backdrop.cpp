#include "client/view/backdrop.hpp"

#include "client/view/tints.hpp"
#include "support/math/color.hpp"
#include "support/text/text.hpp"

#include <algorithm>

namespace doom {
namespace {

constexpr int ticks_a_cast_member = 3 * ticks_a_second;
constexpr int ticks_a_cast_frame = 5;
constexpr double cast_feet = 180;
constexpr double cast_scale = 1.5;
constexpr int ticks_before_scrolling = 2 * ticks_a_second;
constexpr double scroll_a_tick = 2;

/// Paints on the planes as if they were Doom's screen, as large as fits.
class ScreenPainter {
public:
    explicit ScreenPainter(agd_planes& planes)
        : planes_(planes),
          across_(std::max(doom_width / planes.width,
                           doom_height * doom_pixel_shape / planes.sample_shape / planes.height)),
          down_(across_ * planes.sample_shape / doom_pixel_shape) {
        const auto count = static_cast<std::size_t>(planes.width) * planes.height;
        planes.up = 1;
        std::fill_n(planes.color, count, 0);
        std::fill_n(planes.depth, count, 64.0F);
        std::fill_n(planes.light, count, 255);
        std::fill_n(planes.noise, count, 128);
        std::fill_n(planes.surface, count, AGD_SURFACE_PROP);
    }

    /// `corner` is from the middle of the screen, and `scale` is in pixels a texel.
    void paint(Picture& picture, Vec2 corner, double scale, bool tiles) const {
        const Image& full = picture.full();
        const Image& image = picture.level(Picture::level_for(static_cast<float>(across_ / scale)),
                                           Picture::level_for(static_cast<float>(down_ / scale)));
        for (int row = 0; row < planes_.height; ++row) {
            for (int column = 0; column < planes_.width; ++column) {
                const double u = ((column + 0.5 - planes_.width / 2.0) * across_ - corner.x) /
                                 scale / full.width;
                const double v =
                    ((row + 0.5 - planes_.height / 2.0) * down_ - corner.y) / scale / full.height;
                if (tiles || (u >= 0 && u < 1 && v >= 0 && v < 1)) {
                    const auto place = [](double share, int size) {
                        return std::min(static_cast<int>((share - std::floor(share)) * size),
                                        size - 1);
                    };
                    const Texel texel = image.column(place(u, image.width))[place(v, image.height)];
                    agd_color& color = planes_.color[std::ptrdiff_t{row} * planes_.width + column];
                    color = support::mix(color, texel, static_cast<int>(texel >> 24U));
                }
            }
        }
    }

    /// A flat is tiled, and any other picture is as tall as the screen.
    void fill(Picture& picture, double shift = 0) const {
        const bool is_flat =
            picture.full().width == Pyramid::side && picture.full().height == Pyramid::side;
        const double scale = is_flat ? 1 : doom_height / picture.full().height;
        paint(picture, {shift - picture.full().width * scale / 2, -doom_height / 2}, scale,
              is_flat);
    }

private:
    agd_planes& planes_;
    double across_; ///< pixels a sample
    double down_;
};

std::string picture_now(const Game& game) {
    const MapCatalog& maps = game.content().map_catalog;
    const MapInfo& info = maps.info(game.progress().source.level);
    if (game.shows_finale()) {
        const Finale finale = game.next_level().finale;
        return finale.kind == Finale::Kind::picture
                   ? finale.picture
                   : (finale.kind == Finale::Kind::cast ? "BOSSBACK" : "PFUB2");
    }
    if (game.phase() == Game::Phase::finished) {
        return info.exit_picture.empty() ? maps.info(game.next_level().next).entry_picture
                                         : info.exit_picture;
    }
    if (game.phase() != Game::Phase::story || !info.story_picture.empty()) {
        return game.phase() == Game::Phase::story ? info.story_picture : "";
    }
    const auto& patched = game.content().rules.patched_texts;
    const auto flat = patched.find("backdrop." + game.next_level().story);
    return flat != patched.end() ? support::upper_case(flat->second) : "";
}

} // namespace

const ThingInfo* cast_member(const Game& game) {
    std::vector<const ThingInfo*> cast;
    if (game.shows_finale() && game.next_level().finale.kind == Finale::Kind::cast) {
        for (const ThingInfo& info : game.content().rules.things.all()) {
            constexpr int last_of_doom = 137;
            if (info.dehacked > 1 && info.dehacked <= last_of_doom && info.has(flag::count_kill) &&
                info.can(StateLabel::chase)) {
                cast.push_back(&info);
            }
        }
    }
    std::ranges::stable_sort(cast, {}, &ThingInfo::health);
    return cast.empty() ? nullptr
                        : cast[game.progress().ticks_over / ticks_a_cast_member % cast.size()];
}

bool draw_backdrop(const Game& game, TextureCache& textures, agd_planes& planes) {
    const std::string name = picture_now(game);
    Picture* picture = name.empty() ? nullptr : textures.backdrop(name);
    if (picture == nullptr) {
        return false;
    }
    const ScreenPainter painter{planes};
    const int ticks = game.progress().ticks_over;
    Picture* beside = game.shows_finale() && name == "PFUB2" ? textures.backdrop("PFUB1") : nullptr;
    const double shift =
        beside != nullptr
            ? std::clamp((ticks - ticks_before_scrolling) * scroll_a_tick, 0.0, doom_width)
            : 0;
    painter.fill(*picture, shift);
    if (beside != nullptr) {
        painter.fill(*beside, shift - doom_width);
    }
    if (const ThingInfo* actor = cast_member(game)) {
        constexpr int longest_walk = 12; // in states
        const State* state = actor->start(StateLabel::chase);
        for (int step = ticks / ticks_a_cast_frame % longest_walk;
             step > 0 && !state->next->frame.empty(); --step) {
            state = state->next;
        }
        Picture& figure = *textures.sprite(state->frame, 0).picture;
        const Image& image = figure.full();
        painter.paint(figure,
                      {-image.origin_x * cast_scale,
                       cast_feet - doom_height / 2 - image.origin_y * cast_scale},
                      cast_scale, false);
    }
    if (!game.shows_finale()) {
        dim_picture(planes);
    }
    return true;
}

} // namespace doom
