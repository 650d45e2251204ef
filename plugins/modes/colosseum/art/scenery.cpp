#include "art/scenery.hpp"

#include "support/math/color.hpp"

#include <fmt/format.h>

#include <cmath>
#include <tuple>

namespace colosseum {
namespace {

constexpr int subject_middle = 15; ///< pixels from the left
constexpr int rows_per_bow = 22; ///< an arena's wall curves one pixel for this many rows of height
constexpr int full_light = 128;  ///< the light level that leaves a colour channel unchanged
constexpr int light_steps = 10;  ///< few, so that runs of cells share a colour and cost fewer bytes
constexpr double edge_shade = 0.45; ///< vignette: the share of light lost at an arena's corners

struct Extent {
    int width = 1;
    int height = 1;
};

/// The distance from the anchor to the right and bottom edges.
Extent extent_of(const Picture& picture) {
    Extent extent;
    for (const Picture::Dot& dot : picture.dots) {
        extent = {std::max(extent.width, dot.x + 1), std::max(extent.height, dot.y + 1)};
    }
    return extent;
}

int wrapped(double place, int period) {
    return (static_cast<int>(std::floor(place)) % period + period) % period;
}

double in_steps(double share) {
    return std::round(share * light_steps) / light_steps;
}

class ScenePainter {
public:
    ScenePainter(const PixLibrary& library, int width, int height)
        : library_(library),
          pixmap_(width, height),
          width_(pixmap_.width()),
          height_(pixmap_.height()),
          subject_(fitting("subject")),
          bow_(subject_ != nullptr ? 0 : height_ / rows_per_bow),
          horizon_(height_ / 2 - bow_) {}

    Pixmap paint() && {
        paint_sky();
        paint_floor();
        if (const Picture* wall = fitting("wall")) {
            const int period = extent_of(*wall).width;
            for (int x = width_ / 2 % period - period; x < width_ + period; x += period) {
                stamp(*wall, x, horizon_);
            }
        }
        if (const Picture* middle = fitting("middle")) {
            stamp(*middle, width_ / 2, horizon_);
        }
        if (subject_ != nullptr) {
            stamp(*subject_, subject_middle, horizon_);
        }
        light();
        return std::move(pixmap_);
    }

private:
    /// The picture NAME.HEIGHT with the greatest HEIGHT that fits, or else the picture NAME.
    [[nodiscard]] const Picture* fitting(std::string_view name) const {
        for (int height = height_; height > 0; --height) {
            if (const Picture* picture = library_.find(fmt::format("{}.{}", name, height))) {
                return picture;
            }
        }
        return library_.find(name);
    }

    /// From -1 at the left edge to 1 at the right.
    [[nodiscard]] double across(int x) const { return (2.0 * x + 1) / width_ - 1; }

    /// How many pixels lower the wall is at this column, as it curves toward the viewer.
    [[nodiscard]] int sag(int x) const {
        return std::min(bow_, static_cast<int>(across(x) * across(x) * (bow_ + 1)));
    }

    void paint_sky() {
        const std::vector<agd_color>& colors = library_.colors("sky");
        const int last = static_cast<int>(colors.size()) - 1;
        for (int y = 0; y < height_ / 2; ++y) {
            const int place = 256 * last * y / (height_ / 2);
            const agd_color color = support::mix(
                colors[place / 256], colors[std::min(place / 256 + 1, last)], place % 256);
            for (int x = 0; x < width_; ++x) {
                pixmap_.set(x, y, color);
            }
        }
    }

    /// Tiles the ground in perspective. At the wall, one texel is about one pixel.
    void paint_floor() {
        const Picture& floor = library_.picture("floor");
        const auto [columns, rows] = extent_of(floor);
        std::vector<const Ink*> tile(static_cast<std::size_t>(columns) * rows);
        for (const Picture::Dot& dot : floor.dots) {
            if (dot.x >= 0 && dot.y >= 0) {
                tile[dot.y * columns + dot.x] = &library_.ink(dot.ink);
            }
        }
        const double depth = height_ - horizon_;
        for (int y = horizon_; y < height_; ++y) {
            const double scale = 1 + (y - horizon_) / depth;
            const int row = wrapped(1.5 * depth * (1 - 1 / scale), rows);
            for (int x = 0; x < width_; ++x) {
                const int column = wrapped(across(x) * width_ / 2 / scale, columns);
                const Ink* ink = tile[row * columns + column];
                if (ink != nullptr && y >= horizon_ + sag(x)) {
                    pixmap_.set(x, y, ink->at(x / 2, y));
                }
            }
        }
    }

