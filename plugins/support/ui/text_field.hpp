// A line of text that the player types, such as the name of a save.
#pragma once

#include "support/ui/canvas.hpp"

namespace support {

class TextField {
public:
    /// The first character typed replaces `suggestion`. `most` is a count of characters.
    TextField(std::string_view suggestion, std::size_t most);

    /// Takes the key and the text of an agd_event. Backspace deletes.
    void press(std::string_view key, std::string_view text);

    [[nodiscard]] std::string text() const;

    /// Draws a panel in the middle of the canvas, with a hint under the text.
    void draw(Canvas& canvas, std::string_view title, std::string_view hint, Pen border) const;

private:
    std::u32string glyphs_;
    std::size_t most_;
    bool is_suggestion_ = true;
};

} // namespace support
