#include "data/json_object.hpp"

#include "support/abi/plugin.hpp"
#include "support/text/json.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace colosseum {
namespace {

using support::lower_case;

constexpr support::JsonLimits limits{.depth = 16, .values = SIZE_MAX, .allows_comments = true};
constexpr std::size_t largest_json_in_megabytes = 1;

std::shared_ptr<const nlohmann::json> parse(const support::TextFile& file) {
    if (file.text.size() > largest_json_in_megabytes << 20U) {
        throw support::Failure{
            fmt::format("{}: it is larger than {} MB", file.name, largest_json_in_megabytes)};
    }
    if (!support::summarize_json(file.text, limits).is_within_limits) {
        throw support::Failure{
            fmt::format("{}: it nests more than {} deep", file.name, limits.depth)};
    }
    try {
        return std::make_shared<nlohmann::json>(
            support::parse_json(file.text, limits.allows_comments));
    } catch (const nlohmann::json::exception& error) {
        // Extract CAUSE from the message "[json.exception.NAME] CAUSE; last read: TEXT".
        const std::string_view cause = error.what();
        const std::size_t start = cause.find("] ") + 2;
        throw support::Failure{fmt::format("{}: it is not JSON: {}", file.name,
                                           cause.substr(start, cause.find("; last read") - start))};
    }
}

void lay_over(nlohmann::json& lower, const nlohmann::json& upper) {
    for (const auto& [name, value] : upper.get_ref<const nlohmann::json::object_t&>()) {
        const std::string key = lower_case(name);
        if (value.is_null()) {
            lower.erase(key);
        } else if (value.is_object()) {
            lower[key] = lower[key].is_object() ? lower[key] : nlohmann::json::object();
            lay_over(lower[key], value);
        } else {
            lower[key] = value;
        }
    }
}

} // namespace

JsonObject::JsonObject(const support::TextFile& file) : JsonObject(parse(file), file.name) {}

JsonObject::JsonObject(std::shared_ptr<const Json> value, std::string place)
    : value_(std::move(value)), place_(std::move(place)) {
    if (!value_->is_object()) {
        fail("it must be an object, in { and }");
    }
}

void JsonObject::fail(std::string_view complaint) const {
    throw support::Failure{fmt::format("{}: {}", place_, complaint)};
}

const JsonObject::Json* JsonObject::find(std::string_view key) const {
    for (const auto& [name, value] : value_->get_ref<const Json::object_t&>()) {
        if (name.size() == key.size() && lower_case(name) == key) {
            return &value;
        }
    }
    return nullptr;
}

bool JsonObject::has(std::string_view key) const {
    return find(key) != nullptr;
}

int JsonObject::integer(std::string_view key, int least, int most,
                        std::optional<int> fallback) const {
    const Json* value = find(key);
    if (value == nullptr && fallback) {
        return *fallback;
    }
    const bool is_number = value != nullptr && value->is_number();
    const double number = is_number ? value->get<double>() : 0;
    if (!is_number || number < least || number > most || number != std::floor(number)) {
        fail(fmt::format("{} must be a whole number from {} to {}", key, least, most));
    }
    return static_cast<int>(number);
}

std::string JsonObject::text(std::string_view key, std::optional<std::string_view> fallback) const {
    const Json* value = find(key);
    if (value == nullptr && fallback) {
        return std::string{*fallback};
    }
    if (value == nullptr || !value->is_string()) {
        fail(fmt::format("{} must be a text in quotes", key));
    }
    return value->get<std::string>();
}

bool JsonObject::flag(std::string_view key) const {
    const Json* value = find(key);
    if (value != nullptr && !value->is_boolean()) {
        fail(fmt::format("{} must be true or false", key));
    }
    return value != nullptr && value->get<bool>();
}

std::uint32_t JsonObject::color(std::string_view key) const {
    std::string digits = text(key);
    digits.erase(0, digits.starts_with('#') ? 1 : 0);
    const auto value = support::to_color(digits);
    if (!value) {
        fail(fmt::format("{} must be a colour of six hex digits", key));
    }
    return *value;
}

Name JsonObject::name(std::string_view key) const {
    const Json* value = find(key);
    if (value == nullptr || !value->is_object()) {
        return {{"en", text(key)}};
    }
    const JsonObject languages = child(key);
    Name name{{"en", languages.text("en")}};
    for (const auto& [language, words] : value->get_ref<const Json::object_t&>()) {
        name[lower_case(language)] = languages.text(lower_case(language));
    }
    return name;
}

std::vector<std::string> JsonObject::words(std::string_view key) const {
    std::vector<std::string> found;
    if (const Json* value = find(key)) {
        if (!value->is_array() ||
            !std::ranges::all_of(value->get_ref<const Json::array_t&>(), &Json::is_string)) {
            fail(fmt::format("{} must be a list of texts", key));
        }
        for (const Json& word : *value) {
            found.push_back(lower_case(word.get<std::string>()));
        }
    }
    return found;
}

std::size_t JsonObject::place_of(std::string_view key, std::string_view word,
                                 std::span<const std::string_view> choices) const {
    const auto found = std::ranges::find(choices, lower_case(word));
    if (found == choices.end()) {
        fail(fmt::format("{} is '{}', but must be one of: {}", key, word, fmt::join(choices, " ")));
    }
    return found - choices.begin();
}

JsonObject JsonObject::child(std::string_view key) const {
    const Json* value = find(key);
    return {value != nullptr ? std::shared_ptr<const Json>{value_, value}
                             : std::make_shared<Json>(Json::object()),
            fmt::format("{}: {}", place_, key)};
}

std::vector<JsonObject> JsonObject::list(std::string_view key) const {
    std::vector<JsonObject> entries;
    const Json* value = find(key);
    if (value == nullptr) {
        return entries;
    }
    if (!value->is_array()) {
        fail(fmt::format("{} must be a list, in [ and ]", key));
    }
    for (const Json& member : *value) {
        JsonObject entry{{value_, &member},
                         fmt::format("{}: number {} of {}", place_, entries.size() + 1, key)};
        if (const Json* id = entry.find("id"); id != nullptr && id->is_string()) {
            entry.place_ = fmt::format("{}: '{}'", place_, id->get<std::string>());
        }
        entries.push_back(std::move(entry));
    }
    return entries;
}

JsonObject JsonObject::laid_over(const JsonObject& lower) const {
    const auto merged = std::make_shared<Json>(Json::object());
    lay_over(*merged, *lower.value_);
    lay_over(*merged, *value_);
    return {merged, place_};
}

std::vector<std::string> JsonObject::paths() const {
    std::vector<std::string> found;
    for (const auto& [name, value] : value_->get_ref<const Json::object_t&>()) {
        const std::string key = lower_case(name);
        for (const std::string& rest :
             value.is_object() ? child(key).paths() : std::vector<std::string>{""}) {
            found.push_back(fmt::format(".{}{}", key, rest));
        }
    }
    return found;
}

void JsonObject::allow_only(std::string_view keys) const {
    const auto allowed = support::words_of(keys);
    for (const auto& [key, value] : value_->get_ref<const Json::object_t&>()) {
        if (std::ranges::count(allowed, lower_case(key)) == 0) {
            fail(fmt::format("there is no key '{}'; the keys are: {}", key, keys));
        }
    }
}

} // namespace colosseum
