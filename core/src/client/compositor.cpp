#include "client/compositor.hpp"

#include "screen/ascii_fallback.hpp"

#include <algorithm>
#include <utility>

namespace agd {

int samples_in_range(std::uint32_t samples) {
    return static_cast<int>(std::clamp<std::uint32_t>(samples, 1, AGD_MAX_SAMPLES));
}

std::optional<agd_renderer_image> image_functions(const Plugin& renderer) {
    const auto table = renderer.extension<agd_renderer_image>(AGD_RENDERER_IMAGE);
    return table && table->choose_samples != nullptr && table->render != nullptr ? table
                                                                                 : std::nullopt;
}

Size image_samples(const Instance& instance, const agd_renderer_image& functions, Size cells,
                   bool is_local) {
    constexpr std::size_t most_pixels = 1'000'000;
    const agd_image_view view{sizeof view, cells.columns, cells.rows, is_local};
    std::uint32_t across = 1;
    std::uint32_t down = 1;
    instance.call(functions.choose_samples, &view, &across, &down);
    Size samples{static_cast<int>(std::clamp<std::uint32_t>(across, 1, AGD_MAX_IMAGE_SAMPLES)),
                 static_cast<int>(std::clamp<std::uint32_t>(down, 1, AGD_MAX_IMAGE_SAMPLES))};
    while (samples.area() * cells.area() > most_pixels) {
        --(samples.rows > samples.columns ? samples.rows : samples.columns);
    }
    return samples;
}

Compositor::Compositor(const Setup& setup, const Hosts& hosts, std::uint32_t glyphs)
    : setup_(setup),
      config_(setup.config()),
      hosts_(hosts),
      glyphs_(glyphs),
      renderers_(setup.registry().with_interface(AGD_RENDERER_INTERFACE)) {
    follow_config();
    std::ranges::rotate(renderers_,
                        renderers_.begin() + static_cast<std::ptrdiff_t>(std::exchange(turn_, 0)));
    std::stable_partition(renderers_.begin() + 1, renderers_.end(),
                          [](const Plugin* other) { return image_functions(*other).has_value(); });
}

void Compositor::follow_config() {
    const auto chosen = std::ranges::find(renderers_, config_.text("video.renderer"), &Plugin::id);
    if (chosen == renderers_.end()) {
        throw Error{"no renderer plugin is loaded; check plugins.disabled and --list-plugins"};
    }
    if (*chosen != renderer_) {
        turn_ = chosen - renderers_.begin();
        start(**chosen);
    }
}

void Compositor::restart() {
    if (renderer_->id == config_.text("video.renderer")) {
        start(*renderer_);
    }
    follow_config();
    filters_ = Filters{setup_, hosts_};
}

void Compositor::next_renderer() {
    for (std::size_t tries = 0; tries < renderers_.size(); ++tries) {
        turn_ = (turn_ + 1) % renderers_.size();
        if (route_ != ImageRoute::none || !image_functions(*renderers_[turn_])) {
            break;
        }
    }
    start(*renderers_[turn_]);
}

void Compositor::check_renderers(Log& log) const {
    for (const Plugin* other : renderers_) {
        try {
            if (other != renderer_) {
                create_instance<agd_renderer>(*other, hosts_);
            }
        } catch (const Error& error) {
            log.warn("the renderer " + other->id + " cannot start: " + error.what());
        }
    }
}

void Compositor::start(const Plugin& renderer) {
    instance_ = create_instance<agd_renderer>(renderer, hosts_);
    renderer_ = &renderer;
    image_functions_ = image_functions(renderer);
}

/// What both the terminal and the renderer allow.
std::uint32_t Compositor::allowed_glyphs() const {
    const std::string& chosen = config_.text("video.glyphs");
    std::uint32_t allowed = glyphs_;
    if (chosen != "auto") {
        allowed = chosen == "ascii" ? AGD_GLYPHS_ASCII : AGD_GLYPHS_ALL;
    }
    const std::uint32_t wanted = renderer_->functions<agd_renderer>().glyphs;
    return wanted != 0 ? std::min(wanted, allowed) : allowed;
}

Screen& Compositor::compose(Size size, float cell_shape,
                            const std::function<void(const agd_frame&)>& draw_mode,
                            bool colorless) {
    const std::uint32_t glyphs = allowed_glyphs();
    screen_.clear(size, glyphs);
    overlay_.assign(size.area(), agd_cell{});
    cell_shape_ = cell_shape;
    view_size_ = {};
    has_bitmap_ = false;
    const agd_frame frame{
        .size = sizeof(agd_frame),
        .glyphs = glyphs,
        .colorless = colorless,
        .context = this,
        .overlay = {overlay_.data(), size.columns, size.rows},
        .begin_view =
            [](const agd_frame* self, int column, int row, int columns, int rows) noexcept {
                return static_cast<Compositor*>(self->context)
                    ->begin_view(column, row, {columns, rows});
            },
    };
    draw_mode(frame);
    if (view_size_.area() > 0) {
        render_view();
    }
    screen_.overlay(frame.overlay);
    return screen_;
}

agd_planes* Compositor::begin_view(int column, int row, Size size) {
    if (!lies_within(column, row, size, screen_.size())) {
        return nullptr;
    }
    view_column_ = column;
    view_row_ = row;
    view_size_ = size;
    has_bitmap_ = false;
    if (image_functions_ && route_ != ImageRoute::none) {
        has_bitmap_ = true;
        const Size samples =
            image_samples(instance_, *image_functions_, size, route_ == ImageRoute::local);
        bitmap_ = {column, row, size, samples, std::move(bitmap_.pixels)};
        return &planes_.prepare(size, bitmap_.samples.columns, bitmap_.samples.rows, cell_shape_);
    }
    const auto& functions = renderer_->functions<agd_renderer>();
    std::uint32_t across = functions.samples_x;
    std::uint32_t down = functions.samples_y;
    if (functions.choose_samples != nullptr) {
        instance_.call(functions.choose_samples, &across, &down);
    }
    return &planes_.prepare(size, samples_in_range(across), samples_in_range(down), cell_shape_);
}

void Compositor::render_view() {
    planes_.apply_gamma(config_.number("video.gamma"));
    filters_.apply(planes_.planes());
    if (has_bitmap_ && image_functions_) {
        bitmap_.pixels.resize(view_size_.area() * bitmap_.samples.area());
        instance_.call(image_functions_->render, &planes_.planes(), bitmap_.pixels.data());
        filters_.apply(planes_.planes(), bitmap_.pixels);
        bitmap_.close_holes();
        picture_ = bitmap_.as_cells();
        screen_.paste({picture_.data(), view_size_.columns, view_size_.rows}, view_column_,
                      view_row_);
        return;
    }
    picture_.resize(view_size_.area(), black_cell);
    const agd_grid grid{picture_.data(), view_size_.columns, view_size_.rows};
    const auto& functions = renderer_->functions<agd_renderer>();
    instance_.call(functions.render, &planes_.planes(), &grid);
    if (screen_.is_ascii() && functions.glyphs != AGD_GLYPHS_ASCII) {
        std::ranges::transform(picture_, picture_.begin(), picture_fallback);
    }
    filters_.apply(planes_.planes(), grid, allowed_glyphs());
    screen_.paste(grid, view_column_, view_row_);
}

} // namespace agd
