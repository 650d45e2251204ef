#include "info/sound_names.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace doom {
namespace {

// DEHEXTRA's free sounds.
constexpr int first_free_sound = 500;
constexpr int free_sounds = 200;

} // namespace

SoundNames::SoundNames(const support::Record& numbers)
    : names_(numbers.words("sounds")), variants_(numbers.words("variants")) {}

std::string SoundNames::numbered(int number) const {
    if (number >= first_free_sound && number < first_free_sound + free_sounds) {
        return fmt::format("FRE{:03}", number - first_free_sound);
    }
    if (number > std::ssize(names_)) {
        return std::to_string(number);
    }
    return number > 0 ? names_[number - 1] : "";
}

std::vector<std::string> SoundNames::variants(int number) const {
    const std::string name = numbered(number);
    if (std::ranges::count(variants_, name) == 0) {
        return name.empty() ? std::vector<std::string>{} : std::vector{name};
    }
    std::vector<std::string> group;
    std::ranges::copy_if(variants_, std::back_inserter(group), [&](const std::string& other) {
        return other.starts_with(std::string_view{name}.substr(0, name.size() - 1));
    });
    return group;
}

bool SoundNames::is_usual(const std::string& name) const {
    return std::ranges::count(names_, name) > 0 || name.starts_with("FRE");
}

std::string SoundNames::lump_of(const std::string& usual) const {
    const auto found = renamed_.find(usual);
    return found != renamed_.end() ? found->second : usual;
}

} // namespace doom
