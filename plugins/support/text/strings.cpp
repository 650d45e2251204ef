#include "support/text/strings.hpp"

#include "common/locale.hpp"
#include "support/text/record.hpp"

#include <fmt/format.h>

#include <utility>

namespace support {

Strings::Strings(const agd_host* host, const std::string& folder)
    : host_(host), folder_(folder), setting_(host->option_text(host, "ui.language")) {
    std::vector<Layer> english = read_layers(host, folder + "/en.toml");
    const std::string language = common::language(setting_);
    for (const auto& layers :
         {english, language == "en"
                       ? std::vector<Layer>{}
                       : find_layers(host, fmt::format("{}/{}.toml", folder, language))}) {
        for (const Record& table : Record{host, layers, 0}.children()) {
            for (const std::string& key : table.keys()) {
                texts_[fmt::format("{}.{}", table.name(), key)] = table.text(key);
            }
        }
    }
}

void Strings::follow_setting() {
    const std::string wanted = host_->option_text(host_, "ui.language");
    if (std::exchange(setting_, wanted) != wanted) {
        *this = Strings{host_, folder_};
    }
}

std::string Strings::get(std::string_view key, std::string_view filling) const {
    const auto found = texts_.find(key);
    std::string text{found != texts_.end() ? found->second : key};
    if (const std::size_t gap = text.find("{}"); gap != std::string::npos) {
        text.replace(gap, 2, filling);
    }
    return text;
}

} // namespace support
