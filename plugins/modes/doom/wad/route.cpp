#include "wad/route.hpp"

#include "support/text/text.hpp"

namespace doom {

Route read_route(const support::Record& table) {
    Route route;
    for (const support::Record& entry : table.children()) {
        entry.allow_only("next secret story secret_story ends");
        route[support::upper_case(entry.name())] = {
            entry.text("next", ""), entry.text("secret", ""), entry.text("story", ""),
            entry.text("secret_story", ""), entry.flag("ends")};
    }
    return route;
}

} // namespace doom
