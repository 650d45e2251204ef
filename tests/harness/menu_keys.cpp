#include "harness/menu_keys.hpp"

#include "base/text.hpp"
#include "harness/snapshot.hpp"

namespace harness {

std::uint32_t press(Playground& game, const std::string& key) {
    int action = AGD_NO_ACTION;
    for (int i = 0; i <= static_cast<int>(doom::Action::map_mark); ++i) {
        const auto keys = game.actions().keys_of(game.actions().all()[i].name);
        action = std::ranges::count(keys, key) > 0 ? i : action;
    }
    const std::string text = agd::to_glyphs(key).size() == 1 ? key : "";
    return game.session().event(
        {sizeof(agd_event), AGD_EVENT_KEY, action, key.c_str(), text.c_str()});
}

void type(Playground& game, std::string_view text) {
    for (const char32_t glyph : agd::to_glyphs(text)) {
        press(game, agd::to_utf8(glyph));
    }
}

void select(Playground& game, const std::string& label) {
    constexpr int longest_page = 40;
    for (int i = 0; words_on_screen(game).find("> " + label) == std::string::npos; ++i) {
        if (i == longest_page) {
            throw std::runtime_error{"no item '" + label + "' in:\n" + Snapshot{game}.text()};
        }
        press(game, "down");
    }
}

std::uint32_t choose(Playground& game, std::initializer_list<std::string> labels) {
    std::uint32_t status = press(game, "f12"); // which is bound to nothing
    if (status == AGD_MODE_RUNNING && !game.session().is_at_title()) {
        press(game, "escape");
    }
    for (const std::string& label : labels) {
        select(game, label);
        status = press(game, "enter");
    }
    return status;
}

std::string words_on_screen(Playground& game) {
    std::string words;
    for (const std::string& word : agd::split(Snapshot{game}.text(), " \n")) {
        words += word != "║" ? word + ' ' : "";
    }
    return words;
}

} // namespace harness
