// The shared memory objects in which frames go to a local terminal.
//
// The terminal unlinks each object that it reads. Their names go round a fixed ring, so that even a
// signal handler can unlink any that it has not.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace agd {

/// Puts the pixels in a new object, and returns its name; or nothing, if the system has no room.
std::optional<std::string> share_frame(std::span<const std::uint32_t> pixels);

/// Safe to call in a signal handler.
void unlink_shared_frames();

} // namespace agd
