// The syntax of UDMF: assignments such as `x = 3;`, alone or in a named block.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace doom {

/// Names match in any letter case. A value of the wrong type counts as absent.
class UdmfBlock {
public:
    struct Field {
        std::string_view key;
        std::string_view value; ///< without its quotes
    };

    /// "" for an assignment that is in no block.
    std::string_view name;
    std::vector<Field> fields;

    [[nodiscard]] bool is(std::string_view wanted) const;
    [[nodiscard]] std::string_view text(std::string_view key) const;
    [[nodiscard]] bool flag(std::string_view key) const;

    /// Always finite.
    [[nodiscard]] double number(std::string_view key, double fallback = 0) const;
    [[nodiscard]] int integer(std::string_view key, int fallback = 0) const;
};

/// Throws Failure with a message that the caller prefixes with the map's name.
void read_udmf_blocks(std::string_view text, const std::function<void(const UdmfBlock&)>& visit);

} // namespace doom
