#include "checker/guarded_memory.hpp"

#include "base/error.hpp"
#include "base/files.hpp"

#include <cmath>

#include <sys/mman.h>
#include <unistd.h>

namespace agd {
namespace {

constexpr unsigned char slack_pattern = 0xA5;

/// The size of each guard region: wide enough to catch an index that is off by many rows.
constexpr std::size_t guard_size = std::size_t{1} << 20U;

} // namespace

GuardedBytes::GuardedBytes(std::size_t size) {
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    const std::size_t inner = (size / page + 1) * page;
    void* whole =
        mmap(nullptr, inner + 2 * guard_size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (whole == MAP_FAILED) {
        throw Error{"cannot get memory: " + system_error_text()};
    }
    pages_ = {static_cast<unsigned char*>(whole) + guard_size, inner};
    slack_ = inner - size;
    mprotect(pages_.data(), pages_.size(), PROT_READ | PROT_WRITE);
    std::ranges::fill(pages_.first(slack_), slack_pattern);
}

GuardedBytes::~GuardedBytes() {
    munmap(pages_.data() - guard_size, pages_.size() + 2 * guard_size);
}

bool GuardedBytes::was_written_before_start() const {
    return std::ranges::any_of(pages_.first(slack_),
                               [](unsigned char byte) { return byte != slack_pattern; });
}

void GuardedBytes::make_read_only() const {
    mprotect(pages_.data(), pages_.size(), PROT_READ);
}

GuardedPlanes::GuardedPlanes(Size cells, int samples_x, int samples_y)
    : samples{cells.columns * samples_x, cells.rows * samples_y},
      color(samples.area(), never_written),
      depth(samples.area(), NAN),
      light(samples.area(), 0),
      surface(samples.area(), 0),
      noise(samples.area(), 0) {
    planes.size = sizeof planes;
    planes.width = samples.columns;
    planes.height = samples.rows;
    planes.sample_shape = 2.0F * static_cast<float>(samples_x) / static_cast<float>(samples_y);
    planes.color = color.all.data();
    planes.depth = depth.all.data();
    planes.light = light.all.data();
    planes.surface = surface.all.data();
    planes.noise = noise.all.data();
    planes.up = 1;
}

bool GuardedPlanes::was_written_before_start() const {
    return color.was_written_before_start() || depth.was_written_before_start() ||
           light.was_written_before_start() || surface.was_written_before_start() ||
           noise.was_written_before_start();
}

void GuardedPlanes::make_read_only() const {
    color.make_read_only();
    depth.make_read_only();
    light.make_read_only();
    surface.make_read_only();
    noise.make_read_only();
}

} // namespace agd
