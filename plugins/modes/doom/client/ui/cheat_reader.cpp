#include "client/ui/cheat_reader.hpp"

#include <algorithm>
#include <utility>

namespace doom {

std::optional<TypedCheat> CheatReader::type(char letter, std::span<const CheatCode> codes) {
    const auto could_be = [&](const CheatCode& code) {
        return code.letters.starts_with(typed_) || typed_.starts_with(code.letters);
    };
    typed_ += letter;
    while (!typed_.empty() && std::ranges::none_of(codes, could_be)) {
        typed_.erase(0, 1);
    }
    took_key_ = typed_.size() > 2;
    for (const CheatCode& code : codes) {
        if (could_be(code) && typed_.size() == code.letters.size() + code.argument_length) {
            return TypedCheat{
                code.cheat, code.argument + std::exchange(typed_, {}).substr(code.letters.size())};
        }
    }
    return std::nullopt;
}

} // namespace doom
