// The sound backend that discards all audio.

#include "support/abi/plugin.hpp"

#include <agdoom/sound.h>

namespace {

struct Silence {
    const agd_host* host;
    std::uint32_t rate;
};

constexpr agd_sound sound{
    .size = sizeof(agd_sound),
    .priority = 0,
    .open = support::create<Silence>,
    .write = [](void*, const std::int16_t*, std::uint32_t) { return true; },
    .close = support::destroy<Silence>,
};

constexpr agd_descriptor descriptor =
    support::describe({"null", "Silence", AGD_SOUND_INTERFACE, &sound});

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
