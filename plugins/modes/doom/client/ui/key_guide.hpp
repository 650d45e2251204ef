// The names of the player's key bindings, for help text and prompts.
#pragma once

#include <agdoom/ext/keys.h>

#include <string>
#include <string_view>

namespace doom {

class KeyGuide {
public:
    explicit KeyGuide(const agd_host* host);

    /// The keys bound to an action, for display: "F Ctrl"; or "-" if there is none.
    [[nodiscard]] std::string all_for(std::string_view action,
                                      std::string_view between = " ") const;
    [[nodiscard]] std::string first_for(std::string_view action) const;

    /// The text, with each "{fire}" replaced by that action's first key.
    [[nodiscard]] std::string filled_in(std::string_view text) const;

    [[nodiscard]] bool has_releases() const { return keys_.has_releases(host_); }

private:
    const agd_host* host_;
    const agd_host_keys& keys_;
};

} // namespace doom
