// All the settings: declared by the core and the plugins, then given the player's values.
#pragma once

#include "base/log.hpp"
#include "config/assignments.hpp"

#include <span>

namespace agd {

class Config {
public:
    /// A key that is already declared stays as it is.
    void declare(Setting setting);

    /// Removes every setting whose key starts with the prefix.
    void forget(std::string_view prefix);

    /// Applies the assignments to declared keys, in order. Throws Error for a wrong value.
    void apply(std::span<const Assignment> assignments);

    /// Sets a declared key to a value that the player chose. Throws Error for an invalid one.
    const Setting& change(std::string_view key, const Value& typed);

    /// Copies the value of `setting` to the declared key of that name, and returns the old setting.
    Setting exchange(const Setting& setting);

    /// Every setting goes back to its default.
    void reset();

    /// An unknown key is an Error on the command line. In the file it is only a warning, since it
    /// may belong to a plugin that is not loaded.
    void report_unknown(std::span<const Assignment> assignments, Log& log) const;

    [[nodiscard]] const std::vector<Setting>& all() const { return settings_; }
    [[nodiscard]] const Setting* find(std::string_view key) const;

    // These are for keys that the caller knows to be declared, with that type.
    [[nodiscard]] bool flag(std::string_view key) const;
    [[nodiscard]] double number(std::string_view key) const;
    [[nodiscard]] const std::string& text(std::string_view key) const;
    [[nodiscard]] const TextList& list(std::string_view key) const;

    /// A complete, commented config file with the present values.
    [[nodiscard]] std::string print() const;

private:
    [[nodiscard]] const Value& value(std::string_view key) const;

    std::vector<Setting> settings_;
};

} // namespace agd
