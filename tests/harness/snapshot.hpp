// Captures one frame of the Doom mode before any renderer runs: the planes and the text overlay.
#pragma once

#include "harness/playground.hpp"
#include "screen/plane_buffer.hpp"

namespace harness {

class Snapshot {
public:
    /// What the surface plane holds where the mode drew nothing.
    static constexpr std::uint8_t undrawn = 255;

    explicit Snapshot(Playground& game, agd::Size size = agd::reference_screen,
                      agd::Size samples_a_cell = {1, 2});
    explicit Snapshot(doom::PlayerClient& client);
    Snapshot(const Snapshot&) = delete;
    Snapshot& operator=(const Snapshot&) = delete;
    ~Snapshot() = default;

    [[nodiscard]] const agd_planes& planes() const { return buffer_.planes(); }

    /// The size of the 3D view, in cells.
    [[nodiscard]] agd::Size view_size() const { return view_size_; }

    /// The index of the sample at a position given as fractions of the view's width and height.
    [[nodiscard]] std::size_t at(double across, double down) const;
    [[nodiscard]] int surface(double across, double down) const;
    [[nodiscard]] double depth(double across, double down) const;
    [[nodiscard]] std::vector<agd_color> colors() const;

    /// The number of samples that show an AGD_SURFACE_*, and their centroid, in the same fractions.
    [[nodiscard]] int count(int surface) const;
    [[nodiscard]] doom::Vec2 middle_of(int surface) const;

    /// The overlay as lines of UTF-8, with blanks where it is transparent.
    [[nodiscard]] std::string text(int first_row = 0, int rows = agd::largest_screen.rows) const;

    /// The rows of the overlay below the picture.
    [[nodiscard]] std::string hud() const { return text(view_size_.rows); }

    [[nodiscard]] const agd_cell& cell(int column, int row) const {
        return overlay_.at(static_cast<std::size_t>(row) * size_.columns + column);
    }

private:
    agd_frame frame();
    agd_planes* begin_view(agd::Size size);

    agd::Size size_;
    agd::Size samples_a_cell_;
    agd::Size view_size_;
    std::size_t samples_ = 0;
    agd::PlaneBuffer buffer_;
    std::vector<agd_cell> overlay_;
};

} // namespace harness
