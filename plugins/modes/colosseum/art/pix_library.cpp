#include "art/pix_library.hpp"

#include "support/abi/plugin.hpp"
#include "support/math/color.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace colosseum {
namespace {

constexpr int farthest_dot = 200; ///< pixels from a picture's anchor
constexpr std::size_t most_dots = 20'000;
constexpr std::size_t most_glows = 32;

std::vector<support::TextFile> read_pix_files(const agd_host* host,
                                              std::initializer_list<std::string_view> names) {
    std::vector<support::TextFile> files;
    for (const std::string_view name : names) {
        files.push_back(support::read_asset(host, fmt::format("colosseum/art/{}.pix", name)));
    }
    return files;
}

} // namespace

agd_color Ink::at(int x, int y, agd_color cloth, agd_color skin) const {
    if (source == Source::fixed) {
        return colors[(support::scatter(x, y) >> 16U) % colors.size()];
    }
    // Highlights also get some white, since scaling alone cannot brighten a pure red.
    return support::brighten(source == Source::cloth ? cloth : skin, percent * 256 / 100,
                             std::max(percent - 100, 0) / 2);
}

std::vector<Picture::Dot> Picture::turned(int degrees) const {
    if (degrees == 0) {
        return dots;
    }
    int reach = 0;
    for (const Dot& dot : dots) {
        reach = std::max(reach, std::abs(dot.x) + std::abs(dot.y));
    }
    const int side = 2 * reach + 1;
    std::vector<int> inks(static_cast<std::size_t>(side) * side, -1);
    for (const Dot& dot : dots) {
        inks[(dot.y + reach) * side + dot.x + reach] = dot.ink;
    }
    // Inverse mapping: look up each output pixel's source, since moving the dots would leave holes.
    const double cosine = std::cos(degrees * std::numbers::pi / 180);
    const double sine = std::sin(degrees * std::numbers::pi / 180);
    const double middle = reach + 0.5;
    std::vector<Dot> result;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const double column = middle + x * cosine - y * sine;
            const double row = middle + x * sine + y * cosine;
            if (column < 0 || column >= side || row < 0 || row >= side) {
                continue;
            }
            const int ink = inks[static_cast<int>(row) * side + static_cast<int>(column)];
            if (ink >= 0) {
                result.push_back({x, y, ink});
            }
        }
    }
    return result;
}

class PixLibrary::Reader {
public:
    Reader(PixLibrary& library, const support::TextFile& file) : library_(library), file_(file) {}

    void read() {
        for (const std::string_view line : support::lines_of(file_.text)) {
            ++line_number_;
            const auto words = support::words_of(line);
            if (!words.empty() && !words[0].starts_with('#')) {
                read_line(words);
            }
        }
    }

private:
    using Words = std::span<const std::string_view>;

    void read_line(Words words) {
        const std::string_view verb = words[0];
        const std::size_t count = words.size();
        if (verb.starts_with('|') && count == 1) {
            read_row(verb.substr(1));
        } else if (verb == "ink" && count >= 3) {
            read_ink(words);
        } else if (verb == "picture" && (count == 2 || count == 4)) {
            start_picture(words);
        } else if (verb == "pose" && count == 2) {
            pose_ = &start(library_.poses_, words[1]);
        } else if ((verb == "put" || verb == "over") && (count == 4 || count == 5)) {
            read_layer(words);
        } else if (verb == "glow" && count == 5) {
            add(Picture::Glow{offset(words[1]), offset(words[2]), number(words[3], 1, farthest_dot),
                              color(words[4])});
        } else {
            fail("expected 'ink NAME COLOUR...', 'picture NAME [X Y]', '|PIXELS' with no spaces, "
                 "'pose NAME', 'put NAME X Y [DEGREES]', 'over NAME X Y [DEGREES]' or "
                 "'glow X Y RADIUS COLOUR'");
        }
    }

    [[noreturn]] void fail(std::string_view complaint) const {
        throw support::Failure{fmt::format("{}:{}: {}", file_.name, line_number_, complaint)};
    }

    [[nodiscard]] int number(std::string_view digits, int least, int most) const {
        const auto value = support::to_integer(digits);
        if (!value || *value < least || *value > most) {
            fail(fmt::format("'{}' is not a whole number from {} to {}", digits, least, most));
        }
        return *value;
    }

    [[nodiscard]] int offset(std::string_view digits) const {
        return number(digits, -farthest_dot, farthest_dot);
    }

    [[nodiscard]] agd_color color(std::string_view digits) const {
        const auto value = support::to_color(digits);
        if (!value) {
            fail(fmt::format("'{}' is not a colour of six hex digits", digits));
        }
        return *value;
    }

