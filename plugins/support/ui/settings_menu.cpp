#include "support/ui/settings_menu.hpp"

#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace support {
namespace {

constexpr int slider_width = 10;

std::string slider(const agd_option& option, double value) {
    const auto full = static_cast<int>(
        std::lround(slider_width * (value - option.minimum) / (option.maximum - option.minimum)));
    return fmt::format("{:g} [{:=<{}}{:-<{}}]", value, "", full, "", slider_width - full);
}

void check(const char* complaint) {
    if (complaint != nullptr) {
        throw Failure{complaint};
    }
}

} // namespace

SettingsMenu::SettingsMenu(const agd_host* host)
    : host_(host), settings_(extension<agd_host_settings>(host, AGD_HOST_SETTINGS)) {}

MenuItem SettingsMenu::item(std::string label, const std::string& key, double step,
                            const Words& words) const {
    const agd_option* option = settings_.describe(host_, key.c_str());
    if (option == nullptr || option->type == AGD_OPTION_TEXT || option->type == AGD_OPTION_PATH) {
        return {std::move(label)};
    }
    const double number = host_->option_number(host_, key.c_str());
    std::string value = number != 0 ? words.on : words.off;
    if (option->type == AGD_OPTION_CHOICE) {
        value = host_->option_text(host_, key.c_str());
    } else if (option->type != AGD_OPTION_BOOL) {
        value = slider(*option, number);
    }
    return {.label = std::move(label),
            .value = value,
            .adjust = [this, option, key, step](int way) { adjust(*option, key, way * step); }};
}

void SettingsMenu::adjust(const agd_option& option, const std::string& key, double step) const {
    const double number = host_->option_number(host_, key.c_str());
    std::string value = number != 0 ? "false" : "true";
    if (option.type == AGD_OPTION_CHOICE) {
        const auto choices = words_of(option.choices);
        if (choices.empty()) {
            return;
        }
        const auto place =
            std::ranges::find(choices, host_->option_text(host_, key.c_str())) - choices.begin();
        value = choices.at((place + choices.size() + (step > 0 ? 1 : -1)) % choices.size());
    } else if (option.type != AGD_OPTION_BOOL) {
        const double next = std::round(number / step + 1) * step + 0.0; // + 0.0 turns -0 into 0
        value = fmt::format("{:g}", std::clamp(next, option.minimum, option.maximum));
    }
    check(settings_.set(host_, key.c_str(), value.c_str()));
}

void SettingsMenu::bind(const std::string& action, const char* key) const {
    check(settings_.bind(host_, action.c_str(), key));
}

} // namespace support
