#include "support/strings.hpp"

#include "support/record.hpp"

#include <cstdlib>

namespace support {
namespace {

/// The locale of one category, such as LC_MESSAGES.
std::string locale_for(const char* category) {
    for (const char* variable : {"LC_ALL", category, "LANG"}) {
        if (const char* value = std::getenv(variable); value != nullptr && *value != '\0') {
            return value;
        }
    }
    return "";
}

std::string language(const agd_host* host) {
    std::string chosen = host->option_text(host, "ui.language");
    if (chosen != "auto") {
        return chosen;
    }
    // Without UTF-8, all that is not ASCII would be shown as question marks.
    const std::string characters = locale_for("LC_CTYPE");
    const bool utf8 = characters.empty() || characters.find("UTF") != std::string::npos ||
                      characters.find("utf") != std::string::npos;
    const std::string messages = locale_for("LC_MESSAGES");
    return utf8 && !messages.empty() ? messages.substr(0, messages.find_first_of("_.@/")) : "en";
}

} // namespace

Strings::Strings(const agd_host* host, const std::string& folder) {
    const auto read = [&](const std::string& name) {
        for (const Record& table : Record{read_asset(host, name)}.children()) {
            for (const std::string& key : table.keys()) {
                texts_[table.name() + '.' + key] = table.text(key);
            }
        }
    };
    const std::string english = folder + "/en.toml";
    const std::string wanted = folder + '/' + language(host) + ".toml";
    read(english);
    if (wanted != english && host->find_asset(host, wanted.c_str()) != nullptr) {
        read(wanted);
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
