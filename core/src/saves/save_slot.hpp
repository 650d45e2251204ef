// The file of one saved game: a numbered slot in its game's folder.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace agd {

class SaveSlot {
public:
    /// `data` is the player's data folder, or empty if there is no home.
    SaveSlot(const std::filesystem::path& data, std::string_view game, std::uint32_t number);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Nanoseconds since 1970, or 0 if the slot is empty.
    [[nodiscard]] std::int64_t written_at() const;

    // These throw Error.
    [[nodiscard]] std::string read() const;
    [[nodiscard]] std::string read_part(std::int64_t offset, std::size_t length) const;
    void write(std::string_view text) const;
    void remove() const;

    /// Returns the file's new path.
    [[nodiscard]] std::filesystem::path set_aside() const;

private:
    void require_home() const;

    std::filesystem::path path_;
};

struct FilledSlot {
    std::string game;
    std::uint32_t number;
    std::int64_t written_at;
};

/// The slots that hold a save, of every game. A folder that cannot be read is skipped.
std::vector<FilledSlot> filled_slots(const std::filesystem::path& data);

} // namespace agd
