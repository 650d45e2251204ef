#include "harness/snapshot.hpp"

#include "base/text.hpp"

#include <utility>

namespace harness {

Snapshot::Snapshot(Playground& game, agd::Size size, agd::Size samples_a_cell)
    : size_(size), samples_a_cell_(samples_a_cell), overlay_(size.area()) {
    game.session().draw(frame());
}

Snapshot::Snapshot(doom::PlayerClient& client)
    : size_(agd::reference_screen), samples_a_cell_{1, 2}, overlay_(size_.area()) {
    client.draw(frame());
}

agd_frame Snapshot::frame() {
    return {
        .size = sizeof(agd_frame),
        .glyphs = AGD_GLYPHS_ALL,
        .colorless = false,
        .context = this,
        .overlay = {overlay_.data(), size_.columns, size_.rows},
        .begin_view =
            [](const agd_frame* frame, int, int, int columns, int rows) {
                return static_cast<Snapshot*>(frame->context)->begin_view({columns, rows});
            },
    };
}

agd_planes* Snapshot::begin_view(agd::Size size) {
    view_size_ = size;
    samples_ = size.area() * samples_a_cell_.area();
    agd_planes& fresh = buffer_.prepare(size, samples_a_cell_.columns, samples_a_cell_.rows, 2);
    std::fill_n(fresh.surface, samples_, undrawn);
    // As the host does for an empty view, such as the one under the automap.
    return samples_ > 0 ? &fresh : nullptr;
}

std::size_t Snapshot::at(double across, double down) const {
    const auto place = [](double share, int size) {
        return static_cast<std::size_t>(std::min(share * size, size - 1.0));
    };
    return place(down, planes().height) * planes().width + place(across, planes().width);
}

int Snapshot::surface(double across, double down) const {
    return planes().surface[at(across, down)];
}

double Snapshot::depth(double across, double down) const {
    return planes().depth[at(across, down)];
}

std::vector<agd_color> Snapshot::colors() const {
    return {planes().color, planes().color + samples_};
}

int Snapshot::count(int surface) const {
    return static_cast<int>(std::count(planes().surface, planes().surface + samples_, surface));
}

doom::Vec2 Snapshot::middle_of(int surface) const {
    doom::Vec2 sum;
    const std::uint8_t* sample = planes().surface;
    for (int y = 0; y < planes().height; ++y) {
        for (int x = 0; x < planes().width; ++x) {
            if (std::cmp_equal(*sample++, surface)) {
                sum = sum + doom::Vec2{(x + 0.5) / planes().width, (y + 0.5) / planes().height};
            }
        }
    }
    return sum * (1.0 / count(surface));
}

std::string Snapshot::text(int first_row, int rows) const {
    std::string lines;
    for (int y = first_row; y < std::min(first_row + rows, size_.rows); ++y) {
        for (int x = 0; x < size_.columns;) {
            const std::uint32_t glyph = cell(x, y).glyph != 0 ? cell(x, y).glyph : ' ';
            lines += agd::to_utf8(glyph);
            x += agd::glyph_width(glyph) == 2 ? 2 : 1;
        }
        lines += '\n';
    }
    return lines;
}

} // namespace harness
