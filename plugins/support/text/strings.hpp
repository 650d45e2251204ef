// Localization: a game's string table in the player's language.
#pragma once

#include <agdoom/host.h>

#include <map>
#include <string>
#include <string_view>

namespace support {

class Strings {
public:
    /// Reads every layer of the asset FOLDER/en.toml, then overrides it with the language that
    /// ui.language selects.
    Strings(const agd_host* host, const std::string& folder);

    /// Reads the files again if ui.language has changed. If that throws Failure, the texts stay as
    /// they were, and it is not tried again until the next change.
    void follow_setting();

    /// The text for "table.key", with `filling` in place of its "{}". A missing key gives itself.
    [[nodiscard]] std::string get(std::string_view key, std::string_view filling = "") const;

    [[nodiscard]] bool has(std::string_view key) const { return texts_.contains(key); }

private:
    const agd_host* host_;
    std::string folder_;
    std::string setting_; ///< ui.language, as it was last seen
    std::map<std::string, std::string, std::less<>> texts_;
};

} // namespace support
