// One config key: its type and range, and how a value as typed becomes a valid one.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace agd {

using TextList = std::vector<std::string>;
using Value = std::variant<bool, double, std::string, TextList>;

struct Setting {
    enum class Type : std::uint8_t { flag, integer, number, text, path, choice, list, keys };

    std::string key; ///< in full: "video.renderer"
    Type type = Type::text;
    Value value;
    std::string help;
    double minimum = 0;
    double maximum = 0;
    TextList choices = {};
    bool is_default = true;
    Value default_value = {}; ///< the value that it was declared with

    /// Sets the value from any unambiguous form: "256" or 256, "GRITTY", one key in place of a
    /// list. Otherwise throws Error, saying what is allowed.
    void assign(const Value& typed);

    /// What is allowed, for people: "a number from 0 to 1".
    [[nodiscard]] std::string allowed() const;
};

/// The value in TOML's syntax.
std::string to_toml(const Value& value);

} // namespace agd
