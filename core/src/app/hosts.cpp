#include "app/hosts.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

namespace agd {

struct Hosts::Host {
    agd_host table;
    const Plugin& plugin;
    const Hosts& siblings;
    Setup& setup;
    Mixer& mixer;
    const Actions& actions;
    const Keyboard& keyboard;

    std::string asset = {};
    std::string keys = {};
    std::mutex failure_mutex = {};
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
    const std::scoped_lock lock{self(host).failure_mutex};
    self(host).failure.emplace(message,
                               fault == AGD_FAULT_USAGE ? Fault::usage : Fault::environment);
}

template <class Type>
const Type* option(const agd_host* host, std::string_view name) {
    const Config& config = self(host).setup.config();
    const Setting* setting =
        name.find('.') != std::string_view::npos
            ? config.find(name)
            : config.find(fmt::format("plugin.{}.{}", self(host).plugin.id, name));
    return setting != nullptr ? std::get_if<Type>(&setting->value) : nullptr;
}

double option_number(const agd_host* host, const char* name) noexcept {
    if (const auto* number = option<double>(host, name)) {
        return *number;
    }
    const auto* flag = option<bool>(host, name);
    return flag != nullptr && *flag ? 1 : 0;
}

const char* option_text(const agd_host* host, const char* name) noexcept {
    const auto* text = option<std::string>(host, name);
    return text != nullptr ? text->c_str() : "";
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
               float right) noexcept { self(host).mixer.play(clip, source, left, right); },
};

bool get_plugin(const agd_host* host, const char* interface_id, std::uint32_t index,
                const agd_descriptor** descriptor, const agd_host** its_host) noexcept {
    const auto plugins = self(host).setup.registry().with_interface(interface_id);
    if (index >= plugins.size()) {
        return false;
    }
    *descriptor = plugins[index]->descriptor;
    *its_host = self(host).siblings.of(*plugins[index]);
    return true;
}

constexpr agd_host_plugins plugins_table{.size = sizeof(agd_host_plugins), .get = get_plugin};

const char* keys_bound_to(const agd_host* host, const char* action) noexcept {
    self(host).keys = fmt::to_string(fmt::join(self(host).actions.keys_of(action), " "));
    return self(host).keys.c_str();
}

constexpr agd_host_keys keys_table{
    .size = sizeof(agd_host_keys),
    .bound_to = keys_bound_to,
    .has_releases =
        [](const agd_host* host) noexcept { return self(host).keyboard.has_releases(); },
};

const void* get_extension(const agd_host* /*host*/, const char* id) noexcept {
    const std::string_view name = id;
    if (name == AGD_HOST_AUDIO) {
        return &audio_table;
    }
    if (name == AGD_HOST_PLUGINS) {
        return &plugins_table;
    }
    return name == AGD_HOST_KEYS ? &keys_table : nullptr;
}

constexpr agd_host host_table{
    .size = sizeof(agd_host),
    .context = nullptr,
    .log = log_message,
    .fail = fail,
    .option_number = option_number,
    .option_text = option_text,
    .find_asset = find_asset,
    .glyph_width = glyph_width,
    .get_extension = get_extension,
};

} // namespace

Hosts::Hosts(Setup& setup, Mixer& mixer, const Actions& actions, const Keyboard& keyboard) {
    for (const Plugin& plugin : setup.registry().all()) {
        hosts_.push_back(
            std::make_unique<Host>(host_table, plugin, *this, setup, mixer, actions, keyboard));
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
    const std::scoped_lock lock{host.failure_mutex};
    return host.failure.value_or(Error{fmt::format("{}: the plugin {} failed and gave no reason",
                                                   plugin.file.string(), plugin.id)});
}

} // namespace agd
