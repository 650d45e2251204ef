// The game's text, and the names of things, in the player's language.
#pragma once

#include "rules/run.hpp"
#include "support/text/strings.hpp"

#include <fmt/format.h>

namespace colosseum {

class Localization {
public:
    explicit Localization(const agd_host* host);

    void follow_setting() { strings_.follow_setting(); }

    /// The text for "table.key". {0}, {1} and so on are replaced by the arguments, and an action's
    /// name in braces by the key bound to it.
    template <class... Fillings>
    [[nodiscard]] std::string operator()(std::string_view key, const Fillings&... fillings) const {
        return fill(key, {fmt::to_string(fillings)...});
    }

    /// The text for one of an enum's values, from the table.
    template <class Enum>
    [[nodiscard]] std::string of(std::string_view table, Enum value) const {
        return (*this)(fmt::format("{}.{}", table, name_of(value)));
    }

    [[nodiscard]] const std::string& name(const Name& name) const;
    [[nodiscard]] std::string name(const Item& item) const;
    [[nodiscard]] std::string name(const Enemy& enemy) const;

    [[nodiscard]] std::string names_of(const Talents& talents) const;

    /// The name of its pattern.
    [[nodiscard]] std::string style_of(const Enemy& enemy) const;

    /// "" for none.
    [[nodiscard]] std::string seed(std::optional<std::uint64_t> seed, bool is_daily) const;

    /// The first key that is bound to an action, as it is written on the keyboard.
    [[nodiscard]] std::string key_for(const std::string& action) const;

    [[nodiscard]] std::string describe(Status status, const Affliction& affliction) const;
    [[nodiscard]] std::string describe(const Ascension& level) const;

    [[nodiscard]] const support::Strings& strings() const { return strings_; }

private:
    [[nodiscard]] std::string fill(std::string_view key,
                                   std::initializer_list<std::string> fillings) const;

    const agd_host* host_;
    support::Strings strings_;
};

} // namespace colosseum
