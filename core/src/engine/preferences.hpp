// Changes that the player makes in a menu: applied to the running game, then written to the config.
#pragma once

#include "audio/mixer.hpp"
#include "engine/setup.hpp"
#include "input/actions.hpp"

#include <agdoom/ext/settings.h>

#include <optional>

namespace agd {

/// The contract is that of agd_host_settings. A failure throws Error.
class Preferences {
public:
    Preferences(Setup& setup, Mixer& mixer, Actions& actions)
        : setup_(setup), mixer_(mixer), actions_(actions) {}

    const agd_option* describe(std::string_view key);
    void set(std::string_view key, const std::string& typed);
    void bind(std::string_view action, const std::optional<std::string>& key);

private:
    struct Description {
        agd_option option{};
        std::string help;
        std::string default_value;
        std::string choices;
    };

    [[nodiscard]] std::vector<const Setting*> other_bindings(const Setting& binding) const;
    void write_binding(const Setting& binding, bool is_reset) const;

    Setup& setup_;
    Mixer& mixer_;
    Actions& actions_;
    std::map<std::string, Description> descriptions_;
};

} // namespace agd
