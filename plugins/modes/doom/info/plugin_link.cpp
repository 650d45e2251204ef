#include "info/plugin_link.hpp"

#include "support/abi/plugin.hpp"

#include <fmt/format.h>

namespace doom {

PluginLink::PluginLink(const agd_host* mode, const agd_descriptor& plugin, const agd_host* its_host,
                       std::string_view its_kind)
    : id(plugin.id),
      name(plugin.name),
      kind(its_kind),
      host(its_host),
      mode_host(mode),
      plugins(&support::extension<agd_host_plugins>(mode, AGD_HOST_PLUGINS)),
      state(static_cast<const agd_state*>(
          plugin.get_extension != nullptr ? plugin.get_extension(AGD_STATE) : nullptr)) {
    if (state != nullptr &&
        (state->size < sizeof(agd_state) || state->save == nullptr || state->load == nullptr)) {
        throw support::Failure{"its table for " AGD_STATE " is short, or has a null function"};
    }
}

void PluginLink::warn(std::string_view what) const {
    host->log(host, AGD_LOG_WARNING, fmt::format("the {} {} {}", kind, id, what).c_str());
}

PluginInstance::PluginInstance(const PluginLink& plugin, void* (*create)(const agd_host*),
                               void (*destroy)(void*))
    : self_(create != nullptr ? plugin.call(create, plugin.host) : nullptr,
            Destroy{&plugin, destroy}) {
    if (create != nullptr && !self_) {
        throw support::Failure{plugin.plugins->why_failed(plugin.mode_host, plugin.host)};
    }
}

PluginState PluginInstance::save() const {
    const agd_state* state = plugin().state;
    if (state == nullptr) {
        return {plugin().id};
    }
    const char* text = call(state->save);
    if (text == nullptr) {
        throw support::Failure{
            fmt::format("the {} {} cannot be saved", plugin().kind, plugin().id)};
    }
    return {plugin().id, state->version, text};
}

void PluginInstance::load(const PluginState& saved) const {
    const agd_state* state = plugin().state;
    if (!saved.text || state == nullptr) {
        return;
    }
    if (saved.version > state->version) {
        throw support::Failure{
            fmt::format("the save needs a newer version of the plugin '{}'", saved.id)};
    }
    if (!call(state->load, saved.version, saved.text->c_str())) {
        throw support::Failure{
            fmt::format("the save is damaged: the plugin '{}' refuses its part", saved.id)};
    }
}

} // namespace doom
