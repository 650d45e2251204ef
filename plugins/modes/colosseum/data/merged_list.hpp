// The lists in a JSON asset, merged by id over the game's own file, the player's and the mods'.
#pragma once

#include "data/json_object.hpp"

namespace colosseum {

/// Every function throws Failure, naming the file and the entry.
class MergedFile {
public:
    /// `lists` are the keys that the file may have, separated by spaces.
    MergedFile(const agd_host* host, const std::string& asset, std::string_view lists);

    /// An entry with a new id is added at the end. One with a known id changes the keys that it
    /// has or, with "removed": true, takes that entry out. In a player's copy of the whole list,
    /// it replaces that entry.
    [[nodiscard]] std::vector<JsonObject> list(std::string_view key) const;

    /// Blames the top file.
    [[noreturn]] void fail(std::string_view complaint) const { files_.back().fail(complaint); }

private:
    const agd_host* host_;
    std::vector<support::Layer> layers_;
    std::vector<JsonObject> files_;
};

} // namespace colosseum
