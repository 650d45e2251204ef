#include "engine/hosts.hpp"

#include "base/text.hpp"
#include "build_info.hpp"
#include "engine/host.hpp"
#include "engine/settings.hpp"

#include <agdoom/ext/audio.h>
#include <agdoom/ext/display.h>
#include <agdoom/ext/keys.h>
#include <agdoom/ext/plugins.h>
#include <agdoom/ext/settings.h>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <bit>
#include <set>

namespace agd {

namespace {

void log_message(const agd_host* host, std::uint32_t level, const char* message) noexcept {
    Log& log = self(host).setup.log();
    if (level == AGD_LOG_ERROR) {
        log.error(message);
    } else if (level == AGD_LOG_NOTICE) {
        log.notify(message);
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
    .play_recording =
        [](const agd_host* host, const std::uint8_t* file, std::uint32_t size, bool loop) noexcept {
            self(host).mixer.music().request({file, size}, loop, true);
        },
};

bool get_plugin(const agd_host* host, const char* interface_id, std::uint32_t index,
                const agd_descriptor** descriptor, const agd_host** its_host) noexcept {
    const auto plugins = self(host).setup.mods().plugins_on(interface_id);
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
    .follow_with = [](const agd_host* host,
                      const char* id) noexcept { self(host).siblings.sequel = Sequel{id}; },
    .mark_call = mark_call,
    .restart_with =
        [](const agd_host* host, const agd_argument* arguments, std::uint32_t count) noexcept {
            auto& copies = self(host)
                               .siblings.sequel.emplace(Sequel{self(host).plugin.id})
                               .arguments.emplace();
            for (const agd_argument& argument : std::span{arguments, count}) {
                copies.emplace_back(argument.name, argument.value);
            }
        },
};

const char* keys_bound_to(const agd_host* host, const char* action) noexcept {
    self(host).keys = fmt::to_string(fmt::join(self(host).actions.keys_of(action), " "));
    return self(host).keys.c_str();
}

std::int32_t action_index(const agd_host* host, const char* action) noexcept {
    const ActionSet bit = self(host).actions.named(action);
    return bit != 0 ? std::countr_zero(bit) : -1;
}

constexpr agd_host_keys keys_table{
    .size = sizeof(agd_host_keys),
    .bound_to = keys_bound_to,
    .has_releases =
        [](const agd_host* host) noexcept { return self(host).siblings.keys.has_releases; },
    .drop_guesses =
        [](const agd_host* host) noexcept { self(host).siblings.keys.should_drop_guesses = true; },
    .action_index = action_index,
};

constexpr agd_host_display display_table{
    .size = sizeof(agd_host_display),
    .block_rows = [](const agd_host* host) noexcept { return self(host).siblings.block_rows; },
};

/// Throws if the renderer cannot start. Saved in the config, it would make the next launch fail.
void try_out_renderer(const Hosts::Host& host, std::string_view id) {
    const Plugin* plugin = host.setup.registry().find(lower_case(id));
    if (plugin != nullptr && plugin->interface_id == AGD_RENDERER_INTERFACE) {
        create_instance<agd_renderer>(*plugin, host.siblings);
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
        Extension{AGD_HOST_ASSETS, &assets_table},     Extension{AGD_HOST_MODS, &mods_table},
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
        hosts_.push_back(
            std::make_unique<Host>(host_table, plugin, *this, setup, mixer, actions, preferences_));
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

bool Hosts::has_given_reason(const Plugin& plugin) const {
    Host& host = self(of(plugin));
    const std::scoped_lock lock{host.mutex};
    return host.failure.has_value();
}

Error Hosts::failure(const Plugin& plugin) const {
    Host& host = self(of(plugin));
    const std::scoped_lock lock{host.mutex};
    return host.failure.value_or(Error{fmt::format("{}: the plugin {} failed and gave no reason",
                                                   plugin.file.string(), plugin.id)});
}

} // namespace agd
