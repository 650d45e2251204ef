#include "support/ui/mods_menu.hpp"

#include "support/abi/plugin.hpp"
#include "support/text/mods.hpp"

#include <algorithm>
#include <memory>

namespace support {
namespace {

struct ModSelection {
    std::vector<Mod> mods;
    std::vector<std::string> in_play = {};
    std::vector<std::string> chosen = {}; ///< in the order in which they will stack
};

MenuItem mod_item(const Mod& mod, const std::shared_ptr<ModSelection>& selection,
                  const Strings& strings) {
    const std::vector<std::string>& chosen = selection->chosen;
    const auto place = std::ranges::find(chosen, mod.id);
    MenuItem item{.label = mod.name, .value = strings.get("mods.off"), .note = mod.description};
    if (!mod.problem.empty()) {
        item.value = strings.get("mods.broken");
        item.note = mod.problem;
    } else if (place != chosen.end()) {
        item.value = chosen.size() > 1
                         ? strings.get("mods.place", std::to_string(place - chosen.begin() + 1))
                         : strings.get("mods.on");
    }
    item.adjust = [selection, &mod](int /*way*/) {
        if (std::erase(selection->chosen, mod.id) == 0 && mod.problem.empty()) {
            selection->chosen.push_back(mod.id);
        }
    };
    return item;
}

} // namespace

void open_mods_page(const agd_host* host, Menus& menus, const Strings& strings,
                    const std::function<void()>& quit) {
    constexpr int page_width = 50;
    const auto selection = std::make_shared<ModSelection>(ModSelection{all_mods(host)});
    std::erase_if(selection->mods, [](const Mod& mod) { return mod.is_episode && mod.is_in_play; });
    for (const Mod& mod : selection->mods) {
        if (mod.is_in_play) {
            selection->in_play.push_back(mod.id);
        }
    }
    selection->chosen = selection->in_play;

    const auto apply = [=] {
        if (selection->chosen != selection->in_play) {
            std::vector<const char*> ids(selection->chosen.size());
            std::ranges::transform(selection->chosen, ids.begin(), &std::string::c_str);
            extension<agd_host_mods>(host, AGD_HOST_MODS)
                .choose(host, ids.data(), static_cast<std::uint32_t>(ids.size()));
            quit();
        }
    };
    menus.open([=, &menus, &strings] {
        MenuPage page{strings.get("mods.title"), {}, 0, page_width, apply};
        for (const Mod& mod : selection->mods) {
            page.items.push_back(mod_item(mod, selection, strings));
        }
        page.items.push_back({.label = strings.get("mods.done"),
                              .choose = [&menus] { menus.back(); },
                              .note = strings.get("mods.note")});
        return page;
    });
}

} // namespace support
