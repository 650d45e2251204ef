#include "client/view/false_planes.hpp"

namespace doom {

FalsePlanes::FalsePlanes(const Map& map, int eye_sector, double eye_z) : map_(map) {
    const Sector& sector = map.sectors[eye_sector];
    if (const Sector* model = map.height_model(sector)) {
        const Side& names = map.lines[sector.transfers.heights].sides[0];
        color_map_ = names.middle;
        if (eye_z <= model->floor) {
            layer_ = Layer::below;
            color_map_ = names.lower;
        } else if (eye_z >= model->drawn_ceiling() + sector.transfers.headroom) {
            layer_ = Layer::above;
            color_map_ = names.upper;
        }
    }
}

const Sector& FalsePlanes::disguised(int sector) {
    const auto [entry, is_new] = disguises_.try_emplace(sector);
    Sector& shown = entry->second;
    if (!is_new) {
        return shown;
    }
    const Sector& real = map_.sectors[sector];
    const Sector& model = *map_.height_model(real);
    const double false_ceiling = model.drawn_ceiling() + real.transfers.headroom;
    const bool is_above = layer_ == Layer::above && real.ceiling > false_ceiling;

    // Beyond a false plane, the flats and the light are the model's.
    const Sector& looks = layer_ == Layer::below || is_above ? model : real;
    shown.floor_flat = looks.floor_flat;
    shown.ceiling_flat = looks.ceiling_flat;
    shown.floor_scroll = looks.floor_scroll;
    shown.ceiling_scroll = looks.ceiling_scroll;
    shown.light = looks.light;
    shown.peak_light = looks.peak_light;
    shown.transfers = looks.transfers;
    shown.door = real.door;
    if (layer_ == Layer::below) {
        shown.floor = real.floor;
        shown.ceiling = model.floor;
        shown.ceiling_flat = model.sky ? model.floor_flat : model.ceiling_flat;
    } else if (is_above) {
        shown.floor = false_ceiling;
        shown.ceiling = real.ceiling;
        shown.raised = real.raised;
    } else {
        shown.floor = model.floor;
        shown.ceiling = false_ceiling;
        shown.raised = real.transfers.headroom;
    }
    shown.sky = shown.ceiling_flat == map_.sky_flat;
    return shown;
}

} // namespace doom
