#include "ui/localization.hpp"

#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"

#include <agdoom/ext/keys.h>

namespace colosseum {

Localization::Localization(const agd_host* host)
    : host_(host), strings_(host, "colosseum/strings") {}

std::string Localization::fill(std::string_view key,
                               std::initializer_list<std::string> fillings) const {
    std::string text = strings_.get(key);
    for (std::size_t open = 0; (open = text.find('{', open)) != std::string::npos;) {
        const std::size_t close = text.find('}', open);
        if (close == std::string::npos) {
            break;
        }
        const std::string gap = text.substr(open + 1, close - open - 1);
        const int index = support::to_integer(gap).value_or(-1);
        const std::string filling =
            index >= 0 && index < std::ssize(fillings) ? std::data(fillings)[index] : key_for(gap);
        text.replace(open, close + 1 - open, filling);
        open += filling.size();
    }
    return text;
}

const std::string& Localization::name(const Name& name) const {
    const auto found = name.find(strings_.get("language.code"));
    return found != name.end() ? found->second : name.at("en");
}

std::string Localization::name(const Item& item) const {
    return item.prefix != nullptr
               ? (*this)("name.item", name(item.prefix->name), name(item.kind->name))
               : name(item.kind->name);
}

std::string Localization::name(const Enemy& enemy) const {
    return (*this)("name.enemy", name(enemy.nickname), name(enemy.name));
}

std::string Localization::names_of(const Talents& talents) const {
    std::string text;
    for (const Talent* talent : talents) {
        text += text.empty() ? "" : ", ";
        text += name(talent->name);
    }
    return text;
}

std::string Localization::style_of(const Enemy& enemy) const {
    return enemy.pattern.name.empty() ? (*this)("name.no_style")
                                      : (*this)("name.style", name(enemy.pattern.name));
}

std::string Localization::seed(std::optional<std::uint64_t> seed, bool is_daily) const {
    return seed ? (*this)(is_daily ? "seed.daily" : "seed.plain", *seed) : "";
}

std::string Localization::key_for(const std::string& action) const {
    const auto keys = support::words_of(
        support::extension<agd_host_keys>(host_, AGD_HOST_KEYS).bound_to(host_, action.c_str()));
    if (keys.empty()) {
        return "-";
    }
    const std::string_view key = keys[0] == "escape" ? "esc" : keys[0];
    return support::upper_case(key.substr(0, 1)).append(key.substr(1));
}

std::string Localization::describe(Status status, const Affliction& affliction) const {
    const char* lasting = affliction.turns == 1 ? "effect.brief" : "effect.other";
    const std::string what = (*this)(status == Status::bleed ? "effect.bleed" : lasting,
                                     of("status", status), affliction.turns, affliction.damage);
    return affliction.chance < 100 ? (*this)("effect.chance", affliction.chance, what) : what;
}

std::string Localization::describe(const Ascension& level) const {
    const Modifier& change = level.modifier;
    std::string amount = change.flat != 0 ? fmt::format("{:+} ", change.flat) : "";
    amount += change.percent != 0 ? fmt::format("{:+}% ", change.percent) : "";
    return (*this)(fmt::format("ascension.{}", name_of(level.side)), of("stat", change.stat),
                   amount.substr(0, amount.size() - 1));
}

} // namespace colosseum
