#include "client/ui/key_guide.hpp"

#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"

namespace doom {

KeyGuide::KeyGuide(const agd_host* host)
    : host_(host), keys_(support::extension<agd_host_keys>(host, AGD_HOST_KEYS)) {}

std::string KeyGuide::all_for(std::string_view action, std::string_view between) const {
    std::string text;
    for (const std::string_view key :
         support::words_of(keys_.bound_to(host_, std::string{action}.c_str()))) {
        text.append(text.empty() ? "" : between)
            .append(support::upper_case(key.substr(0, 1)))
            .append(key.substr(1));
    }
    return text.empty() ? "-" : text;
}

std::string KeyGuide::first_for(std::string_view action) const {
    const std::string keys = all_for(action);
    return keys.substr(0, keys.find(' '));
}

std::string KeyGuide::filled_in(std::string_view text) const {
    std::string result;
    for (std::size_t open = text.find('{'); text.find('}', open) != std::string_view::npos;
         open = text.find('{')) {
        const std::size_t close = text.find('}', open);
        result.append(text.substr(0, open))
            .append(first_for(text.substr(open + 1, close - open - 1)));
        text.remove_prefix(close + 1);
    }
    return result.append(text);
}

} // namespace doom