    void stamp(const Picture& picture, int x, int y) {
        for (const Picture::Dot& dot : picture.dots) {
            const int column = x + dot.x;
            pixmap_.set(column, y + dot.y + sag(column), library_.ink(dot.ink).at(column, dot.y));
        }
        for (const Picture::Glow& glow : picture.glows) {
            glows_.push_back({x + glow.x, y + glow.y + sag(x + glow.x), glow.radius, glow.color});
        }
    }

    [[nodiscard]] agd_color light_at(int x, int y, agd_color ambient) const {
        const double down = 2.0 * y / height_ - 1;
        const double shade = edge_shade * (across(x) * across(x) + down * down) / 2;
        agd_color sum = support::dim(
            ambient, subject_ != nullptr ? 256 : static_cast<int>(256 * in_steps(1 - shade)));
        for (const Picture::Glow& glow : glows_) {
            const int squared = (x - glow.x) * (x - glow.x) + (y - glow.y) * (y - glow.y);
            if (squared < glow.radius * glow.radius) {
                const double near = 1 - std::sqrt(squared) / glow.radius;
                const agd_color share =
                    support::dim(glow.color, static_cast<int>(256 * in_steps(near * near)));
                sum = support::rgb(support::red(sum) + support::red(share),
                                   support::green(sum) + support::green(share),
                                   support::blue(sum) + support::blue(share));
            }
        }
        return sum;
    }

    void light() {
        const agd_color ambient = library_.colors("light").front();
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x) {
                const agd_color color = pixmap_.at(x, y);
                const agd_color lamp = light_at(x, y, ambient);
                pixmap_.set(x, y,
                            support::rgb(support::red(color) * support::red(lamp) / full_light,
                                         support::green(color) * support::green(lamp) / full_light,
                                         support::blue(color) * support::blue(lamp) / full_light));
            }
        }
    }

    const PixLibrary& library_;
    Pixmap pixmap_;
    int width_;
    int height_;
    const Picture* subject_; ///< null for an arena
    int bow_;
    int horizon_; ///< the first row of ground, at the middle column
    std::vector<Picture::Glow> glows_;
};

} // namespace

Scenery::Scenery(const agd_host* host) : logo_(host, {"logo"}) {
    // Report missing art now, and not when the player first reaches the scene.
    std::ignore = logo_.picture("logo");
    for (const std::string_view name : {"pit", "colosseum", "royal", "shop", "camp"}) {
        const PixLibrary& library = scenes_.emplace_back(PixLibrary{host, {name}});
        std::ignore = library.picture("floor");
        std::ignore = library.colors("sky");
        std::ignore = library.colors("light");
    }
}

Pixmap Scenery::paint(Scene scene, int width, int height) const {
    return ScenePainter{scenes_[static_cast<std::size_t>(scene)], width, height}.paint();
}

void Scenery::draw_logo(Pixmap& pixmap, int middle_x, int top_y) const {
    const std::vector<Picture::Dot>& dots = logo_.picture("logo").dots;
    // A dark outline makes the letters stand out from any scene behind them.
    const agd_color rim = 0x140808;
    for (const Picture::Dot& dot : dots) {
        for (int i = 0; i < 9; ++i) {
            pixmap.set(middle_x + dot.x + i % 3 - 1, top_y + dot.y + i / 3, rim);
        }
    }
    for (const Picture::Dot& dot : dots) {
        pixmap.set_bold(middle_x + dot.x, top_y + dot.y + 1, logo_.ink(dot.ink).at(dot.x, dot.y));
    }
}

int Scenery::logo_height() const {
    return extent_of(logo_.picture("logo")).height + 2;
}

} // namespace colosseum
