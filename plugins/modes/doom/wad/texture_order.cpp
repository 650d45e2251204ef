#include "wad/texture_order.hpp"

#include <algorithm>
#include <ranges>

namespace doom {

bool TextureOrder::add(const std::string& name, std::size_t file) {
    std::vector<Place>& places = places_[name];
    if (!places.empty() && places.back().file == file) {
        return false;
    }
    places.push_back({file, names_.size()});
    names_.push_back(name);
    return true;
}

std::span<const std::string> TextureOrder::run(std::string_view first,
                                               std::string_view last) const {
    constexpr std::size_t most_frames = 256;
    const auto starts = places_.find(first);
    const auto ends = places_.find(last);
    if (starts == places_.end() || ends == places_.end()) {
        return {};
    }
    for (const Place& start : starts->second | std::views::reverse) {
        const auto end = std::ranges::find(ends->second, start.file, &Place::file);
        if (end != ends->second.end() && end->index > start.index &&
            end->index - start.index < most_frames) {
            return std::span{names_}.subspan(start.index, end->index - start.index + 1);
        }
    }
    return {};
}

std::string TextureOrder::most_like(std::string_view name) const {
    constexpr std::size_t fewest_letters = 3;
    for (; name.size() >= fewest_letters; name.remove_suffix(1)) {
        if (const auto next = places_.lower_bound(name);
            next != places_.end() && next->first.starts_with(name)) {
            return next->first;
        }
    }
    return "";
}

} // namespace doom
