#include "harness/playground.hpp"

#include "harness/freedoom.hpp"
#include "input/script.hpp"

#include <fmt/format.h>

namespace harness {
namespace {

std::vector<std::string> settings_in(const Arguments& arguments) {
    std::vector<std::string> settings;
    for (const auto& [name, value] : arguments) {
        if (name == "set") {
            settings.push_back(value);
        }
    }
    return settings;
}

} // namespace

std::string hall(int side) {
    std::string grid;
    for (int row = 0; row < side; ++row) {
        grid.append(side, '.').append("\n");
    }
    grid[side / 2 * (side + 2)] = '@';
    return grid;
}

std::string text_map(std::string_view grid, std::string_view more_tiles) {
    return fmt::format(R"(grid = '''
{}'''
[tiles]
"#" = {{ solid = true }}
"X" = {{ solid = true, wall = "SW1LEVER", special = 11 }}
"." = {{}}
D = {{ ceiling = 0, wall = "HATCH", special = 1 }}
B = {{ ceiling = 0, wall = "HATCHBLU", special = 26 }}
"@" = {{ thing = 1 }}
k = {{ thing = 5 }}
s = {{ thing = 2001 }}
z = {{ thing = 3004, angle = 180 }}
i = {{ thing = 3001, angle = 180 }}
d = {{ thing = 3002, angle = 180 }}
b = {{ thing = 2035 }}
{}
)",
                       grid, more_tiles);
}

Playground::Playground(std::string_view grid, std::string_view more_tiles, Arguments arguments)
    : plugin_host_(settings_in(arguments)) {
    const auto no_wads = only_wads_in(plugin_host_.folder().path());
    arguments.emplace_back("warp", plugin_host_.folder().write(
                                       "map.toml", "next = 'map'\n" + text_map(grid, more_tiles)));
    start(arguments, 1);
}

Playground::Playground(const Arguments& arguments, std::uint64_t seed)
    : plugin_host_(settings_in(arguments)) {
    if (is_wad_search_confined()) {
        start(arguments, seed);
    } else {
        const auto wads = only_wads_in(link_freedoom_into(plugin_host_.folder().path("freedoom")));
        start(arguments, seed);
    }
}

void Playground::start(const Arguments& arguments, std::uint64_t seed) {
    std::vector<agd_argument> list;
    list.reserve(arguments.size());
    for (const auto& [name, value] : arguments) {
        list.push_back({name.c_str(), value.c_str()});
    }
    const agd_launch launch{sizeof(agd_launch), static_cast<std::uint32_t>(list.size()),
                            list.data(), seed};
    session_ = std::make_unique<doom::Session>(plugin_host_.host(), &launch);
}

void Playground::play(std::string script) {
    std::ranges::replace(script, '|', '\n');
    for (agd::Script steps{script, "script", actions()}; !steps.finished();) {
        tick(steps.next());
    }
}

void Playground::tick(agd::Holds holds) {
    session_->tick(holds.held, holds.unsure);
    for (const doom::SoundEvent& sound : world().sounds) {
        ++sounds_[sound.name];
    }
}

std::string Playground::weapon() {
    const doom::WeaponPlugin* held = arsenal().in_hand();
    return held != nullptr ? held->id : "";
}

doom::Entity Playground::find(std::string_view kind) {
    doom::Entity found;
    world().entities.each<doom::Actor>([&](doom::Entity entity, const doom::Actor& actor) {
        found = !found && actor.info->name == kind ? entity : found;
    });
    return found;
}

doom::Sector& Playground::sector_at(doom::Vec2 point) {
    return world().map.sectors.at(world().map.sector_at(point));
}

} // namespace harness
