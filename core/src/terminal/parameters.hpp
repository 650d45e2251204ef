// Parses the parameters of a CSI sequence: fields separated by ';', with parts separated by ':'.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace agd {

class Parameters {
public:
    explicit Parameters(std::string_view text);

    [[nodiscard]] std::uint32_t get(std::size_t field, std::size_t part,
                                    std::uint32_t if_absent) const;

private:
    std::vector<std::vector<std::optional<std::uint32_t>>> fields_;
};

} // namespace agd
