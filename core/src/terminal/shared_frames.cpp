#include "terminal/shared_frames.hpp"

#include "base/descriptor.hpp"

#include <fmt/format.h>

#include <array>
#include <csignal>
#include <random>

#include <fcntl.h>
#include <sys/mman.h>

namespace agd {
namespace {

/// More than the frames that can be on their way at once.
constexpr std::size_t ring_size = 32;

// Global, because signal handlers can reach nothing else.
struct {
    std::array<std::array<char, 48>, ring_size> names{};
    std::size_t next = 0;
    volatile std::sig_atomic_t has_names = 0;
} shared_ring;

} // namespace

std::optional<std::string> share_frame(std::span<const std::uint32_t> pixels) {
    if (shared_ring.has_names == 0) {
        // A process id alone is not unique among containers that share this memory.
        const unsigned salt = std::random_device{}();
        for (int number = 0; auto& name : shared_ring.names) {
            fmt::format_to_n(name.data(), name.size() - 1, "/agdoom-{}-{:x}-{}", getpid(), salt,
                             number++);
        }
        shared_ring.has_names = 1;
    }
    const char* name = shared_ring.names.at(shared_ring.next++ % ring_size).data();
    shm_unlink(name);
    const Descriptor memory{shm_open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600)};
    if (write(memory.get(), pixels.data(), pixels.size_bytes()) !=
        static_cast<ssize_t>(pixels.size_bytes())) {
        shm_unlink(name);
        return std::nullopt;
    }
    return name;
}

void unlink_shared_frames() {
    for (std::size_t i = 0; i < ring_size && shared_ring.has_names != 0; ++i) {
        shm_unlink(shared_ring.names[i].data());
    }
}

} // namespace agd
