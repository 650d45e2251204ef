// What lies behind one plugin's agd_host, for the files that fill in its tables.
#pragma once

#include "base/text.hpp"
#include "engine/hosts.hpp"

#include <agdoom/ext/mods.h>
#include <agdoom/ext/saves.h>

#include <mutex>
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

    /// What find_asset has given, by label and checksum. A plugin may open such a path much later.
    std::map<std::string, OpenablePath> assets = {};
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

inline Hosts::Host& self(const agd_host* host) {
    return *static_cast<Hosts::Host*>(host->context);
}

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

const char* find_asset(const agd_host* host, const char* name) noexcept;

extern const agd_host_assets assets_table;
extern const agd_host_mods mods_table;
extern const agd_host_saves saves_table;

} // namespace agd
