#include "art/figures.hpp"

#include "support/math/color.hpp"

#include <array>
#include <tuple>

namespace colosseum {
namespace {

constexpr std::array<std::string_view, 8> pose_names{"ready", "windup", "strike", "guard",
                                                     "hurt",  "dodge",  "fallen", "cheer"};

constexpr agd_color outline_color = 0x0C0608;
constexpr int outline_opacity = 215; ///< in 256ths, as are the two below
constexpr int light_under_layer = 150;
constexpr int light_in_ground_shadow = 140;

/// A buffer in which a figure's layers are composited, facing right, before it is outlined. The
/// origin is between the feet.
class Cutout {
public:
    void lay(const std::vector<Picture::Dot>& dots, const Layer& layer, const PixLibrary& library,
             const Outfit& outfit) {
        if (layer.casts_shadow) {
            shade_around(dots, layer);
        }
        for (const Picture::Dot& dot : dots) {
            const int x = dot.x + layer.x;
            const int y = dot.y + layer.y;
            if (has_room(x, y)) {
                pixels_[index(x, y)] = {
                    library.ink(dot.ink).at(dot.x, dot.y, outfit.cloth, outfit.skin), true, false};
                left_ = std::min(left_, x);
                right_ = std::max(right_, x);
                top_ = std::min(top_, y);
            }
        }
    }

    void paste(Pixmap& pixmap, const Placement& place) const {
        const int tint = std::clamp(place.tint_amount, 0, 256);
        for (int y = top_ - 1; y <= 0; ++y) {
            for (int x = left_ - 1; x <= right_ + 1; ++x) {
                const int column = place.faces_left ? place.x - x : place.x + x;
                const int row = place.y + y;
                if (is_filled(x, y)) {
                    const Pixel& pixel = pixels_[index(x, y)];
                    const agd_color lit =
                        pixel.shaded ? support::dim(pixel.color, light_under_layer) : pixel.color;
                    pixmap.set_bold(column, row, support::mix(lit, place.tint, tint));
                } else if (is_filled(x - 1, y) || is_filled(x + 1, y) || is_filled(x, y - 1) ||
                           is_filled(x, y + 1)) {
                    pixmap.set(
                        column, row,
                        support::mix(pixmap.at(column, row), outline_color, outline_opacity));
                }
            }
        }
    }

private:
    struct Pixel {
        agd_color color = 0;
        bool filled = false;
        bool shaded = false;
    };

    static constexpr int reach = 48; ///< pixels to each side and upward

    static bool has_room(int x, int y) { return std::abs(x) <= reach && y >= -reach && y <= 0; }
    static int index(int x, int y) { return -y * (2 * reach + 1) + x + reach; }

    [[nodiscard]] bool is_filled(int x, int y) const {
        return has_room(x, y) && pixels_[index(x, y)].filled;
    }

    void shade_around(const std::vector<Picture::Dot>& dots, const Layer& layer) {
        for (const Picture::Dot& dot : dots) {
            for (const auto& [right, down] : {std::pair{-1, 0}, {1, 0}, {0, 1}}) {
                const int x = dot.x + layer.x + right;
                const int y = dot.y + layer.y + down;
                if (has_room(x, y)) {
                    pixels_[index(x, y)].shaded = true;
                }
            }
        }
    }

    std::vector<Pixel> pixels_ = std::vector<Pixel>(index(reach, -reach) + 1);
    int left_ = 0;
    int right_ = 0;
    int top_ = 0;
};

/// The name of what the outfit has as `part`. Null if `part` is not a kind of equipment.
const std::string* worn_as(std::string_view part, const Outfit& outfit) {
    if (part == "helmet") {
        return &outfit.helmet;
    }
    if (part == "armor") {
        return &outfit.armor;
    }
    if (part == "weapon") {
        return &outfit.weapon;
    }
    return part == "shield" ? &outfit.shield : nullptr;
}

std::vector<Picture::Dot> dots_of(const Layer& layer, const PixLibrary& library,
                                  const Outfit& outfit, std::string_view pose) {
    std::string name = layer.picture;
    const std::string* worn = worn_as(name, outfit);
    if (worn != nullptr && library.find(name + '.' + *worn) != nullptr) {
        name += '.' + *worn;
    }
    // Prefer a picture drawn for this pose, since rotation does not suit all gear: a whip hangs,
    // and a spear is not swung.
    const Picture* posed = library.find(name + '@' + std::string{pose});
    return posed != nullptr ? posed->dots : library.picture(name).turned(layer.degrees);
}

void cast_ground_shadow(Pixmap& pixmap, const Placement& place, Pose pose) {
    const int height = place.large ? large_figure_height : small_figure_height;
    const int radius = pose == Pose::fallen ? height * 3 / 5 : height * 2 / 5;
    for (int y = -1; y <= 1; ++y) {
        const int half = y == 0 ? radius + 1 : radius - 2;
        for (int x = place.x - half; x <= place.x + half; ++x) {
            pixmap.set(x, place.y + y,
                       support::dim(pixmap.at(x, place.y + y), light_in_ground_shadow));
        }
    }
}

} // namespace

Figures::Figures(const agd_host* host)
    : small_(host, {"figure_inks", "small_gear", "small_body"}),
      large_(host, {"figure_inks", "large_gear", "large_body"}) {
    // A missing pose is reported now, and not in the middle of a fight.
    for (const std::string_view name : pose_names) {
        std::ignore = small_.pose(name);
        std::ignore = large_.pose(name);
    }
}

bool Figures::has(std::string_view part, std::string_view name) const {
    const std::string picture = std::string{part} + '.' + std::string{name};
    return name.empty() || (small_.find(picture) != nullptr && large_.find(picture) != nullptr);
}

void Figures::draw(Pixmap& pixmap, const Outfit& outfit, Pose pose,
                   const Placement& placement) const {
    const PixLibrary& library = placement.large ? large_ : small_;
    const std::string_view name = pose_names[static_cast<std::size_t>(pose)];
    Cutout cutout;
    for (const Layer& layer : library.pose(name)) {
        cutout.lay(dots_of(layer, library, outfit, name), layer, library, outfit);
    }
    cast_ground_shadow(pixmap, placement, pose);
    cutout.paste(pixmap, placement);
}

} // namespace colosseum
