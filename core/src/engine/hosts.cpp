#include "engine/hosts.hpp"

#include "base/text.hpp"
#include "build_info.hpp"
#include "engine/settings.hpp"
#include "saves/save_slot.hpp"

#include <agdoom/ext/audio.h>
#include <agdoom/ext/display.h>
#include <agdoom/ext/keys.h>
#include <agdoom/ext/plugins.h>
#include <agdoom/ext/saves.h>
#include <agdoom/ext/settings.h>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>

namespace agd {

struct Hosts::Host {
    agd_host table;
    const Plugin& plugin;
    Hosts& siblings;
    Setup& setup;
    Mixer& mixer;
    const Actions& actions;
    Preferences& preferences;
    std::string& next_mode;

    std::string asset = {};
    std::string keys = {};
    std::string others_failure = {};
    std::string saves_reply = {};
    std::string settings_reply = {};
    std::optional<PluginCall> marked_call = {};

    std::mutex mutex = {}; ///< guards the members below, which any thread may use
    /// Never freed, since one thread may still be reading a value when another changes it.
    std::set<std::string> option_texts = {};
    std::optional<Error> failure = {};
};

namespace {

Hosts::Host& self(const agd_host* host) {
    return *static_cast<Hosts::Host*>(host->context);
}

void log_message(const agd_host* host, std::uint32_t level, const char* message) noexcept {
    Log& log = self(host).setup.log();
    if (level == AGD_LOG_ERROR) {
        log.error(message);
    } else if (level == AGD_LOG_WARNING) {
        log.warn(message);
    } else {
        log.info(message);
    }
}

void fail(const agd_host* host, std::uint32_t fault, const char* message) noexcept {
    self(host).setup.log().info(fmt::format("{}: {}", self(host).plugin.id, message));
    const std::scoped_lock lock{self(host).mutex};
    self(host).failure.emplace(message,
                               fault == AGD_FAULT_USAGE ? Fault::usage : Fault::environment);
}

Value option(const agd_host* host, std::string_view name) {
    const bool in_full = name.find('.') != std::string_view::npos;
    const std::string key = in_full ? std::string{name} : option_key(self(host).plugin, name);
    return self(host).setup.value_of(key).value_or(false);
}

double option_number(const agd_host* host, const char* name) noexcept {
    const Value value = option(host, name);
    if (const auto* number = std::get_if<double>(&value)) {
        return *number;
    }
    const auto* flag = std::get_if<bool>(&value);
    return flag != nullptr && *flag ? 1 : 0;
}

const char* option_text(const agd_host* host, const char* name) noexcept {
    const Value value = option(host, name);
    const auto* text = std::get_if<std::string>(&value);
    const std::scoped_lock lock{self(host).mutex};
    return text != nullptr ? self(host).option_texts.insert(*text).first->c_str() : "";
}

const char* find_asset(const agd_host* host, const char* name) noexcept {
    const Paths& paths = self(host).setup.paths();
    for (const auto& folder : {paths.config, self(host).plugin.file.parent_path(), paths.assets}) {
        std::error_code ignored;
        if (!folder.empty() && std::filesystem::is_regular_file(folder / name, ignored)) {
            self(host).asset = folder / name;
            return self(host).asset.c_str();
        }
    }
    return nullptr;
}

constexpr agd_host_audio audio_table{
    .size = sizeof(agd_host_audio),
    .add_clip =
        [](const agd_host* host, const std::int16_t* samples, std::uint32_t count,
           std::uint32_t rate) noexcept {
            return self(host).mixer.add_clip({samples, count}, rate);
        },
    .play = [](const agd_host* host, std::uint32_t clip, std::uint64_t source, float left,
               float right) noexcept { return self(host).mixer.play(clip, source, left, right); },
    .move = [](const agd_host* host, std::uint32_t voice, float left,
               float right) noexcept { self(host).mixer.move(voice, left, right); },
    .play_music = [](const agd_host* host, const std::uint8_t* midi, std::uint32_t size,
                     bool loop) noexcept { self(host).mixer.music().request({midi, size}, loop); },
};

bool get_plugin(const agd_host* host, const char* interface_id, std::uint32_t index,
                const agd_descriptor** descriptor, const agd_host** its_host) noexcept {
    const auto plugins = self(host).setup.registry().with_interface(interface_id);
    if (index >= plugins.size()) {
        return false;
    }
    *descriptor = &plugins[index]->descriptor;
    *its_host = self(host).siblings.of(*plugins[index]);
    return true;
}

const char* why_failed(const agd_host* host, const agd_host* its_host) noexcept {
    self(host).others_failure = self(host).siblings.failure(self(its_host).plugin).what();
    return self(host).others_failure.c_str();
}

void mark_call(const agd_host* host, const agd_host* its_host) noexcept {
    self(host).marked_call.reset();
    if (its_host != nullptr) {
        self(host).marked_call.emplace(self(its_host).plugin.suspect);
    }
}

constexpr agd_host_plugins plugins_table{
    .size = sizeof(agd_host_plugins),
    .get = get_plugin,
    .why_failed = why_failed,
    .follow_with = [](const agd_host* host, const char* id) noexcept { self(host).next_mode = id; },
    .mark_call = mark_call,
};

const char* keys_bound_to(const agd_host* host, const char* action) noexcept {
    self(host).keys = fmt::to_string(fmt::join(self(host).actions.keys_of(action), " "));
    return self(host).keys.c_str();
}

constexpr agd_host_keys keys_table{
    .size = sizeof(agd_host_keys),
    .bound_to = keys_bound_to,
    .has_releases =
        [](const agd_host* host) noexcept { return self(host).siblings.keys.has_releases; },
    .drop_guesses =
        [](const agd_host* host) noexcept { self(host).siblings.keys.should_drop_guesses = true; },
};

constexpr agd_host_display display_table{
    .size = sizeof(agd_host_display),
    .block_rows = [](const agd_host* host) noexcept { return self(host).siblings.block_rows; },
};

/// Null if the call succeeds, and otherwise its message, kept in `reply`.
template <class Call>
const char* message_from(std::string& reply, const Call& call) noexcept {
    try {
        call();
        return nullptr;
    } catch (const std::exception& error) {
        reply = printable(error.what());
        return reply.c_str();
    }
}

SaveSlot slot_of(const agd_host* host, const char* game, std::uint32_t slot) {
    return {self(host).setup.paths().data, game, slot};
}

const char* save_path(const agd_host* host, const char* game, std::uint32_t slot) noexcept {
    self(host).saves_reply = printable(slot_of(host, game, slot).path().string());
    return self(host).saves_reply.c_str();
}

const char* read_save(const agd_host* host, const char* game, std::uint32_t slot,
                      const char** text) noexcept {
    std::string& reply = self(host).saves_reply;
    const char* message = message_from(reply, [&] { reply = slot_of(host, game, slot).read(); });
    *text = message == nullptr ? reply.c_str() : "";
    return message;
}

const char* read_part_of_save(const agd_host* host, const char* game, std::uint32_t slot,
                              std::int64_t offset, std::uint32_t length,
                              const char** text) noexcept {
    std::string& reply = self(host).saves_reply;
    const char* message =
        message_from(reply, [&] { reply = slot_of(host, game, slot).read_part(offset, length); });
    *text = message == nullptr ? reply.c_str() : "";
    return message;
}

void list_saves(const agd_host* host,
                void (*visit)(void*, const char*, std::uint32_t, std::int64_t),
                void* context) noexcept {
    for (const FilledSlot& slot : filled_slots(self(host).setup.paths().data)) {
        visit(context, slot.game.c_str(), slot.number, slot.written_at);
    }
}

const char* write_save(const agd_host* host, const char* game, std::uint32_t slot,
                       const char* text) noexcept {
    return message_from(self(host).saves_reply, [&] { slot_of(host, game, slot).write(text); });
}

const char* remove_save(const agd_host* host, const char* game, std::uint32_t slot) noexcept {
    return message_from(self(host).saves_reply, [&] { slot_of(host, game, slot).remove(); });
}

const char* set_save_aside(const agd_host* host, const char* game, std::uint32_t slot,
                           const char** path) noexcept {
    std::string& reply = self(host).saves_reply;
    const char* message = message_from(
        reply, [&] { reply = printable(slot_of(host, game, slot).set_aside().string()); });
    *path = message == nullptr ? reply.c_str() : "";
    return message;
}

constexpr agd_host_saves saves_table{
    .size = sizeof(agd_host_saves),
    .path = save_path,
    .written_at =
        [](const agd_host* host, const char* game, std::uint32_t slot) noexcept {
            return slot_of(host, game, slot).written_at();
        },
    .read = read_save,
    .write = write_save,
    .remove = remove_save,
    .set_aside = set_save_aside,
    .list = list_saves,
    .read_part = read_part_of_save,
};

/// Throws if the renderer cannot start. Saved in the config, it would make the next launch fail.
void try_out_renderer(const Hosts::Host& host, std::string_view id) {
    const Plugin* plugin = host.setup.registry().find(lower_case(id));
    if (plugin != nullptr && plugin->interface_id == AGD_RENDERER_INTERFACE) {
        create_renderer(*plugin, host.siblings);
    }
}

const char* set_setting(const agd_host* host, const char* key, const char* value) noexcept {
    return message_from(self(host).settings_reply, [&] {
        if (lower_case(key) == "video.renderer") {
            try_out_renderer(self(host), value);
        }
        self(host).preferences.set(key, value);
    });
}

const char* bind_key(const agd_host* host, const char* action, const char* key) noexcept {
    return message_from(self(host).settings_reply, [&] {
        self(host).preferences.bind(action, key != nullptr ? std::optional<std::string>{key}
                                                           : std::nullopt);
    });
}

constexpr agd_host_settings settings_table{
    .size = sizeof(agd_host_settings),
    .describe = [](const agd_host* host,
                   const char* key) noexcept { return self(host).preferences.describe(key); },
    .set = set_setting,
    .bind = bind_key,
};

const void* get_extension(const agd_host* /*host*/, const char* id) noexcept {
    using Extension = std::pair<std::string_view, const void*>;
    static constexpr std::array extensions{
        Extension{AGD_HOST_AUDIO, &audio_table},       Extension{AGD_HOST_PLUGINS, &plugins_table},
        Extension{AGD_HOST_KEYS, &keys_table},         Extension{AGD_HOST_SAVES, &saves_table},
        Extension{AGD_HOST_SETTINGS, &settings_table}, Extension{AGD_HOST_DISPLAY, &display_table},
    };
    const auto* found = std::ranges::find(extensions, std::string_view{id}, &Extension::first);
    return found != extensions.end() ? found->second : nullptr;
}

constexpr agd_host host_table{
    .size = sizeof(agd_host),
    .context = nullptr,
    .version = build_info::version,
    .log = log_message,
    .fail = fail,
    .option_number = option_number,
    .option_text = option_text,
    .find_asset = find_asset,
    .glyph_width = glyph_width,
    .get_extension = get_extension,
};

} // namespace

Hosts::Hosts(Setup& setup, Mixer& mixer, Actions& actions) : preferences_(setup, mixer, actions) {
    for (const Plugin& plugin : setup.registry().all()) {
        hosts_.push_back(std::make_unique<Host>(host_table, plugin, *this, setup, mixer, actions,
                                                preferences_, next_mode_));
        hosts_.back()->table.context = hosts_.back().get();
    }
}

Hosts::~Hosts() = default;

const agd_host* Hosts::of(const Plugin& plugin) const {
    for (const auto& host : hosts_) {
        if (&host->plugin == &plugin) {
            return &host->table;
        }
    }
    throw Error{fmt::format("the plugin {} is not in the registry", plugin.id)};
}

Error Hosts::failure(const Plugin& plugin) const {
    Host& host = self(of(plugin));
    const std::scoped_lock lock{host.mutex};
    return host.failure.value_or(Error{fmt::format("{}: the plugin {} failed and gave no reason",
                                                   plugin.file.string(), plugin.id)});
}

Instance create_renderer(const Plugin& renderer, const Hosts& hosts) {
    const auto& functions = renderer.functions<agd_renderer>();
    Instance instance{renderer, functions, hosts.of(renderer)};
    if (functions.create != nullptr && !instance.exists()) {
        throw hosts.failure(renderer);
    }
    return instance;
}

} // namespace agd
