// The names of the textures, or of the flats, in WAD order. An animation is a range of this list.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

namespace doom {

class TextureOrder {
public:
    /// Returns false, and adds nothing, if that file has already defined the name.
    bool add(const std::string& name, std::size_t file);

    /// The names from `first` to `last`, in the latest file that has both in that order; empty if
    /// none has. The span is valid until the next `add`.
    [[nodiscard]] std::span<const std::string> run(std::string_view first,
                                                   std::string_view last) const;

    /// The name that shares the longest prefix with `name`, of three letters at least; or "".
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
