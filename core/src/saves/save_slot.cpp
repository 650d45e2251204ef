#include "saves/save_slot.hpp"

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/replace_file.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <limits>

#include <sys/stat.h>

namespace agd {
namespace {

constexpr std::size_t save_limit_in_megabytes = 64;
constexpr std::int64_t nanoseconds_a_second = 1'000'000'000;
constexpr std::int64_t last_second =
    std::numeric_limits<std::int64_t>::max() / nanoseconds_a_second - 1;

std::string folder_name(std::string_view game) {
    std::string name{game.empty() ? "_" : game};
    const auto is_unsafe = [](char letter) {
        return letter != '+' && letter != '-' && !is_identifier(lower_case({&letter, 1}));
    };
    std::ranges::replace_if(name, is_unsafe, '_');
    return name;
}

std::vector<std::string> names_in(const std::filesystem::path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry{folder, error}; entry != end(entry);
         entry.increment(error)) {
        names.push_back(entry->path().filename());
    }
    return names;
}

} // namespace

SaveSlot::SaveSlot(const std::filesystem::path& data, std::string_view game, std::uint32_t number)
    : path_(data / "saves" / folder_name(game) / fmt::format("save_slot_{}.json", number)) {}

void SaveSlot::require_home() const {
    if (!path_.is_absolute()) {
        throw Error{fmt::format("{}: there is no home folder for saves; set HOME or XDG_DATA_HOME",
                                path_.string())};
    }
}

std::int64_t SaveSlot::written_at() const {
    struct stat status{};
    if (!path_.is_absolute() || stat(path_.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) {
        return 0;
    }
    // Some archives date their files to 1970, which must not pass for an empty slot.
    const auto seconds = std::clamp<std::int64_t>(status.st_mtim.tv_sec, 1, last_second);
    return seconds * nanoseconds_a_second + status.st_mtim.tv_nsec;
}

std::string SaveSlot::read() const {
    require_home();
    if (!has_regular_file(path_)) {
        throw Error{fmt::format("{}: the slot is empty", path_.string())};
    }
    std::string text = read_text_file(path_, save_limit_in_megabytes);
    if (text.find('\0') != std::string::npos) {
        throw Error{fmt::format("{}: the save is damaged: it holds a NUL byte", path_.string())};
    }
    return text;
}

std::string SaveSlot::read_part(std::int64_t offset, std::size_t length) const {
    require_home();
    if (!has_regular_file(path_)) {
        throw Error{fmt::format("{}: the slot is empty", path_.string())};
    }
    std::ifstream file{path_, std::ios::binary | std::ios::ate};
    if (!file) {
        throw Error{fmt::format("{}: cannot read it: {}", path_.string(), system_error_text())};
    }
    const std::int64_t size = file.tellg();
    const auto start = std::clamp<std::int64_t>(offset < 0 ? size + offset : offset, 0, size);
    std::string part(
        std::min({length, static_cast<std::size_t>(size - start), save_limit_in_megabytes << 20U}),
        '\0');
    file.seekg(start).read(part.data(), std::ssize(part));
    part.resize(static_cast<std::size_t>(file.gcount()));
    return part;
}

void SaveSlot::write(std::string_view text) const {
    require_home();
    require_within_limit(path_, text.size(), save_limit_in_megabytes);
    replace_file(path_, text);
}

void SaveSlot::remove() const {
    std::error_code error;
    if (written_at() != 0 && !std::filesystem::remove(path_, error) && error) {
        throw Error{fmt::format("{}: cannot delete it: {}", path_.string(), error.message())};
    }
}

std::filesystem::path SaveSlot::set_aside() const {
    require_home();
    std::filesystem::path aside;
    std::error_code error;
    for (int number = 1; aside.empty() || exists(symlink_status(aside, error)); ++number) {
        aside =
            std::filesystem::path{path_}.replace_extension(fmt::format("damaged{}.json", number));
    }
    rename(path_, aside, error);
    if (error) {
        throw Error{fmt::format("{}: cannot set it aside: {}", path_.string(), error.message())};
    }
    return aside;
}

std::vector<FilledSlot> filled_slots(const std::filesystem::path& data) {
    std::vector<FilledSlot> slots;
    for (const std::string& game : names_in(data / "saves")) {
        for (const std::string& file : names_in(data / "saves" / game)) {
            const std::size_t digits = file.rfind('_') + 1;
            const auto number = static_cast<std::uint32_t>(
                parse_count(file.substr(digits, file.find('.') - digits)).value_or(0));
            const SaveSlot slot{data, game, number};
            const bool is_its_file = slot.path() == data / "saves" / game / file;
            if (const std::int64_t written_at = is_its_file ? slot.written_at() : 0) {
                slots.push_back({game, number, written_at});
            }
        }
    }
    return slots;
}

} // namespace agd
