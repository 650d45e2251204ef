// The names that an author's files use, kept so that --check can say where a missing one is.
#pragma once

#include "support/text/record.hpp"

#include <cstdint>

namespace doom {

struct Mention {
    enum class Kind : std::uint8_t { sprite, wall, flat, sound, song, map, text, thing, special };

    Kind kind;
    std::string name;
    support::Record::Source source;
    int number = 0; ///< of a thing or a special
    int tag = 0;    ///< a special's target
};

using Mentions = std::vector<Mention>;

/// Notes a name that the key gives, unless it is empty or the game's own files give it.
inline void mention(Mentions& mentions, Mention::Kind kind, const std::string& name,
                    const support::Record& entry, std::string_view key) {
    if (const auto source = entry.source(key);
        !name.empty() && entry.has(key) && source.origin != AGD_ASSET_STOCK) {
        mentions.push_back({kind, name, source});
    }
}

} // namespace doom
