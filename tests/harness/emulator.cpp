#include "harness/emulator.hpp"

#include "base/text.hpp"

#include <vterm.h>

#include <bit>
#include <utility>

namespace harness {
namespace {

int on_property(VTermProp property, VTermValue* value, void* user) {
    auto& modes = *static_cast<Emulator::Modes*>(user);
    if (property == VTERM_PROP_ALTSCREEN) {
        modes.alternate_screen = value->boolean != 0;
    } else if (property == VTERM_PROP_CURSORVISIBLE) {
        modes.cursor_visible = value->boolean != 0;
    } else if (property == VTERM_PROP_MOUSE) {
        modes.mouse = modes.mouse || value->number != 0;
    }
    return 1;
}

constexpr VTermScreenCallbacks callbacks = [] {
    VTermScreenCallbacks table{};
    table.settermprop = on_property;
    return table;
}();

} // namespace

Emulator::Emulator(agd::Size size)
    : size_(size), terminal_(vterm_new(size.rows, size.columns), vterm_free) {
    vterm_set_utf8(terminal_.get(), 1);
    vterm_output_set_callback(
        terminal_.get(),
        [](const char* bytes, std::size_t length, void* answers) {
            static_cast<std::string*>(answers)->append(bytes, length);
        },
        answers_.get());
    VTermScreen* screen = vterm_obtain_screen(terminal_.get());
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_set_callbacks(screen, &callbacks, modes_.get());
    vterm_screen_reset(screen, 1);
}

std::string Emulator::feed(std::string_view bytes) {
    unfinished_ += bytes;
    std::size_t whole = unfinished_.size();
    std::size_t lead = whole > 0 ? whole - 1 : 0;
    while (lead > 0 && (static_cast<unsigned char>(unfinished_[lead]) & 0xC0U) == 0x80) {
        --lead;
    }
    if (whole > 0 &&
        std::cmp_greater(std::countl_one(static_cast<unsigned char>(unfinished_[lead])),
                         whole - lead)) {
        whole = lead;
    }
    vterm_input_write(terminal_.get(), unfinished_.data(), whole);
    unfinished_.erase(0, whole);

    return std::exchange(*answers_, {});
}

void Emulator::resize(agd::Size size) {
    size_ = size;
    vterm_set_size(terminal_.get(), size.rows, size.columns);
}

agd_cell Emulator::cell(int column, int row) const {
    VTermScreen* screen = vterm_obtain_screen(terminal_.get());
    VTermScreenCell cell{};
    vterm_screen_get_cell(screen, {row, column}, &cell);
    const auto packed = [&](VTermColor color) {
        vterm_screen_convert_color_to_rgb(screen, &color);
        return agd_color{color.rgb.red} << 16U | agd_color{color.rgb.green} << 8U | color.rgb.blue;
    };
    const std::uint32_t glyph = cell.chars[0] == 0 ? ' ' : cell.chars[0];
    return {glyph == UINT32_MAX ? 0 : glyph, packed(cell.fg), packed(cell.bg)};
}

std::string Emulator::line(int row) const {
    std::string text;
    for (int column = 0; column < size_.columns; ++column) {
        if (const std::uint32_t glyph = cell(column, row).glyph; glyph != 0) {
            text += agd::to_utf8(glyph);
        }
    }
    return text;
}

std::string Emulator::text() const {
    std::string text;
    for (int row = 0; row < size_.rows; ++row) {
        text += line(row) + '\n';
    }
    return text;
}

} // namespace harness
