#include "map/text_map.hpp"

#include "common/spelling.hpp"
#include "map/starts.hpp"
#include "map/text_grid.hpp"
#include "map/zone_reader.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace doom {
namespace {

using support::Record;

constexpr Record::Range heights{-32768, 32767};
constexpr Record::Range numbers{0, 65535};
constexpr Record::Range launch_speeds{0, 2000};
constexpr Record::Range degrees{-360, 360};
constexpr std::size_t most_events = 1000;
constexpr int secret_sector = 9;
constexpr int tripwire_precedence = 1;

/// Seconds, or a text such as "1:30".
int read_par(const Record& root) {
    constexpr Record::Range seconds{0, 86'400};
    if (!root.is_text("par")) {
        return root.integer("par", seconds, 0);
    }
    const std::string text = root.text("par");
    const auto parts = support::words_of(text, ":");
    const auto part = [&](std::size_t index) {
        return parts.size() == 2 ? support::to_integer(parts[index]).value_or(-1) : -1;
    };
    if (std::min(part(0), part(1)) < 0 || part(0) > seconds.most / 60 || part(1) >= 60) {
        root.fail("par", R"(must be seconds, or a time such as "1:30")");
    }
    return 60 * part(0) + part(1);
}

/// "1 2", "3-5" or a list.
unsigned read_skills(const Record& entry) {
    unsigned skills = entry.has("skills") ? 0 : Thing::all_skills;
    for (const std::string& word : entry.words("skills")) {
        const std::size_t dash = word.find('-');
        const int first = support::to_integer(word.substr(0, dash)).value_or(0);
        const int last = support::to_integer(word.substr(dash + 1)).value_or(0);
        if (first < 1 || last < first || last > std::bit_width(Thing::all_skills) * 1LL) {
            entry.fail("skills", R"(must be skills from 1 to 5, such as "1 2" or "3-5")");
        }
        skills |= (2U << (last - 1)) - (1U << (first - 1));
    }
    return skills;
}

unsigned read_line_flags(const Record& entry) {
    static const std::map<std::string, unsigned> known{{"monsters", Line::blocks_monsters},
                                                       {"sound", Line::blocks_sound},
                                                       {"all", Line::impassable}};
    unsigned flags = entry.flag("hidden") ? unsigned{Line::secret} : 0U;
    for (const std::string& word : entry.words("blocks")) {
        const auto found = known.find(support::lower_case(word));
        if (found == known.end()) {
            entry.fail("blocks", "must be any of: monsters sound all");
        }
        flags |= found->second;
    }
    return flags;
}

class TextMapReader {
public:
    TextMapReader(const support::Layer& file, const Vocabulary& vocabulary)
        : file_(file.file),
          root_(nullptr, std::span{&file, 1}, 0),
          vocabulary_(vocabulary),
          event_names_(root_.child("events").keys()) {}

    Map read(const std::string& usual_name) {
        root_.allow_only(
            "name title next secret_next pistol_start par music story sky tile_size ceiling_scale "
            "gravity jetpack gravity_switch refill zero_g fuel disabled wall grid tiles events");
        map_.name = support::upper_case(root_.text("name", usual_name));
        map_.sky = name(root_, "sky", Mention::Kind::wall, "DUSK");
        map_.is_text = true;
        map_.facts = read_map_facts(root_);
        map_.zone = read_zone(root_);
        map_.fuel =
            root_.has("fuel") ? std::optional{root_.number("fuel", {0, 10'000})} : std::nullopt;
        map_.offers_zero_g = root_.flag("zero_g", true);
        map_.disabled = root_.words("disabled");
        mention(map_.mentions, Mention::Kind::song,
                fmt::to_string(fmt::join(map_.facts.music, "|")), root_, "music");
        phrase(root_, "title");
        for (const char* key : {"next", "secret_next"}) {
            mention(map_.mentions, Mention::Kind::map, root_.text(key, ""), root_, key);
        }
        phrase(root_, "story");

        read_legend();
        read_events();
        build_from_grid(root_, legend_, map_);
        start_timers();
        map_.link();
        if (!find_start(map_)) {
            throw support::Failure{
                fmt::format("{}: map {} has no player start inside it", file_.name, map_.name)};
        }
        return std::move(map_);
    }

private:
    struct Special {
        int number = 0;
        int tag = 0;
        int precedence = 0;
    };

    /// The name of a picture or a sound.
    std::string name(const Record& entry, std::string_view key, Mention::Kind kind,
                     std::string_view fallback = "") {
        std::string text = support::upper_case(entry.text(key, fallback));
        mention(map_.mentions, kind, text, entry, key);
        return text;
    }

    /// Text for the player, or its key in the strings.
    std::string phrase(const Record& entry, std::string_view key) {
        std::string text = entry.text(key, "");
        mention(map_.mentions, Mention::Kind::text, text, entry, key);
        return text;
    }

    void read_legend() {
        const Record tiles = root_.child("tiles");
        usual_wall_ = name(root_, "wall", Mention::Kind::wall, "BRICK");
        legend_[' '] = {.solid = true, .wall = map_.walls.add(usual_wall_)};
        for (const bool things : {false, true}) { // things go last, since they refer to tiles
            for (const std::string& key : tiles.keys()) {
                const std::u32string glyphs = support::glyphs_of(key);
                if (glyphs.size() != 1) {
                    tiles.fail(key,
                               "must be a single character; the map's own keys go above [tiles]");
                }
                const Record entry = tiles.inheriting_child(key);
                if (entry.has("thing") == things) {
                    legend_[glyphs[0]] = things ? read_thing(entry) : read_tile(entry, glyphs[0]);
                }
            }
        }
    }

    Tile read_tile(const Record& entry, char32_t glyph) {
        entry.allow_only(
            "like solid wall upper_wall special target floor ceiling floor_flat ceiling_flat "
            "light type tag prompt prompt_until prompt_in weak secret hidden blocks gravity "
            "jetpack "
            "gravity_switch refill on_floor on_ceiling");
        if (entry.flag("secret") && entry.has("type")) {
            entry.fail("secret", "cannot go with a type; use on_floor for damage");
        }
        const std::array plates{read_plate(entry, "on_floor"), read_plate(entry, "on_ceiling")};
        const auto flat = [&](std::string_view key, int plate, std::string_view plain) {
            return map_.flats.add(name(entry, key, Mention::Kind::flat,
                                       plate != no_plate ? usual_flat(map_.plates[plate]) : plain));
        };
        const Special special = read_special(entry);
        if (entry.flag("solid") && special.precedence == tripwire_precedence) {
            entry.fail("special", "cannot be walked into on a solid tile; use S1 or G1");
        }
        const std::string wall = name(entry, "wall", Mention::Kind::wall, usual_wall_);
        return {
            .solid = entry.flag("solid"),
            .room = glyph,
            .sector = {.floor = entry.number("floor", heights, 0),
                       .ceiling = entry.flag("weak") ? entry.number("floor", heights, 0)
                                                     : entry.number("ceiling", heights, 128),
                       .floor_flat = flat("floor_flat", plates[0], "TILES"),
                       .ceiling_flat = flat("ceiling_flat", plates[1], "PANELS"),
                       .light = entry.integer("light", {0, 255}, 192),
                       .special =
                           entry.integer("type", numbers, entry.flag("secret") ? secret_sector : 0),
                       .tag = entry.integer("tag", numbers, 0),
                       .prompt = phrase(entry, "prompt"),
                       .prompt_until = read_event_name(entry, "prompt_until"),
                       .prompt_in = entry.has("prompt_in") ? std::optional{entry.choice<Gravity>(
                                                                 "prompt_in", gravity_names)}
                                                           : std::nullopt,
                       .weak = entry.flag("weak"),
                       .zone = read_zone(entry),
                       .plates = plates},
            .wall = map_.walls.add(wall),
            .upper_wall = map_.walls.add(name(entry, "upper_wall", Mention::Kind::wall, wall)),
            .flags = read_line_flags(entry),
            .special = special.number,
            .target = special.tag,
            .precedence = special.precedence,
        };
    }

    /// A plate shows what it does, unless its tile names a flat.
    static std::string_view usual_flat(const Plate& plate) {
        if (plate.launch > 0) {
            return "PAD";
        }
        return plate.damage > 0 ? "EMBERS" : "BUTTON";
    }

    int read_plate(const Record& tile, std::string_view key) {
        if (!tile.has(key)) {
            return no_plate;
        }
        const Record entry = tile.child(key);
        entry.allow_only("damage launch push angle special target");
        if (entry.has("push") && !entry.has("launch")) {
            entry.fail("push", "needs a launch, to lift what it pushes");
        }
        const Special special = read_special(entry);
        map_.plates.push_back({entry.integer("damage", {0, 10'000}, 0),
                               entry.number("launch", launch_speeds, 0),
                               entry.number("push", launch_speeds, 0),
                               entry.number("angle", degrees, 0), special.number, special.tag});
        return static_cast<int>(map_.plates.size()) - 1;
    }

    /// A number, or an effect or an event with its trigger: "door:DR+blue", "alarm:W1".
    Special read_special(const Record& entry) {
        Special special{.tag = entry.integer("target", numbers, 0)};
        std::string text;
        if (entry.is_text("special")) {
            text = entry.text("special");
            const std::size_t colon = std::min(text.find(':'), text.size());
            const int event = event_named(text.substr(0, colon));
            const std::string trigger = support::lower_case(text.substr(colon));
            special.number = vocabulary_.special(
                (event != no_event ? "event" : text.substr(0, colon)) + trigger);
            if (special.number == 0) {
                entry.fail("special", "must be an effect of specials.toml or an event of this map, "
                                      "with a trigger, as in \"door:DR\" or \"invert:W1\"");
            }
            set_off_.insert(event);
            special.tag = event != no_event ? event + 1 : special.tag;
            // A tripwire must not take the border that a door needs.
            special.precedence = trigger.starts_with(":w") ? tripwire_precedence : special.number;
        } else {
            special.number = entry.integer("special", numbers, 0);
            special.precedence = 2 * special.number;
            text = std::to_string(special.number);
        }
        if (special.number != 0) {
            map_.mentions.push_back({Mention::Kind::special, text, entry.source("special"),
                                     special.number, special.tag});
        }
        return special;
    }

    int read_thing_number(const Record& entry) {
        static const std::map<std::string, int> markers{{"start", Thing::player_start},
                                                        {"teleport_spot", Thing::teleport_spot}};
        if (!entry.is_text("thing")) {
            const int number = entry.integer("thing", numbers);
            map_.mentions.push_back(
                {Mention::Kind::thing, std::to_string(number), entry.source("thing"), number});
            return number;
        }
        const std::string text = entry.text("thing");
        const int number = markers.contains(text) ? markers.at(text) : vocabulary_.thing(text);
        if (number == 0) {
            entry.fail("thing",
                       fmt::format("is '{}', but must be start, teleport_spot, a weapon's "
                                   "id, or a name in doom/things{}",
                                   text, common::suggestion(text, vocabulary_.thing_names)));
        }
        return number;
    }

    Tile read_thing(const Record& entry) {
        entry.allow_only("like thing angle ambush on skills ceiling height group");
        const bool takes_ground = entry.text("on", "") == "around";
        const std::u32string base = support::glyphs_of(entry.text("on", "."));
        const auto ground = base.size() == 1 ? legend_.find(base[0]) : legend_.end();
        if (!takes_ground &&
            (ground == legend_.end() || ground->second.solid || ground->second.thing)) {
            entry.fail("on", R"(must name a tile that is open floor, or be "around")");
        }
        Tile tile = takes_ground ? Tile{.takes_ground = true} : ground->second;
        tile.thing = {
            .position = {},
            .angle = normal_angle(entry.number("angle", degrees, 0)),
            .type = read_thing_number(entry),
            .flags = entry.flag("ambush") ? unsigned{Thing::ambush} : 0U,
            .skills = read_skills(entry),
            .on_ceiling = entry.flag("ceiling"),
            .height = entry.number("height", {0, heights.most}, 0),
        };
        if (entry.has("group")) {
            tile.thing->group =
                groups_.emplace(entry.text("group"), groups_.size() + 1).first->second;
        }
        return tile;
    }

    [[nodiscard]] int event_named(const std::string& text) const {
        const auto found = std::ranges::find(event_names_, text);
        return found != event_names_.end() ? static_cast<int>(found - event_names_.begin())
                                           : no_event;
    }

    [[nodiscard]] int read_event_name(const Record& entry, std::string_view key) const {
        if (entry.has(key) && event_named(entry.text(key)) == no_event) {
            entry.fail(key, "must name an event");
        }
        return entry.has(key) ? event_named(entry.text(key)) : no_event;
    }

    void read_events() {
        if (event_names_.size() > most_events) {
            root_.fail("events", fmt::format("is over the limit of {}", most_events));
        }
        for (const Record& entry : root_.child("events").children()) {
            map_.events.push_back(read_event(entry));
        }
    }

    /// An event that repeats, and that nothing sets off, is a timer from the level's start.
    void start_timers() {
        for (int index = 0; index < std::ssize(map_.events); ++index) {
            MapEvent& event = map_.events[index];
            const bool is_idle = !event.at && event.killed == no_group && !set_off_.contains(index);
            if (is_idle && event.every > 0) {
                event.at = event.every;
            } else if (is_idle) {
                map_.flaws.push_back("nothing sets off the event " + event.name);
            }
        }
    }

    MapEvent read_event(const Record& entry) {
        entry.allow_only("at killed times delay every does target say sound spawns starts stops "
                         "health_left countdown damage checkpoint");
        const auto group = [&](std::string_view key) {
            if (entry.has(key) && !groups_.contains(entry.text(key))) {
                entry.fail(key, "must be the group of some thing under [tiles]");
            }
            return entry.has(key) ? groups_.at(entry.text(key)) : no_group;
        };

        constexpr Record::Range seconds{0, 86'400};
        MapEvent event{
            .name = entry.name(),
            .at = entry.has("at") ? std::optional{entry.number("at", seconds)} : std::nullopt,
            .killed = group("killed"),
            .health_left = entry.number("health_left", {0, 1}, 0),
            .times = entry.integer("times", {1, 1000}, 1),
            .delay = entry.number("delay", seconds, 0),
            .every = entry.number("every", seconds, 0),
            .tag = entry.integer("target", numbers, 0),
            .say = phrase(entry, "say"),
            .sound = name(entry, "sound", Mention::Kind::sound),
            .spawns = group("spawns"),
            .starts = read_event_name(entry, "starts"),
            .stops = read_event_name(entry, "stops"),
            .countdown = phrase(entry, "countdown"),
            .damage = entry.integer("damage", {0, 10'000}, 0),
            .checkpoint = entry.flag("checkpoint"),
        };
        set_off_.insert(event.starts);
        if (entry.has("does")) {
            event.special = vocabulary_.special(entry.text("does") + ":sr");
            if (event.special == 0) {
                entry.fail("does",
                           R"(must name an effect of specials.toml, such as "invert" or "open")");
            }
            map_.mentions.push_back({Mention::Kind::special, entry.text("does"),
                                     entry.source("does"), event.special, event.tag});
        }
        return event;
    }

    const support::TextFile& file_;
    Record root_;
    const Vocabulary& vocabulary_;
    std::vector<std::string> event_names_;
    std::set<int> set_off_; ///< the events that a tile or another event names
    std::string usual_wall_;
    std::map<std::string, int> groups_;
    Legend legend_;
    Map map_;
};

} // namespace

MapFacts read_map_facts(const Record& root) {
    // One text is one song, since a file's name may have spaces.
    std::vector<std::string> songs =
        root.is_text("music") ? std::vector{root.text("music")} : root.words("music");
    std::ranges::transform(songs, songs.begin(),
                           [](const std::string& song) { return support::upper_case(song); });
    return {
        .title = root.text("title", ""),
        .next = root.text("next", ""),
        .secret_next = root.text("secret_next", ""),
        .music = songs,
        .story = root.text("story", ""),
        .par_seconds = read_par(root),
        .pistol_start = root.flag("pistol_start"),
        .ceiling_scale = root.has("ceiling_scale")
                             ? std::optional{root.number("ceiling_scale", {1, 8})}
                             : std::nullopt,
    };
}

Map read_text_map(const support::Layer& file, const Vocabulary& vocabulary,
                  const std::string& usual_name) {
    return TextMapReader{file, vocabulary}.read(usual_name);
}

} // namespace doom
