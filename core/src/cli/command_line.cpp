#include "cli/command_line.hpp"

#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "build_info.hpp"
#include "mods/mod.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace agd {
namespace {

/// Flags that need more work before they go into Options.
struct RawFlags {
    std::string iwad;
    std::vector<std::string> files;
    std::vector<std::string> patches;
    std::vector<std::string> bare_files;
    std::vector<std::string> mods;
    std::string warp;
    std::string load;
    std::string skill;
    std::string complevel;
    bool no_monsters = false;
    bool fast = false;
    bool respawn = false;
    std::string seed;
    std::string size;
    bool check = false;
    bool list_plugins = false;
    bool list_mods = false;
    bool print_config = false;
    bool doctor = false;
    bool window = false;
};

/// Accepts vanilla Doom's flags: -iwad becomes --iwad, and "-warp 1 1" becomes "--warp E1M1".
void translate_vanilla_flags(std::vector<std::string>& arguments) {
    const auto habits = split(
        "-iwad -file -deh -warp -skill -complevel -nomonsters -fast -respawn -nosound -nomusic");
    const std::map<std::string, std::string> synonyms{
        {"-loadgame", "--load"}, {"-merge", "--file"},  {"-bex", "--deh"},
        {"-cl", "--complevel"},  {"--merge", "--file"}, {"--bex", "--deh"}};
    for (std::size_t i = 0; i < arguments.size() && arguments[i] != "--"; ++i) {
        if (std::ranges::find(habits, lower_case(arguments[i])) != habits.end()) {
            arguments[i] = '-' + lower_case(arguments[i]);
        }
        if (const auto synonym = synonyms.find(lower_case(arguments[i]));
            synonym != synonyms.end()) {
            arguments[i] = synonym->second;
        }
        if (arguments[i] == "--warp" && i + 2 < arguments.size() && parse_count(arguments[i + 1]) &&
            parse_count(arguments[i + 2])) {
            arguments[i + 1] = fmt::format("E{}M{}", arguments[i + 1], arguments[i + 2]);
            arguments.erase(arguments.begin() + static_cast<std::ptrdiff_t>(i + 2));
        }
    }
}

void declare_flags(CLI::App& app, CommandLine& options, RawFlags& raw) {
    std::string group;
    const auto value = [&](const char* name, auto& target, const char* type, const char* help) {
        return app.add_option(name, target, help)->type_name(type)->group(group);
    };
    const auto flag = [&](const char* name, bool& target, const char* help) {
        return app.add_flag(name, target, help)->group(group);
    };
    // Takes one value per use, through a callback. Given a vector to fill, newer releases of CLI11
    // would parse a value such as "[a]" as a list.
    const auto repeatable = [&](const char* name, std::vector<std::string>& list, const char* type,
                                const char* help) {
        const auto add = [&list](const std::string& text) { list.push_back(text); };
        app.add_option_function<std::string>(name, add, help)
            ->trigger_on_parse()
            ->type_name(type)
            ->group(group);
    };
    app.set_version_flag("--version", fmt::format("agdoom {}", build_info::version));
    app.add_option("wad", raw.bare_files, "An IWAD, an add-on's WAD, patch or ZIP, or a mod")
        ->type_name("");

    group = "Game";
    value("--mode", options.mode, "ID", "The game to play (default: doom)");
    value("--iwad", raw.iwad, "FILE", "The main WAD (default: the first one found)");
    value("--file", raw.files, "FILE", "Add-on WADs, patches and ZIPs, loaded in order");
    value("--deh", raw.patches, "FILE", "DeHackEd patches, applied in order");
    repeatable("--mod", raw.mods, "MOD", "Play with a mod: a folder, a ZIP, or see --list-mods");
    auto* warp =
        value("--warp", raw.warp, "MAP", "Start at E1M1, MAP01, training, or a text map's file");
    value("--load", raw.load, "SLOT", "Start from a saved game")->excludes(warp);
    value("--skill", raw.skill, "1-5", "Difficulty (default: 3)");
    flag("--nomonsters", raw.no_monsters, "Leave out the monsters");
    flag("--fast", raw.fast, "Monsters are as fast as on skill 5");
    flag("--respawn", raw.respawn, "Monsters come back, as on skill 5");
    value("--complevel", raw.complevel, "N", "The engine that an add-on was made for");
    flag("--nosound", options.no_sound, "Play in silence");
    flag("--nomusic", options.no_music, "Play without music");
    value("--seed", raw.seed, "N", "Random seed (default: a fresh one; 1 for a replay)");

    group = "Settings";
    auto* window =
        flag("--window", raw.window, "Play in a new window of the best terminal installed");
    value("--renderer", options.renderer, "ID", "The look; see --list-plugins");
    value("--config", options.config_file, "FILE", "Read this file as the config");
    repeatable("--set", options.overrides, "KEY=VALUE", "Override a config key");
    repeatable("--plugin-dir", options.plugin_folders, "DIR", "Also load plugins from here");

    group = "Replays";
    value("--script", options.script, "FILE", "Play the actions in a script, then quit");
    value("--record", options.record, "FILE", "Write what is played as a script");
    value("--trace", options.trace, "FILE", "Write the state as a line of JSON each tick");
    flag("--headless", options.headless, "Use no terminal, and run as fast as possible")
        ->excludes(window);
    value("--size", raw.size, "COLSxROWS", "Draw at this size (headless default: 100x40)");
    value("--screenshot", options.screenshot, "FILE", "Write the last frame as .txt or .ans");

    group = "Reports";
    auto* check = flag("--check", raw.check, "Load the config, plugins, mods and every map");
    flag("--json", options.json, "With --check: report as JSON")->needs(check);
    auto* list = flag("--list-plugins", raw.list_plugins, "List the plugins")->excludes(check);
    auto* mods = flag("--list-mods", raw.list_mods, "List the mods")->excludes(check, list);
    auto* print = flag("--print-config", raw.print_config, "Print a complete, commented config")
                      ->excludes(check, list, mods);
    auto* doctor = flag("--doctor", raw.doctor, "Say what the terminal can do, and what to change")
                       ->excludes(check, list, mods, print);
    value("--check-plugin", options.plugin_to_check, "FILE", "Test a plugin in a child process")
        ->check([](const std::string& file) { return file.empty() ? "give a file" : ""; })
        ->excludes(check, list, mods, print, doctor);
    app.footer("In the game, F1 shows the keys. The manual is agdoom(6).");
}

Size parse_size(const std::string& text) {
    const auto parts = split(lower_case(text), "x");
    const auto side = [&](std::size_t index, int least, int most) {
        const auto count = parts.size() == 2 ? parse_count(parts[index]) : std::nullopt;
        if (!count || std::cmp_less(*count, least) || std::cmp_greater(*count, most)) {
            throw Error{fmt::format("--size {}: give COLSxROWS, from {}x{} to {}x{}", text,
                                    smallest_screen.columns, smallest_screen.rows,
                                    largest_screen.columns, largest_screen.rows),
                        Fault::usage};
        }
        return static_cast<int>(*count);
    };
    return {side(0, smallest_screen.columns, largest_screen.columns),
            side(1, smallest_screen.rows, largest_screen.rows)};
}

/// Takes the mods out of the bare files. They stack as they were typed, with or without --mod.
void gather_mods(const CLI::App& app, RawFlags& raw, CommandLine& options) {
    const std::vector<std::string> bare_files = std::exchange(raw.bare_files, {});
    auto bare = bare_files.begin();
    auto flagged = raw.mods.begin();
    for (const CLI::Option* option : app.parse_order()) {
        if (option == app.get_option("--mod") && flagged != raw.mods.end()) {
            options.mods.push_back(*flagged++);
        } else if (option == app.get_option("wad") && bare != bare_files.end()) {
            (looks_like_mod(expand_home(*bare)) && !is_zip_of_other_files(expand_home(*bare))
                 ? options.mods
                 : raw.bare_files)
                .push_back(*bare);
            ++bare;
        }
    }
}

void gather_mode_arguments(const RawFlags& raw, CommandLine& options) {
    const auto pass = [&](const char* name, const std::string& value) {
        if (!value.empty()) {
            options.mode_arguments.emplace_back(name, expand_home(value));
        }
    };
    pass("iwad", raw.iwad);
    for (const std::string& file : raw.bare_files) {
        pass(bare_file_argument, file);
    }
    for (const std::string& file : raw.files) {
        pass("file", file);
    }
    for (const std::string& file : raw.patches) {
        pass("deh", file);
    }
    pass("complevel", raw.complevel);
    pass("warp", raw.warp);
    pass("load", raw.load);
    pass("skill", raw.skill);
    for (const auto& [name, is_set] : {std::pair{"nomonsters", raw.no_monsters},
                                       {"fast", raw.fast},
                                       {"respawn", raw.respawn},
                                       {"check", raw.check}}) {
        if (is_set) {
            options.mode_arguments.emplace_back(name, "");
        }
    }
    if (!options.script.empty() || !options.record.empty()) {
        options.mode_arguments.emplace_back(replay_argument, "");
    }
    if (options.headless) {
        options.mode_arguments.emplace_back(headless_argument, "");
    }
}

void finish(const RawFlags& raw, CommandLine& options) {
    gather_mode_arguments(raw, options);
    // A shell leaves the ~ in --script=~/run.txt alone.
    for (std::string* file : {&options.config_file, &options.script, &options.record,
                              &options.trace, &options.screenshot, &options.plugin_to_check}) {
        *file = expand_home(*file);
    }
    if (!raw.size.empty()) {
        options.size = parse_size(raw.size);
    }
    options.draws_seed =
        raw.seed.empty() && !options.headless && options.script.empty() && options.record.empty();
    if (!raw.seed.empty()) {
        const auto seed = parse_count(raw.seed);
        if (!seed) {
            throw Error{fmt::format("--seed {}: give a whole number, 0 or more", raw.seed),
                        Fault::usage};
        }
        options.seed = *seed;
    }
    const std::string picture = lower_case(options.screenshot);
    if (!picture.empty() && !picture.ends_with(".txt") && !picture.ends_with(".ans")) {
        throw Error{fmt::format("--screenshot {}: the name must end in .txt (plain) or .ans "
                                "(with colours)",
                                options.screenshot),
                    Fault::usage};
    }
    if (raw.check) {
        options.task = CommandLine::Task::check;
    } else if (!options.plugin_to_check.empty()) {
        options.task = CommandLine::Task::check_plugin;
    } else if (raw.list_plugins) {
        options.task = CommandLine::Task::list_plugins;
    } else if (raw.list_mods) {
        options.task = CommandLine::Task::list_mods;
    } else if (raw.print_config) {
        options.task = CommandLine::Task::print_config;
    } else if (raw.doctor) {
        options.task = CommandLine::Task::doctor;
    } else if (raw.window) {
        options.task = CommandLine::Task::play_in_window;
    }
}

} // namespace

CommandLine parse_command_line(std::vector<std::string> arguments) {
    CommandLine options;
    RawFlags raw;
    CLI::App app{"DooM for AntigravitY: Doom in a terminal, with a jetpack.", "agdoom"};
    app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    declare_flags(app, options, raw);
    for (const char* repeatable : {"wad", "--file", "--deh"}) {
        app.get_option(repeatable)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }

    translate_vanilla_flags(arguments);
    std::ranges::reverse(arguments); // as CLI11 wants them
    try {
        app.parse(arguments);
        gather_mods(app, raw, options);
        finish(raw, options);
    } catch (const CLI::CallForVersion& version) {
        options.task = CommandLine::Task::print_text;
        options.text = std::string{version.what()} + '\n';
    } catch (const CLI::CallForHelp&) {
        options.task = CommandLine::Task::print_text;
        options.text = app.help();
    } catch (const CLI::ParseError& error) {
        throw Error{fmt::format("{}; see agdoom --help", error.what()), Fault::usage};
    }
    return options;
}

} // namespace agd
