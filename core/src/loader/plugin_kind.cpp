#include "loader/plugin_kind.hpp"

#include <agdoom/filter.h>
#include <agdoom/mode.h>
#include <agdoom/music.h>
#include <agdoom/renderer.h>
#include <agdoom/rules.h>
#include <agdoom/sound.h>
#include <agdoom/weapon.h>

#include <fmt/format.h>

#include <algorithm>

namespace agd {
namespace {

/// Takes pairs of a name and a function.
template <class Function, class... Rest>
void require_functions(std::string_view name, Function function, Rest... rest) {
    require(function != nullptr, fmt::format("a function in its table is NULL: {}", name));
    if constexpr (sizeof...(rest) > 0) {
        require_functions(rest...);
    }
}

/// For a kind whose plugins may have no state.
template <class Table>
void require_both_or_neither(const Table& table) {
    if (table.create != nullptr || table.destroy != nullptr) {
        require_functions("create", table.create, "destroy", table.destroy);
    }
}

void validate_mode(const agd_mode& mode) {
    require_functions("create", mode.create, "destroy", mode.destroy, "event", mode.event, "tick",
                      mode.tick, "draw", mode.draw);
    require(mode.tick_rate <= 1000, "its tick rate is over 1000");
}

void validate_renderer(const agd_renderer& renderer) {
    require_functions("render", renderer.render);
    require_both_or_neither(renderer);
    require(std::min(renderer.samples_x, renderer.samples_y) >= 1 &&
                std::max(renderer.samples_x, renderer.samples_y) <= AGD_MAX_SAMPLES,
            "its samples_x and samples_y must be from 1 to 4");
    require(renderer.glyphs <= AGD_GLYPHS_ALL, "its glyphs are neither 0 nor one of AGD_GLYPHS_*");
}

void validate_weapon(const agd_weapon& weapon) {
    require_functions("create", weapon.create, "destroy", weapon.destroy, "art", weapon.art, "tick",
                      weapon.tick);
}

void validate_filter(const agd_filter& filter) {
    require_both_or_neither(filter);
    require(filter.samples != nullptr || filter.cells != nullptr,
            "both samples and cells are NULL in its table");
}

void validate_sound(const agd_sound& sound) {
    require_functions("open", sound.open, "write", sound.write, "close", sound.close);
}

void validate_music(const agd_music& music) {
    require_functions("open", music.open, "play", music.play, "render", music.render, "close",
                      music.close);
}

} // namespace

std::vector<PluginKind> stock_kinds() {
    return {
        plugin_kind(AGD_MODE_INTERFACE, "mode", &agd_mode::draw, validate_mode),
        plugin_kind(AGD_RENDERER_INTERFACE, "renderer", &agd_renderer::choose_samples,
                    validate_renderer),
        plugin_kind(AGD_WEAPON_INTERFACE, "weapon", &agd_weapon::missile_struck, validate_weapon),
        plugin_kind(AGD_RULES_INTERFACE, "rules", &agd_rules::gravity,
                    require_both_or_neither<agd_rules>),
        plugin_kind(AGD_FILTER_INTERFACE, "filter", &agd_filter::cells, validate_filter),
        plugin_kind(AGD_SOUND_INTERFACE, "sound", &agd_sound::close, validate_sound),
        plugin_kind(AGD_MUSIC_INTERFACE, "music", &agd_music::close, validate_music),
    };
}

} // namespace agd
