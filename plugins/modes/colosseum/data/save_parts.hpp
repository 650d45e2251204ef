// What the files that read and write the saves share.
#pragma once

#include "data/json_object.hpp"
#include "data/saves.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace colosseum {

using Written = nlohmann::ordered_json;

/// The start of a save of that kind.
Written heading(std::string_view kind);

/// Checks its kind and its version.
JsonObject open_save(const support::TextFile& file, std::string_view kind);

/// Seeds are saved as text, since not every reader of JSON holds 64 bits.
std::uint64_t read_digits(const JsonObject& entry, std::string_view key, int base);

Written write_fight(const BattleState& fight);
BattleState read_fight(const JsonObject& entry, const Content& content);

/// The kind whose id is `id`, which `key` gave.
template <class Kind>
const Kind* look_up(const JsonObject& entry, std::string_view key, const std::string& id,
                    const std::vector<Kind>& kinds) {
    const Kind* found = find_by_id(kinds, id);
    if (found == nullptr) {
        entry.fail(fmt::format("the game has no {} '{}'", key, id));
    }
    return found;
}

template <class Kind>
const Kind* look_up(const JsonObject& entry, std::string_view key, const std::vector<Kind>& kinds) {
    return look_up(entry, key, entry.text(key), kinds);
}

} // namespace colosseum
