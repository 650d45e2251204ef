// The sounds by the numbers that patches give them, and the lumps that patches rename.
//
// The game asks for a sound by its usual name, such as "PISTOL", whatever its lump is now called. A
// new sound's usual name is its number.
#pragma once

#include "support/text/record.hpp"

#include <map>
#include <string>
#include <vector>

namespace doom {

class SoundNames {
public:
    /// `numbers` is dehacked.toml.
    explicit SoundNames(const support::Record& numbers);

    /// "" for 0, which is no sound.
    [[nodiscard]] std::string numbered(int number) const;

    /// The same, with the others that Doom picks from when it is asked for that one.
    [[nodiscard]] std::vector<std::string> variants(int number) const;

    [[nodiscard]] bool is_usual(const std::string& name) const;

    void rename(const std::string& usual, const std::string& name) { renamed_[usual] = name; }

    /// The name of its lump, without the DS.
    [[nodiscard]] std::string lump_of(const std::string& usual) const;

private:
    std::vector<std::string> names_;
    std::vector<std::string> variants_; ///< in groups of one stem, such as POSIT
    std::map<std::string, std::string> renamed_;
};

} // namespace doom
