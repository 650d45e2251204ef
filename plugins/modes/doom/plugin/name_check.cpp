#include "plugin/name_check.hpp"

#include "client/sound/music_player.hpp"
#include "client/ui/key_guide.hpp"
#include "support/text/text.hpp"
#include "systems/specials/teleports.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace doom {
namespace {

/// "training.move" is meant as a key into the strings, and "Jump." is not.
bool looks_like_key(std::string_view text) {
    return text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.") ==
               std::string_view::npos &&
           support::words_of(text, ".").size() == 2;
}

/// The keys that lie in the map at a skill, or that its monsters drop.
KeyRing keys_in(const World& world, int skill) {
    KeyRing keys{};
    for (const Thing& thing : world.map.things) {
        if (const ThingInfo* info = world.rules.things.numbered(thing.type);
            info != nullptr && thing.appears_at(skill)) {
            info->add_keys_to(keys);
        }
    }
    return keys;
}

/// A legend may be shared among maps, and have tiles that this one does not use.
bool is_in_use(const Map& map, const Mention& mention) {
    const auto is_it = [&](const auto& part) {
        return part.special == mention.number && part.tag == mention.tag;
    };
    const auto has_it = [&](const Sector& sector) {
        return std::ranges::any_of(sector.plates, [&](int plate) {
            return plate != no_plate && is_it(map.plates[plate]);
        });
    };
    return std::ranges::any_of(map.lines, is_it) || std::ranges::any_of(map.events, is_it) ||
           std::ranges::any_of(map.sectors, has_it);
}

std::string fault_of_special(const World& world, const Mention& mention) {
    using Verb = LineAction::Verb;
    const LineSpecial* special = world.rules.specials.line(mention.number);
    if (special == nullptr) {
        return fmt::format("specials.toml has no special {}", mention.name);
    }
    if (!is_in_use(world.map, mention)) {
        return "";
    }
    for (int skill = 1; special->lock && skill <= skill_count; ++skill) {
        if (!unlocks(keys_in(world, skill), *special->lock)) {
            return fmt::format(
                "{} needs the key '{}', and the map has none at skill {}", mention.name,
                support::words_of(lock_names)[static_cast<std::size_t>(*special->lock)], skill);
        }
    }
    const LineAction& action = *special->action;
    if (action.verb == Verb::teleport && mention.tag == 0) {
        return fmt::format("{} needs a target", mention.name);
    }
    if (action.verb == Verb::teleport && !action.teleport.to_line &&
        teleport_spot(world, mention.tag) == nullptr) {
        return fmt::format("{} has no destination: put a teleport_spot on a tile with tag = {}",
                           mention.name, mention.tag);
    }
    const bool needs_target =
        special->trigger != LineSpecial::Trigger::manual &&
        (action.acts_on_sectors() || (action.verb == Verb::zone && mention.tag != 0));
    if (needs_target && world.map.sectors_tagged(mention.tag).empty()) {
        return mention.tag == 0
                   ? fmt::format("{} needs a target", mention.name)
                   : fmt::format("{} acts on nothing: no tile in the grid has tag = {}",
                                 mention.name, mention.tag);
    }
    return "";
}

} // namespace

NameCheck::NameCheck(const agd_host* host, const Wad& wad, const Content& content, bool on_screen)
    : host_(host),
      wad_(wad),
      content_(content),
      sketches_(host),
      synthesized_(support::Synth{support::Record{host, "doom/sounds.toml", 1}}.names()),
      strings_(host, "doom/strings"),
      on_screen_(on_screen) {}

void NameCheck::check_tables() {
    Mentions mentions = content_.rules.mentions;
    for (const support::Layer& layer : support::find_layers(host_, "mod.toml")) {
        const auto mod = std::ranges::find(content_.mods, layer.mod, &support::Mod::id);
        if (mod != content_.mods.end() && !mod->start.empty()) {
            mentions.push_back({Mention::Kind::map, mod->start,
                                support::Record{host_, std::span{&layer, 1}, 0}.source("start")});
        }
    }
    for (const auto& [level, songs] : content_.map_catalog.infos().songs) {
        for (const auto& [number, song] : songs) {
            mentions.push_back({Mention::Kind::song, song, {"MUSINFO: " + level}});
        }
    }
    mention_patched_things(mentions);
    check_attacks();
    check_sprites(mentions);
    for (const Mention& each : mentions) {
        check(each, nullptr);
    }
}

/// The frames and the sounds of the things that patches have changed.
void NameCheck::mention_patched_things(Mentions& mentions) const {
    const Rules& rules = content_.rules;
    std::set<const State*> seen;
    std::set<std::string> heard{""};
    for (const ThingInfo& info : rules.things.all()) {
        if (!info.is_patched) {
            continue;
        }
        const support::Record::Source source{fmt::format("DeHackEd's thing {}", info.dehacked)};
        const auto mention_sound = [&](const std::string& sound) {
            if (heard.insert(sound).second) {
                mentions.push_back({Mention::Kind::sound, rules.sounds.lump_of(sound), source});
            }
        };
        for (const State* state : info.starts) {
            for (; state != nullptr && state != rules.states.end() && seen.insert(state).second;
                 state = state->next) {
                if (state->ticks != 0 && !state->frame.empty()) {
                    mentions.push_back({Mention::Kind::sprite, state->frame, source});
                }
                mention_sound(state->action.sound);
            }
        }
        for (const auto& sounds : info.sounds) {
            std::ranges::for_each(sounds, mention_sound);
        }
    }
}

