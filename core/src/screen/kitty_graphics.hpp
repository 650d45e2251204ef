// Encodes images, and questions about them, in the kitty graphics protocol.
#pragma once

#include "screen/quantizer.hpp"

#include <string>

namespace agd {

/// The terminal answers these with the id that they carry, and "OK" if it can take such an image.
inline constexpr std::string_view kitty_image_query = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
std::string kitty_shared_memory_query(std::string_view name_of_one_pixel);
inline constexpr std::string_view kitty_image_answer = "\x1b_Gi=31;OK";
inline constexpr std::string_view kitty_shared_memory_answer = "\x1b_Gi=32;OK";

/// Every frame has one id and one placement, so it replaces the last, and this deletes them all.
inline constexpr std::string_view kitty_image_removal = "\x1b_Ga=d,d=I,i=666,q=2\x1b\\";

/// These append a command that shows an image over `cells`, from the cursor on.
void append_kitty_png(std::string& out, const IndexedImage& image, Size cells);
void append_kitty_shared(std::string& out, const Bitmap& bitmap, std::string_view memory_name);

/// The pixels as the shared memory must hold them: red, green, blue and alpha.
void to_rgba(const Bitmap& bitmap, std::vector<std::uint32_t>& rgba);

} // namespace agd
