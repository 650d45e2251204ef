// The music backend for recorded songs: streams Ogg, FLAC, MP3 and WAV, at the mixer's rate.
#include "support/sound/recording.hpp"

#include <agdoom/music.h>

#include <charconv>
#include <cmath>
#include <memory>
#include <optional>

namespace {

constexpr std::size_t frames_a_block = 1024;
constexpr double highest_rate_ratio = 16;

/// The frame that a tag such as LOOP_START gives, as a count of frames or as a time like 1:02.5.
/// Ogg and FLAC keep their tags as plain text near the start.
std::optional<std::int64_t> loop_tag(std::span<const std::uint8_t> file, std::string_view name,
                                     int rate) {
    constexpr std::size_t searched = 1U << 16U;
    std::string head{file.begin(),
                     file.begin() + static_cast<long>(std::min(file.size(), searched))};
    std::ranges::transform(head, head.begin(), [](unsigned char letter) {
        return static_cast<char>(std::toupper(letter));
    });
    for (const char* prefix : {"LOOP_", "LOOP"}) {
        const std::string key = prefix + std::string{name} + '=';
        const std::size_t at = head.find(key);
        if (at == std::string::npos || at < 4) {
            continue;
        }
        // The tag's length is in the four bytes before it.
        const std::string tag =
            head.substr(at, std::max<std::size_t>(file[at - 4], key.size())).substr(key.size());
        double sum = 0;
        for (const char* part = tag.data(); part < tag.data() + tag.size(); ++part) {
            double number = 0;
            part = std::from_chars(part, tag.data() + tag.size(), number, std::chars_format::fixed)
                       .ptr;
            sum = sum * 60 + number;
        }
        const double frames = tag.find_first_of(":.") == std::string::npos ? sum : sum * rate;
        return frames > 0 && frames < 1e12 ? std::optional{static_cast<std::int64_t>(frames)}
                                           : std::nullopt;
    }
    return std::nullopt;
}

class Stream {
public:
    Stream(const agd_host* host, std::uint32_t rate) : host_(host), rate_(rate) {}

    bool play(std::span<const std::uint8_t> file, bool loop) noexcept {
        return support::guarded(host_, false, [&] {
            song_.reset();
            file_.assign(file.begin(), file.end());
            block_.clear();
            place_ = 0;
            frames_read_ = 0;
            loop_ = loop;
            if (!file.empty()) {
                song_ = std::make_unique<support::Recording>(file_);
                const int rate = song_->rate();
                loop_start_ = loop_tag(file, "START", rate).value_or(0);
                const auto length = loop_tag(file, "LENGTH", rate);
                loop_end_ =
                    loop ? loop_tag(file, "END", rate).value_or(length ? loop_start_ + *length : 0)
                         : 0;
            }
            return true;
        });
    }

    void render(float* samples, std::uint32_t frames) noexcept {
        std::fill_n(samples, std::size_t{2} * frames, 0.0F);
        for (std::size_t frame = 0; frame < frames && has_two_frames(); ++frame) {
            const auto at = 2 * static_cast<std::size_t>(place_);
            const auto share = static_cast<float>(place_ - std::floor(place_));
            for (const std::size_t side : {0U, 1U}) {
                samples[2 * frame + side] =
                    std::lerp(block_[at + side], block_[at + 2 + side], share);
            }
            place_ += std::min(1.0 * song_->rate() / rate_, highest_rate_ratio);
        }
    }

private:
    std::vector<float> next_frames() {
        const std::int64_t left = loop_end_ > loop_start_ ? loop_end_ - frames_read_ : INT64_MAX;
        std::vector<float> pairs = song_->read(
            static_cast<std::size_t>(std::clamp<std::int64_t>(left, 0, frames_a_block)));
        frames_read_ += std::ssize(pairs) / 2;
        return pairs;
    }

    /// Decodes until the frames on both sides of `place_` are in the block. False at the song's
    /// end.
    bool has_two_frames() {
        while (song_ && 2 * (static_cast<std::size_t>(place_) + 2) > block_.size()) {
            const std::size_t used = std::min(static_cast<std::size_t>(place_), block_.size() / 2);
            block_.erase(block_.begin(), block_.begin() + static_cast<long>(2 * used));
            place_ -= static_cast<double>(used);
            std::vector<float> pairs = next_frames();
            // A loop that is shorter than a block would be a buzz, and a seek for every sample.
            if (pairs.empty() && loop_ && frames_read_ >= std::int64_t{frames_a_block}) {
                frames_read_ =
                    loop_start_ + std::int64_t{frames_a_block} <= frames_read_ ? loop_start_ : 0;
                pairs = song_->seek(frames_read_) ? next_frames() : pairs;
            }
            if (pairs.empty()) {
                song_.reset();
            }
            block_.insert(block_.end(), pairs.begin(), pairs.end());
        }
        return song_ != nullptr;
    }

    const agd_host* host_;
    std::uint32_t rate_;
    std::vector<std::uint8_t> file_;
    std::unique_ptr<support::Recording> song_;
    std::vector<float> block_;
    double place_ = 0; ///< in frames, within the block
    std::int64_t frames_read_ = 0;
    bool loop_ = false;
    std::int64_t loop_start_ = 0;
    std::int64_t loop_end_ = 0; ///< 0 for the end of the file
};

constexpr agd_music music{
    .size = sizeof(agd_music),
    .open = support::create<Stream>,
    .play = [](void* self, const std::uint8_t* file, std::uint32_t size,
               bool loop) { return static_cast<Stream*>(self)->play({file, size}, loop); },
    .render = [](void* self, float* samples,
                 std::uint32_t frames) { static_cast<Stream*>(self)->render(samples, frames); },
    .close = support::destroy<Stream>,
    .plays_recordings = true,
};

constexpr agd_descriptor descriptor = support::describe(
    {"recording", "Ogg, FLAC and MP3, through libsndfile", AGD_MUSIC_INTERFACE, &music});

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
