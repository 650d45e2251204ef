// Makes a frame: the mode draws, the chosen renderer turns its picture into cells, filters work on
// it, and the mode's text goes on top.
#pragma once

#include "client/filters.hpp"
#include "engine/hosts.hpp"
#include "loader/instance.hpp"
#include "screen/bitmap.hpp"
#include "screen/plane_buffer.hpp"

#include <agdoom/ext/image.h>
#include <agdoom/mode.h>
#include <agdoom/renderer.h>

#include <functional>

namespace agd {

/// Clamps the samples across or down a cell that a renderer asks for, to 1..AGD_MAX_SAMPLES.
int samples_in_range(std::uint32_t samples);

/// The renderer's table for true pixels, if it has a sound one.
std::optional<agd_renderer_image> image_functions(const Plugin& renderer);

/// The samples in each cell of an image, as the renderer chooses them, within the limits.
Size image_samples(const Instance& instance, const agd_renderer_image& functions, Size cells,
                   bool is_local);

/// How images reach the terminal.
enum class ImageRoute : std::uint8_t { none, remote, local };

class Compositor {
public:
    /// Starts the renderer that the config names. Throws Error if it cannot.
    Compositor(const Setup& setup, const Hosts& hosts, std::uint32_t glyphs = AGD_GLYPHS_ALL);

    /// Switches to the renderer that the config now names. Throws Error if that fails to start.
    void follow_config();

    /// Like follow_config, but recreates even the current renderer, and the filters, so that they
    /// read their options and files again.
    void restart();

    /// Those with true pixels come first where they work, and are passed over elsewhere. Throws
    /// Error if the next fails to start. The present one then stays, and the next call goes on from
    /// there.
    void next_renderer();

    /// Starts and stops each of the other renderers, so that it reads its files and logs any
    /// problems. One that cannot start is a warning.
    void check_renderers(Log& log) const;

    /// Falls back to ASCII, for a terminal whose block characters are not one column wide.
    void distrust_blocks() { glyphs_ = AGD_GLYPHS_ASCII; }

    void allow_images(ImageRoute route) { route_ = route; }
    [[nodiscard]] bool wants_images() const { return image_functions_.has_value(); }

    /// The last frame's true pixels, or null if it was all cells.
    Bitmap* bitmap() { return has_bitmap_ ? &bitmap_ : nullptr; }

    [[nodiscard]] const Plugin& renderer() const { return *renderer_; }

    Screen& compose(Size size, float cell_shape,
                    const std::function<void(const agd_frame&)>& draw_mode, bool colorless = false);

private:
    void start(const Plugin& renderer);
    [[nodiscard]] std::uint32_t allowed_glyphs() const;
    agd_planes* begin_view(int column, int row, Size size);
    void render_view();

    const Setup& setup_;
    const Config& config_;
    const Hosts& hosts_;
    std::uint32_t glyphs_;
    std::vector<const Plugin*> renderers_;
    std::size_t turn_ = 0;
    const Plugin* renderer_ = nullptr;
    Instance instance_;
    Filters filters_{setup_, hosts_};
    std::optional<agd_renderer_image> image_functions_;
    ImageRoute route_ = ImageRoute::none;

    float cell_shape_ = 2;
    int view_column_ = 0;
    int view_row_ = 0;
    Size view_size_;
    PlaneBuffer planes_;
    std::vector<agd_cell> picture_;
    std::vector<agd_cell> overlay_;
    Screen screen_;
    Bitmap bitmap_;
    bool has_bitmap_ = false;
};

} // namespace agd
