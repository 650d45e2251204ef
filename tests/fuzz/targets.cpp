#include "fuzz/targets.hpp"

#include "base/error.hpp"
#include "support/abi/plugin.hpp"

namespace fuzz {

bool Target::accepts(std::string_view input) const {
    try {
        return use(input);
    } catch (const support::Failure&) {
        return false;
    } catch (const agd::Error&) {
        return false;
    }
}

std::vector<Target> all_targets() {
    std::vector<Target> all;
    for (const auto& some :
         {lump_targets(), level_targets(), text_targets(), add_on_targets(), colosseum_targets()}) {
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

Target target_named(std::string_view name) {
    for (const Target& target : all_targets()) {
        if (target.name == name) {
            return target;
        }
    }
    throw std::invalid_argument{"there is no fuzz target " + std::string{name}};
}

void require(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error{std::string{"a promise is broken: "} + promise};
    }
}

} // namespace fuzz
