// Typed reading of JSON. Whatever is missing, misspelled or out of range throws Failure, which
// names the file and the entry.
#pragma once

#include "rules/content.hpp"
#include "support/text/files.hpp"

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <span>

namespace colosseum {

/// An object. Keys and the names of choices may be in any letter case.
class JsonObject {
public:
    /// Comments are allowed.
    explicit JsonObject(const support::TextFile& file);

    [[nodiscard]] bool has(std::string_view key) const;

    // With no fallback, the key must be there.
    [[nodiscard]] int integer(std::string_view key, int least, int most,
                              std::optional<int> fallback = {}) const;
    [[nodiscard]] std::string text(std::string_view key,
                                   std::optional<std::string_view> fallback = {}) const;

    [[nodiscard]] bool flag(std::string_view key) const;
    [[nodiscard]] std::uint32_t color(std::string_view key) const;

    /// A text, which is English, or an object with a text for each language.
    [[nodiscard]] Name name(std::string_view key) const;

    /// A list of texts, in lower case. One that is not there is empty.
    [[nodiscard]] std::vector<std::string> words(std::string_view key) const;

    template <class Enum>
    [[nodiscard]] Enum choice(std::string_view key) const {
        return meaning<Enum>(key, text(key));
    }

    /// Of a word that was found under the key.
    template <class Enum>
    [[nodiscard]] Enum meaning(std::string_view key, std::string_view word) const {
        return static_cast<Enum>(place_of(key, word, names<Enum>));
    }

    // One that is not there is empty. Messages call the members of a list by their ids.
    [[nodiscard]] JsonObject child(std::string_view key) const;
    [[nodiscard]] std::vector<JsonObject> list(std::string_view key) const;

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

    std::shared_ptr<const Json> value_; ///< shares in the whole document
    std::string place_;
};

} // namespace colosseum
