#include "config/setting.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "input/key_names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace agd {
namespace {

std::string in_quotes(std::string_view text) {
    std::string result = "\"";
    for (const char32_t glyph : to_glyphs(text)) {
        if (glyph == '"' || glyph == '\\') {
            result += '\\';
        }
        const bool control = glyph < 0x20 || (glyph >= 0x7F && glyph < 0xA0);
        result += control ? fmt::format("\\u{:04X}", std::uint32_t{glyph}) : to_utf8(glyph);
    }
    return result + '"';
}

std::optional<std::string> as_text(const Value& value) {
    if (std::holds_alternative<TextList>(value)) {
        return std::nullopt;
    }
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? *text : to_toml(value);
}

std::optional<Value> as_flag(std::string_view word) {
    if (word == "true" || word == "yes" || word == "on" || word == "1") {
        return true;
    }
    if (word == "false" || word == "no" || word == "off" || word == "0") {
        return false;
    }
    return std::nullopt;
}

std::optional<Value> as_number(const Setting& setting, std::string_view word) {
    const auto number = parse_number(word);
    if (!number || *number < setting.minimum || *number > setting.maximum ||
        (setting.type == Setting::Type::integer && *number != std::floor(*number))) {
        return std::nullopt;
    }
    return *number;
}

std::optional<Value> as_choice(const Setting& setting, std::string_view word) {
    const auto found = std::ranges::find(setting.choices, word, lower_case);
    return found != setting.choices.end() ? std::optional<Value>{*found} : std::nullopt;
}

TextList as_list(const Value& value) {
    const auto text = as_text(value);
    if (!text) {
        return std::get<TextList>(value);
    }
    return text->empty() ? TextList{} : TextList{*text};
}

TextList as_keys(const Setting& setting, const Value& value) {
    TextList keys = as_list(value);
    for (std::string& key : keys) {
        const auto name = canonical_key_name(key);
        if (!name) {
            throw Error{fmt::format("{}: there is no key named {}{}", setting.key, in_quotes(key),
                                    suggestion(lower_case(key), named_keys()))};
        }
        key = *name;
    }
    return keys;
}

std::optional<Value> convert(const Setting& setting, const Value& typed) {
    const auto text = as_text(typed);
    const std::string word = lower_case(text.value_or(""));
    switch (setting.type) {
    case Setting::Type::flag:
        return as_flag(word);
    case Setting::Type::integer:
    case Setting::Type::number:
        return as_number(setting, word);
    case Setting::Type::text:
    case Setting::Type::path:
        return text;
    case Setting::Type::choice:
        return as_choice(setting, word);
    case Setting::Type::list:
        return as_list(typed);
    case Setting::Type::keys:
        return as_keys(setting, typed);
    }
    return std::nullopt;
}

} // namespace

void Setting::assign(const Value& typed) {
    auto converted = convert(*this, typed);
    if (!converted) {
        throw Error{fmt::format("{} cannot be {}; it takes {}{}", key, to_toml(typed), allowed(),
                                suggestion(lower_case(as_text(typed).value_or("")), choices))};
    }
    value = std::move(*converted);
}

std::string Setting::allowed() const {
    switch (type) {
    case Type::flag:
        return "true or false";
    case Type::integer:
        return fmt::format("a whole number from {} to {}", minimum, maximum);
    case Type::number:
        return fmt::format("a number from {} to {}", minimum, maximum);
    case Type::choice:
        return fmt::format("one of: {}", fmt::join(choices, ", "));
    case Type::text:
        return "text";
    case Type::path:
        return "the name of a file";
    case Type::list:
    case Type::keys:
        break;
    }
    return "a list";
}

std::string to_toml(const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "true" : "false";
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return fmt::format("{}", *number);
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        return in_quotes(*text);
    }
    TextList items = std::get<TextList>(value);
    for (std::string& item : items) {
        item = in_quotes(item);
    }
    return fmt::format("[{}]", fmt::join(items, ", "));
}

} // namespace agd
