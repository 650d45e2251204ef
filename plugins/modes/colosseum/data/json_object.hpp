// Typed reading of JSON. Whatever is missing, misspelled or out of range throws Failure, which
// names the file and the entry.
#pragma once

#include "rules/content.hpp"
#include "support/text/files.hpp"

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <span>

namespace colosseum {

/// A JSON object. Keys and enum names are case-insensitive.
class JsonObject {
public:
    /// Parses the file, which may contain comments.
    explicit JsonObject(const support::TextFile& file);

    [[nodiscard]] bool has(std::string_view key) const;

    // Without a fallback, the key is required.
    [[nodiscard]] int integer(std::string_view key, int least, int most,
                              std::optional<int> fallback = {}) const;
    [[nodiscard]] std::string text(std::string_view key,
                                   std::optional<std::string_view> fallback = {}) const;

    [[nodiscard]] bool flag(std::string_view key) const;
    [[nodiscard]] std::uint32_t color(std::string_view key) const;

    /// A localized name: either a string, taken as English, or an object with a string per
    /// language.
    [[nodiscard]] Name name(std::string_view key) const;

    /// An array of strings, converted to lower case. Empty if the key is missing.
    [[nodiscard]] std::vector<std::string> words(std::string_view key) const;

    template <class Enum>
    [[nodiscard]] Enum choice(std::string_view key) const {
        return meaning<Enum>(key, text(key));
    }

    /// Converts `word` to its enum value. `key` is only for the error message.
    template <class Enum>
    [[nodiscard]] Enum meaning(std::string_view key, std::string_view word) const {
        return static_cast<Enum>(place_of(key, word, names<Enum>));
    }

    // A missing key gives an empty object or list. Error messages name list entries by their ids.
    [[nodiscard]] JsonObject child(std::string_view key) const;
    [[nodiscard]] std::vector<JsonObject> list(std::string_view key) const;

    /// This object, with the keys that it lacks, at any depth, taken from `lower`. A null takes a
    /// key away.
    [[nodiscard]] JsonObject laid_over(const JsonObject& lower) const;
    /// Every value that is not an object, as ".health" or ".look.cloth".
    [[nodiscard]] std::vector<std::string> paths() const;

    /// Refuses any key that is not among the space-separated ones.
    void allow_only(std::string_view keys) const;

    [[noreturn]] void fail(std::string_view complaint) const;

private:
    using Json = nlohmann::json;

    /// Fails unless the value is an object.
    JsonObject(std::shared_ptr<const Json> value, std::string place);

    [[nodiscard]] const Json* find(std::string_view key) const;
    [[nodiscard]] std::size_t place_of(std::string_view key, std::string_view word,
                                       std::span<const std::string_view> choices) const;

    std::shared_ptr<const Json> value_; ///< an aliasing pointer, which keeps the document alive
    std::string place_;
};

} // namespace colosseum
