// The host's tables for data files and for mods.
#include "engine/host.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace agd {
namespace {

/// What goes wrong in the call is logged as an error, since these functions cannot report one.
template <class Call>
void logging_errors(const agd_host* host, const Call& call) noexcept {
    if (std::string reply; message_from(reply, call) != nullptr) {
        self(host).setup.log().error(reply);
    }
}

void each_asset(const agd_host* host, const char* pattern, void (*visit)(void*, const agd_asset*),
                void* context) noexcept {
    Setup& setup = self(host).setup;
    logging_errors(host, [&] {
        for (const Asset& asset : setup.assets().matching(
                 pattern, self(host).plugin.file.parent_path(), setup.mods().in_play())) {
            const OpenablePath file = asset.open();
            const agd_asset told{
                sizeof told,         asset.origin,
                asset.name.c_str(),  file.path.c_str(),
                asset.label.c_str(), asset.mod != nullptr ? asset.mod->id.c_str() : ""};
            visit(context, &told);
        }
    });
}

void each_mod(const agd_host* host, bool all, void (*visit)(void*, const agd_mod*),
              void* context) noexcept {
    const ModStack& mods = self(host).setup.mods();
    logging_errors(host, [&] {
        for (const Mod& mod : all ? mods.all() : mods.in_play()) {
            const std::string folders = fmt::to_string(fmt::join(mod.folders(), " "));
            const std::string needs = fmt::to_string(fmt::join(mod.needs, " "));
            const std::string own_plugins = fmt::to_string(fmt::join(mods.own_plugins(mod), " "));
            const agd_mod told{
                .size = sizeof told,
                .id = mod.id.c_str(),
                .name = mod.name.c_str(),
                .description = mod.description.c_str(),
                .version = mod.version.c_str(),
                .start = mod.start.c_str(),
                .folders = folders.c_str(),
                .checksum = mod.checksum.c_str(),
                .problem = mod.problem.c_str(),
                .needs = needs.c_str(),
                .own_plugins = own_plugins.c_str(),
                .is_in_play = !mod.checksum.empty(),
                .is_episode = mod.is_episode,
            };
            visit(context, &told);
        }
    });
}

void choose_mods(const agd_host* host, const char* const* ids, std::uint32_t count) noexcept {
    self(host).siblings.sequel = {self(host).plugin.id,
                                  self(host).setup.mods().choice_of({ids, ids + count})};
}

} // namespace

const char* find_asset(const agd_host* host, const char* name) noexcept {
    Setup& setup = self(host).setup;
    const char* path = nullptr;
    logging_errors(host, [&] {
        if (const auto asset = setup.assets().top(name, self(host).plugin.file.parent_path(),
                                                  setup.mods().in_play())) {
            OpenablePath& file =
                self(host)
                    .assets[asset->label + (asset->mod != nullptr ? asset->mod->checksum : "")];
            file = file.path.empty() ? asset->open() : file;
            path = file.path.c_str();
        }
    });
    return path;
}

constexpr agd_host_assets assets_table{.size = sizeof(agd_host_assets), .each = each_asset};

constexpr agd_host_mods mods_table{
    .size = sizeof(agd_host_mods),
    .each = each_mod,
    .choose = choose_mods,

};

} // namespace agd
