// Buffers between guard pages, to catch a plugin that reads or writes out of bounds.
#pragma once

#include "screen/screen.hpp"

#include <agdoom/planes.h>

#include <algorithm>
#include <span>

namespace agd {

/// The buffer ends at a guard page, so any access past the end crashes. The lower guard is up to a
/// page before the start; that gap holds a canary pattern, which was_written_before_start checks.
class GuardedBytes {
public:
    /// Throws Error if there is no memory.
    explicit GuardedBytes(std::size_t size);
    ~GuardedBytes();
    GuardedBytes(const GuardedBytes&) = delete;
    GuardedBytes& operator=(const GuardedBytes&) = delete;

    [[nodiscard]] void* start() const { return pages_.data() + slack_; }
    [[nodiscard]] bool was_written_before_start() const;
    void make_read_only() const;

private:
    std::span<unsigned char> pages_; ///< the pages between the guards
    std::size_t slack_;
};

template <class Element>
class Guarded : public GuardedBytes {
public:
    Guarded(std::size_t count, const Element& value)
        : GuardedBytes(count * sizeof(Element)), all(static_cast<Element*>(start()), count) {
        std::ranges::fill(all, value);
    }

    const std::span<Element> all;
};

/// A poison value that is neither a valid colour nor a valid glyph.
inline constexpr std::uint32_t never_written = 0xDEADC0DE;

/// Until they are filled in, the depths are NaN and the colours are `never_written`.
struct GuardedPlanes {
    GuardedPlanes(Size cells, int samples_x, int samples_y);

    [[nodiscard]] bool was_written_before_start() const;
    void make_read_only() const;

    Size samples;
    Guarded<agd_color> color;
    Guarded<float> depth;
    Guarded<std::uint8_t> light;
    Guarded<std::uint8_t> surface;
    Guarded<std::uint8_t> noise;
    agd_planes planes{};
};

} // namespace agd