/// A `ranged` table takes the place of the whole of an inherited one, which authors overlook.
void NameCheck::check_attacks() const {
    for (const ThingInfo& info : content_.rules.things.all()) {
        if (const auto& attack = info.ranged;
            attack && attack->bullets == 0 && attack->missile == nullptr && attack->charge == 0 &&
            attack->summons == nullptr && attack->burns == nullptr && attack->blast == 0) {
            report({Mention::Kind::thing, info.name, {info.name}},
                   "its ranged attack has no bullets, missile, charge, summons or blast, and does "
                   "nothing");
        }
    }
}

/// One wrong sprite is wrong in every frame, so its frames are named together.
void NameCheck::check_sprites(const Mentions& mentions) {
    std::map<std::pair<std::string, std::string>, std::pair<const Mention*, std::set<char>>>
        missing;
    for (const Mention& each : mentions) {
        if (each.kind == Mention::Kind::sprite && !has_art(each)) {
            auto& [first, frames] =
                missing[{each.source.place, each.name.substr(0, each.name.size() - 1)}];
            first = &each;
            frames.insert(each.name.back());
        }
    }
    for (const auto& [where, what] : missing) {
        report(*what.first, fmt::format("there is no sprite {} with a frame {}, in the WADs or in "
                                        "doom/sketches/sprites.toml",
                                        where.second, fmt::join(what.second, " ")));
    }
}

void NameCheck::check_level(const Game& game) {
    for (const Mention& each : game.level().world().map.mentions) {
        check(each, &game);
    }
}

void NameCheck::check(const Mention& mention, const Game* game) {
    if (const std::string fault = fault_of(mention, game); !fault.empty()) {
        report(mention, fault);
    }
}

void NameCheck::report(const Mention& mention, const std::string& fault) const {
    const bool wad_may_have_it = wad_.empty() && mention.kind <= Mention::Kind::song;
    const bool is_error = mention.source.origin == AGD_ASSET_MOD && !wad_may_have_it;
    const auto level = is_error ? AGD_LOG_ERROR : AGD_LOG_WARNING;
    host_->log(host_, on_screen_ ? AGD_LOG_NOTICE : level,
               fmt::format("{}: {}", mention.source.place, fault).c_str());
}

bool NameCheck::has_art(const Mention& mention) const {
    const Graphics& graphics = content_.map_catalog.graphics();
    const std::string& name = mention.name;
    switch (mention.kind) {
    case Mention::Kind::sprite:
        return graphics.sprite_frame(name) != nullptr || sketches_.has_sprite(name);
    case Mention::Kind::wall:
        return name == "-" || graphics.has(name) || sketches_.has_wall(name);
    case Mention::Kind::flat:
        return name == sky_flat_name || graphics.has(name) || sketches_.has_flat(name);
    case Mention::Kind::sound:
        return wad_.find("DS" + name) != nullptr || std::ranges::count(synthesized_, name) > 0;
    default:
        return std::ranges::any_of(support::words_of(name, "|"), [&](std::string_view song) {
            return find_named_song(host_, wad_, std::string{song}).has_value();
        });
    }
}

std::string NameCheck::fault_of_text(const std::string& text) const {
    if (looks_like_key(text) && !strings_.has(text)) {
        return fmt::format("there is no key {} in doom/strings/en.toml", text);
    }
    const std::string shown = strings_.get(text);
    for (std::size_t open = shown.find('{'); shown.find('}', open) != std::string::npos;
         open = shown.find('{', open + 1)) {
        const std::string action = shown.substr(open + 1, shown.find('}', open) - open - 1);
        if (KeyGuide{host_}.first_for(action) == "-") {
            return fmt::format("there is no action {} with a key", action);
        }
    }
    return "";
}

std::string NameCheck::fault_of(const Mention& mention, const Game* game) const {
    const std::string& name = mention.name;
    switch (mention.kind) {
    case Mention::Kind::sprite:
        return ""; // See check_sprites.
    case Mention::Kind::wall:
    case Mention::Kind::flat:
        return has_art(mention)
                   ? ""
                   : fmt::format("there is no {0} {1}, in the WADs or in doom/sketches/{0}s.toml",
                                 mention.kind == Mention::Kind::wall ? "wall" : "flat", name);
    case Mention::Kind::sound:
        return has_art(mention)
                   ? ""
                   : fmt::format(
                         "there is no sound {0}, as DS{0} in the WADs or in doom/sounds.toml",
                         name);
    case Mention::Kind::song:
        return has_art(mention)
                   ? ""
                   : fmt::format("there is no song {}, in the WADs or as doom/music/{}.mid", name,
                                 support::lower_case(name));
    case Mention::Kind::map: {
        const MapCatalog& maps = content_.map_catalog;
        return maps.has(maps.named_by(game != nullptr ? game->progress().source.level : "", name))
                   ? ""
                   : fmt::format("there is no map {}, in doom/maps or in the WADs", name);
    }
    case Mention::Kind::text:
        return fault_of_text(name);
    case Mention::Kind::thing: {
        const bool is_known =
            is_marker(mention.number) ||
            content_.rules.things.numbered(mention.number) != nullptr ||
            std::ranges::any_of(content_.weapons, [&](const WeaponPlugin& weapon) {
                return std::cmp_equal(weapon.slot.pickup, mention.number);
            });
        return is_known ? "" : fmt::format("no thing has the number {}", name);
    }
    default:
        return fault_of_special(game->level().world(), mention);
    }
}

} // namespace doom