    void read_ink(Words words) {
        Ink ink;
        if (words.size() == 4 && (words[2] == "cloth" || words[2] == "skin")) {
            ink.source = words[2] == "cloth" ? Ink::Source::cloth : Ink::Source::skin;
            ink.percent = number(words[3], 0, 400);
        } else {
            for (const std::string_view digits : words.subspan(2)) {
                ink.colors.push_back(color(digits));
            }
        }
        library_.ink_names_[std::string{words[1]}] = static_cast<int>(library_.inks_.size());
        library_.inks_.push_back(std::move(ink));
    }

    template <class Value>
    Value& start(Named<Value>& known, std::string_view name) {
        const auto [entry, is_new] = known.try_emplace(std::string{name});
        if (!is_new) {
            fail(fmt::format("'{}' is defined twice", name));
        }
        picture_ = nullptr;
        pose_ = nullptr;
        return entry->second;
    }

    void start_picture(Words words) {
        picture_ = &start(library_.pictures_, words[1]);
        left_ = words.size() == 4 ? -offset(words[2]) : 0;
        row_ = words.size() == 4 ? -offset(words[3]) : 0;
    }

    void read_row(std::string_view letters) {
        for (int i = 0; i < std::ssize(letters); ++i) {
            if (letters[i] == '.') {
                continue;
            }
            const auto ink = library_.ink_names_.find(letters.substr(i, 1));
            if (ink == library_.ink_names_.end()) {
                fail(fmt::format("pixel {} has an ink that is not defined above", i + 1));
            }
            add(Picture::Dot{left_ + i, row_, ink->second});
        }
        ++row_;
    }

    void read_layer(Words words) {
        const Layer layer{std::string{words[1]}, offset(words[2]), offset(words[3]),
                          words.size() == 5 ? number(words[4], -360, 360) : 0, words[0] == "over"};
        const Picture* source = library_.find(layer.picture);
        if (source == nullptr || source == picture_) {
            fail(fmt::format("there is no earlier picture '{}'", layer.picture));
        }
        if (pose_ != nullptr) {
            pose_->push_back(layer);
            return;
        }
        if (layer.casts_shadow) {
            fail("'over' belongs to a pose; use 'put'");
        }
        for (const Picture::Dot& dot : source->turned(layer.degrees)) {
            add(Picture::Dot{dot.x + layer.x, dot.y + layer.y, dot.ink});
        }
        for (const Picture::Glow& glow : source->glows) {
            add(Picture::Glow{glow.x + layer.x, glow.y + layer.y, glow.radius, glow.color});
        }
    }

    Picture& picture() {
        if (picture_ == nullptr) {
            fail("this line belongs to a picture; start one above it with 'picture NAME'");
        }
        return *picture_;
    }

    void add(const Picture::Dot& dot) {
        if (std::max(std::abs(dot.x), std::abs(dot.y)) > farthest_dot ||
            picture().dots.size() >= most_dots) {
            fail(fmt::format("a picture may have {} pixels, at most {} from its anchor", most_dots,
                             farthest_dot));
        }
        picture().dots.push_back(dot);
    }

    void add(const Picture::Glow& glow) {
        if (picture().glows.size() >= most_glows) {
            fail(fmt::format("a picture may have {} glows", most_glows));
        }
        picture().glows.push_back(glow);
    }

    PixLibrary& library_;
    const support::TextFile& file_;
    int line_number_ = 0;
    Picture* picture_ = nullptr;
    std::vector<Layer>* pose_ = nullptr;
    int left_ = 0;
    int row_ = 0;
};

PixLibrary::PixLibrary(std::span<const support::TextFile> files) {
    for (const support::TextFile& file : files) {
        last_file_ = file.name;
        Reader{*this, file}.read();
    }
}

PixLibrary::PixLibrary(const agd_host* host, std::initializer_list<std::string_view> names)
    : PixLibrary(read_pix_files(host, names)) {}

void PixLibrary::lack(std::string_view kind, std::string_view name) const {
    throw support::Failure{fmt::format("{}: it has no {} named {}", last_file_, kind, name)};
}

const Picture* PixLibrary::find(std::string_view name) const {
    const auto found = pictures_.find(name);
    return found != pictures_.end() ? &found->second : nullptr;
}

const Picture& PixLibrary::picture(std::string_view name) const {
    const Picture* found = find(name);
    if (found == nullptr) {
        lack("picture", name);
    }
    return *found;
}

const std::vector<Layer>& PixLibrary::pose(std::string_view name) const {
    const auto found = poses_.find(name);
    if (found == poses_.end()) {
        lack("pose", name);
    }
    return found->second;
}

const std::vector<agd_color>& PixLibrary::colors(std::string_view ink_name) const {
    const auto found = ink_names_.find(ink_name);
    if (found == ink_names_.end() || ink(found->second).colors.empty()) {
        lack("ink of fixed colours", ink_name);
    }
    return ink(found->second).colors;
}

} // namespace colosseum
