#include "terminal/parameters.hpp"

#include <algorithm>

namespace agd {

Parameters::Parameters(std::string_view text) : fields_(1) {
    fields_.back().emplace_back();
    for (const char letter : text) {
        if (letter == ';') {
            fields_.emplace_back(1);
        } else if (letter == ':') {
            fields_.back().emplace_back();
        } else if (letter >= '0' && letter <= '9') {
            auto& number = fields_.back().back();
            number = std::min(number.value_or(0), 9'999'999U) * 10 + (letter - '0');
        }
    }
}

std::uint32_t Parameters::get(std::size_t field, std::size_t part, std::uint32_t if_absent) const {
    const bool present = field < fields_.size() && part < fields_[field].size();
    return present ? fields_[field][part].value_or(if_absent) : if_absent;
}

} // namespace agd
