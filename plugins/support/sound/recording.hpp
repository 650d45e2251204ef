// Decodes recorded sound, such as Ogg, FLAC and MP3, with libsndfile. The library is loaded the
// first time that it is needed. A plugin that includes this needs libsndfile's header to build.
#pragma once

#include "support/abi/library.hpp"

#include <algorithm>
#include <cstring>
#include <span>
#include <vector>

#include <sndfile.h>

namespace support {

class Recording {
public:
    /// The bytes must outlive this object. Throws Failure with the cause.
    explicit Recording(std::span<const std::uint8_t> bytes) : bytes_(bytes) {
        SF_VIRTUAL_IO io{
            .get_filelen = [](void* self) { return static_cast<Recording*>(self)->size(); },
            .seek = [](sf_count_t offset, int whence,
                       void* self) { return static_cast<Recording*>(self)->move(offset, whence); },
            .read = [](void* to, sf_count_t count,
                       void* self) { return static_cast<Recording*>(self)->copy(to, count); },
            .write = nullptr,
            .tell = [](void* self) { return static_cast<Recording*>(self)->at_; },
        };
        file_ = library().sf_open_virtual(&io, SFM_READ, &info_, this);
        if (file_ == nullptr) {
            throw Failure{"a recording is damaged, or in a format that libsndfile lacks"};
        }
    }
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;
    ~Recording() { library().sf_close(file_); }

    [[nodiscard]] int rate() const { return info_.samplerate; }

    /// Decodes the next frames, as pairs of a left and a right sample. There are fewer only at the
    /// end, or where the rest is damaged.
    std::vector<float> read(std::size_t frames) {
        const auto channels = static_cast<std::size_t>(info_.channels);
        std::vector<float> all(frames * channels);
        const sf_count_t count =
            library().sf_readf_float(file_, all.data(), static_cast<sf_count_t>(frames));
        std::vector<float> pairs(2 * static_cast<std::size_t>(std::max<sf_count_t>(count, 0)));
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            const float sample = all[i / 2 * channels + i % 2 % channels];
            pairs[i] = sample > -1 ? std::min(sample, 1.0F) : -1; // which also removes NaN
        }
        return pairs;
    }

    bool seek(std::int64_t frame) { return library().sf_seek(file_, frame, SEEK_SET) >= 0; }

private:
    struct Sndfile : Library {
        Sndfile() : Library("libsndfile.so.1", "libsndfile (libsndfile1)") {}

        LIBRARY_FUNCTION(sf_open_virtual);
        LIBRARY_FUNCTION(sf_readf_float);
        LIBRARY_FUNCTION(sf_seek);
        LIBRARY_FUNCTION(sf_close);
    };

    static const Sndfile& library() {
        static const Sndfile loaded;
        return loaded;
    }

    [[nodiscard]] sf_count_t size() const { return std::ssize(bytes_); }

    sf_count_t move(sf_count_t offset, int whence) {
        const sf_count_t from = whence == SEEK_SET ? 0 : (whence == SEEK_CUR ? at_ : size());
        return at_ = from + std::clamp(offset, -from, size() - from);
    }

    sf_count_t copy(void* to, sf_count_t count) {
        count = std::clamp<sf_count_t>(count, 0, size() - at_);
        std::copy_n(bytes_.begin() + at_, count, static_cast<std::uint8_t*>(to));
        at_ += count;
        return count;
    }

    std::span<const std::uint8_t> bytes_;
    sf_count_t at_ = 0;
    SF_INFO info_{};
    SNDFILE* file_ = nullptr;
};

} // namespace support
