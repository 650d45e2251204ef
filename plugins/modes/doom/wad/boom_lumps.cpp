#include "wad/boom_lumps.hpp"

namespace doom {
namespace {

constexpr std::size_t most_entries = 4096;

} // namespace

/// A record is a type (even for flats), the last name, the first name and the ticks per frame.
std::vector<AnimationRange> read_animated(const Fields& lump) {
    constexpr std::size_t record_size = 23;
    constexpr int end_of_list = 255;
    constexpr std::size_t slowest = 65535; // Some ports use higher values for a swirl effect.
    std::vector<AnimationRange> animations;
    for (Fields record = lump; record.holds(0, record_size) && record.u8(0) != end_of_list &&
                               animations.size() < most_entries;
         record = record.from(record_size)) {
        AnimationRange& range =
            animations.emplace_back(record.u8(0) % 2 == 0, record.name(10), record.name(1));
        if (const std::size_t ticks = record.u32(19); ticks > 0 && ticks <= slowest) {
            range.ticks_a_frame = static_cast<int>(ticks);
        }
    }
    return animations;
}

/// A record is two texture names and a number for the games that have them. 0 ends the list.
std::vector<std::pair<std::string, std::string>> read_switches(const Fields& lump) {
    constexpr std::size_t record_size = 20;
    std::vector<std::pair<std::string, std::string>> pairs;
    for (Fields record = lump; record.u16(18) != 0 && pairs.size() < most_entries;
         record = record.from(record_size)) {
        pairs.emplace_back(record.name(0), record.name(9));
    }
    return pairs;
}

} // namespace doom
