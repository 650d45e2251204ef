// The player's locale, as the environment names it. The locale need not be installed.
#pragma once

#include <cctype>
#include <cstdlib>
#include <string>

namespace common {

/// The locale of one category, such as "LC_MESSAGES", or "" if none is set.
inline std::string locale_for(const char* category) {
    for (const char* variable : {"LC_ALL", category, "LANG"}) {
        if (const char* value = std::getenv(variable); value != nullptr && *value != '\0') {
            return value;
        }
    }
    return "";
}

/// An unset locale counts as UTF-8: that is usual in a container, whose terminal is likely UTF-8.
inline bool locale_allows_utf8() {
    std::string locale = locale_for("LC_CTYPE");
    for (char& letter : locale) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return locale.empty() || locale.find("utf-8") != std::string::npos ||
           locale.find("utf8") != std::string::npos;
}

/// The language that a value of ui.language stands for, such as "ko".
inline std::string language(const std::string& setting) {
    if (setting != "auto") {
        return setting;
    }
    // Without UTF-8, non-ASCII text would show as question marks, so fall back to English.
    const std::string locale = locale_allows_utf8() ? locale_for("LC_MESSAGES") : "";
    return locale.empty() ? "en" : locale.substr(0, locale.find_first_of("_.@/"));
}

} // namespace common
