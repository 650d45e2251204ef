// The targets for what people type: the colour map, scripts, the config, and keys themselves.

#include "base/error.hpp"
#include "config/editor.hpp"
#include "fuzz/stage.hpp"
#include "fuzz/targets.hpp"
#include "harness/zip_builder.hpp"
#include "input/keyboard.hpp"
#include "input/script.hpp"
#include "mods/mod.hpp"
#include "support/render/color_map.hpp"
#include "terminal/input_decoder.hpp"

namespace fuzz {
namespace {

bool use_csv(std::string_view input) {
    std::vector<std::string> complaints;
    const support::ColorMap colors{{"color_map.csv", std::string{input}}, complaints};
    std::array<agd_cell, 2> cells{{{'#', 0x808080, 0}, {U'█', 0xFFFFFF, 0}}};
    colors.recolor({cells.data(), 2, 1});
    return colors.find('#').has_value();
}

Seeds csv_seeds() {
    return {"tile_char,ansi_code,description\n#,196,\"a \"\"wall\"\",\nof brick\"\n█, 31 ,\n",
            "ansi_code;tile_char\n\\033[38;5;9m;x\n7;#\n", "#\t12\n\",\"\t#ff8000\n"};
}

bool use_script(std::string_view input) {
    constexpr int most_ticks = 100;
    for (const bool with_commands : {true, false}) {
        agd::Script script{input, "script", stage().actions(), with_commands};
        for (int tick = 0; tick < most_ticks && !script.finished(); ++tick) {
            script.next();
        }
    }
    return true;
}

Seeds script_seeds() {
    return {"# A walk.\n35 forward run\r\n\n1 fire # once\n70\n2 turn_left? weapon3\n"};
}

/// The first byte says how many bytes come in one read, and how long after the last.
bool use_keys(std::string_view input) {
    if (input.empty()) {
        return false;
    }
    const auto first = static_cast<std::uint8_t>(input.front());
    const std::size_t read_size = 1 + first % 16;
    const std::chrono::milliseconds pause{first / 16 * 20};
    agd::InputDecoder decoder{"xterm-256color"};
    agd::Keyboard keyboard{stage().actions()};
    agd::Clock::time_point now{std::chrono::hours{1}};
    agd::ActionSet held = 0;
    for (std::size_t at = 1; at < input.size(); at += read_size) {
        std::vector<agd::KeyEvent> events = decoder.feed(input.substr(at, read_size), now += pause);
        if (decoder.is_waiting() && first >= 0xC0) {
            std::ranges::copy(decoder.time_out(), std::back_inserter(events));
        }
        for (const agd::KeyEvent& event : events) {
            keyboard.handle(event, now);
        }
        held |= keyboard.sample(now).held;
    }
    return held != 0;
}

Seeds keys_seeds() {
    return {"\x31ww\x1b[A\x1bOP\x1b[1;5C\x1b[17~\x1b"
            "a\xE3\x85\x88\x7F\x1b",
            "\x27\x1b[?11u\x1b[119;1:1u\x1b[119:87:119;2:2u\x1b[57441;2u\x1b[1;1:3A\x1b[O\x1b[I",
            "\x2F\x1b[87;17;119;1;0;1_\x1b[87;17;119;0;0;1_\x1b[27;5;102~",
            "\xF3w\x1b[200~pasted\x1b[201~\x1b[12;40R\x1b[?62;4c\x1b[?2026;2$y\x1b[6;16;8t"
            "\x1bP>|kitty(1)\x1b\\\x1b]11;rgb:0/0/0\x07"};
}

bool use_config(std::string_view input) {
    agd::Config config = stage().plugin_host().setup().config();
    agd::Log log;
    const std::vector<agd::Assignment> assignments = agd::parse_config(input, "config.toml");
    for (const char* key : {"video.gamma", "plugin.doom.ceiling_scale"}) {
        try {
            std::ignore = agd::with_value(input, key, 1.5, "config.toml");
        } catch (const agd::Error& refusal) {
            log.warn(refusal.what()); // It may decline to edit a config that can still be used.
        }
    }
    config.apply(assignments);
    config.report_unknown(assignments, log);
    std::ignore = agd::bind_actions(stage().plugin_host().plugin("doom"), config);
    return true;
}

Seeds config_seeds() {
    return {"\xEF\xBB\xBF# Mine.\r\n[Video]\r\nrenderer = \"BLOCK\" # for now\r\ncolors = 256\r\n"
            "gama = 1.2\r\n[keys]\r\nfire = [\r\n  'ctrl', \"F\",\r\n]\r\nuse = 'e'\r\n",
            "video = { gamma = 2, flashes = false }\nplugin.\"doom\".ceiling_scale = 1e0\n"
            "[plugins]\npath = ['''~/a''', \"\"\"b\\u00e9\"\"\"]\n"};
}

bool use_mod(std::string_view input) {
    const agd::Mod mod = agd::read_mod(stage().plugin_host().folder().write("mod.zip", input));
    return mod.problem.empty() && !mod.files->checksum().empty();
}

Seeds mod_seeds() {
    return {
        harness::zip_of({{"moon/", ""},
                         {"moon/MOD.toml", "name = 'Moon'\nversion = 1.5\nplugins = ['grapple']"},
                         {"moon\\doom\\tuning.toml", "movement.gravity = 52"}})};
}

/// A table that is laid over the game's own, of each kind in turn.
bool use_table(std::string_view input) {
    const harness::PluginHost& bench = stage().plugin_host();
    bool is_used = false;
    for (const char* name : {"doom/things/mine.toml", "doom/specials.toml", "doom/tuning.toml"}) {
        const std::string path = bench.folder().write(name, input);
        is_used =
            harness::error_from([&] { const doom::Rules rules{bench.host()}; }).empty() || is_used;
        std::filesystem::remove(path);
    }
    return is_used;
}

Seeds table_seeds() {
    return {"[monster.wasp]\nlike = 'imp'\nnumber = 3004\nmelee = false\n[monster.imp]\nranged.fan "
            "= '0,5'\n[pickup]\nclip.gives.fuel = 5",
            "[effects.lift]\nspeed = 9\n[effects.mine]\nlike = 'flip'\njetpack = false\nlines = "
            "'1:W1'"};
}

} // namespace

std::vector<Target> text_targets() {
    return {{"csv", use_csv, csv_seeds},    {"script", use_script, script_seeds},
            {"keys", use_keys, keys_seeds}, {"config", use_config, config_seeds},
            {"mod", use_mod, mod_seeds},    {"table", use_table, table_seeds}};
}

} // namespace fuzz
