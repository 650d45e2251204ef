// The size of each ABI struct in its first release, which is the least that the core ever accepts.
#pragma once

#include <agdoom/ext/image.h>
#include <agdoom/ext/state.h>
#include <agdoom/mode.h>
#include <agdoom/music.h>
#include <agdoom/renderer.h>
#include <agdoom/sound.h>
#include <agdoom/weapon.h>

#include <algorithm>
#include <cstring>
#include <functional>

namespace agd {

template <class Struct>
extern const std::size_t first_size;

#define AGD_FIRST_ENDED_WITH(Struct, field)                                                        \
    template <>                                                                                    \
    inline constexpr std::size_t first_size<Struct> =                                              \
        std::plus{}(offsetof(Struct, field), sizeof(decltype(Struct::field)))

AGD_FIRST_ENDED_WITH(agd_entry, descriptors);
AGD_FIRST_ENDED_WITH(agd_descriptor, get_extension);
AGD_FIRST_ENDED_WITH(agd_option, choices);
AGD_FIRST_ENDED_WITH(agd_action, opposite);
AGD_FIRST_ENDED_WITH(agd_mode_trace, describe);
AGD_FIRST_ENDED_WITH(agd_mode_check, report);
AGD_FIRST_ENDED_WITH(agd_renderer_image, render);
AGD_FIRST_ENDED_WITH(agd_state, load);
AGD_FIRST_ENDED_WITH(agd_hit, point);
AGD_FIRST_ENDED_WITH(agd_body, mass);
AGD_FIRST_ENDED_WITH(agd_missile, up);

#undef AGD_FIRST_ENDED_WITH

template <class Struct>
bool has_minimum_size(const Struct* theirs) {
    return theirs != nullptr && theirs->size >= first_size<Struct>;
}

/// Copies a plugin's struct into the core's version of it, with 0 in any field added since.
template <class Struct>
Struct zero_padded(const Struct& theirs) {
    Struct ours{};
    std::memcpy(&ours, &theirs, std::min<std::size_t>(theirs.size, sizeof ours));
    ours.size = sizeof ours;
    return ours;
}

} // namespace agd
