#include "support/text/strings.hpp"

#include "common/locale.hpp"
#include "support/text/record.hpp"

#include <utility>

namespace support {

Strings::Strings(const agd_host* host, const std::string& folder)
    : host_(host), folder_(folder), setting_(host->option_text(host, "ui.language")) {
    const auto read = [&](const std::string& name) {
        for (const Record& table : Record{read_asset(host, name)}.children()) {
            for (const std::string& key : table.keys()) {
                texts_[table.name() + '.' + key] = table.text(key);
            }
        }
    };
    const std::string english = folder + "/en.toml";
    const std::string wanted = folder + '/' + common::language(setting_) + ".toml";
    read(english);
    if (wanted != english && host->find_asset(host, wanted.c_str()) != nullptr) {
        read(wanted);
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
