// The names of the textures, or of the flats, in the WADs' order. An animation is a run of them.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

namespace doom {

class TextureOrder {
public:
    /// False if that file has given the name already.
    bool add(const std::string& name, std::size_t file);

    /// The latest run from `first` to `last`; empty if there is none. It lasts until the next add.
    [[nodiscard]] std::span<const std::string> run(std::string_view first,
                                                   std::string_view last) const;

    /// The name that starts most like this one, by three letters at least; or "".
    [[nodiscard]] std::string most_like(std::string_view name) const;

    [[nodiscard]] std::size_t size() const { return names_.size(); }

private:
    struct Place {
        std::size_t file;
        std::size_t index;
    };

    std::vector<std::string> names_;
    std::map<std::string, std::vector<Place>, std::less<>> places_;
};

} // namespace doom
