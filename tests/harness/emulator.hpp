// An in-memory terminal emulator, built on libvterm.
#pragma once

#include "screen/screen.hpp"

#include <memory>
#include <string>

struct VTerm;

namespace harness {

class Emulator {
public:
    explicit Emulator(agd::Size size);

    /// Returns the terminal's replies to any queries in the bytes.
    std::string feed(std::string_view bytes);
    void resize(agd::Size size);

    [[nodiscard]] agd_cell cell(int column, int row) const;
    [[nodiscard]] std::string line(int row) const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] bool shows(std::string_view words) const {
        return text().find(words) != std::string::npos;
    }

    struct Modes {
        bool alternate_screen = false;
        bool cursor_visible = true;
        bool mouse = false;
    };

    [[nodiscard]] const Modes& modes() const { return *modes_; }

private:
    agd::Size size_;
    std::unique_ptr<Modes> modes_ = std::make_unique<Modes>();
    std::unique_ptr<std::string> answers_ = std::make_unique<std::string>();
    std::unique_ptr<VTerm, void (*)(VTerm*)> terminal_;
    std::string unfinished_; ///< an incomplete UTF-8 sequence, which libvterm would mangle
};

} // namespace harness
