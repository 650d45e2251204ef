// A sound backend that writes the mix to a WAV file. The file is valid after every write.

#include "support/abi/plugin.hpp"

#include <agdoom/sound.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

namespace {

constexpr std::uint32_t bytes_a_frame = 4;
constexpr std::uint32_t header_bytes = 44;
constexpr std::uint32_t most_sample_bytes = (UINT32_MAX - header_bytes) / 4 * 4;

void append(std::string& bytes, std::uint32_t number, int width) {
    for (int i = 0; i < width; ++i, number >>= 8U) {
        bytes += static_cast<char>(number & 0xFFU);
    }
}

std::string header(std::uint32_t rate, std::uint32_t sample_bytes) {
    std::string bytes = "RIFF";
    append(bytes, header_bytes - 8 + sample_bytes, 4);
    bytes += "WAVEfmt ";
    append(bytes, 16, 4); // the length of what follows
    append(bytes, 1, 2);  // PCM
    append(bytes, 2, 2);  // channels
    append(bytes, rate, 4);
    append(bytes, rate * bytes_a_frame, 4);
    append(bytes, bytes_a_frame, 2);
    append(bytes, 16, 2); // bits a sample
    bytes += "data";
    append(bytes, sample_bytes, 4);
    return bytes;
}

/// Whether a file that is not a WAV has this name. A typo must not overwrite the player's WAD,
/// script or config.
bool holds_something_else(const std::string& name) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(name, error) || std::filesystem::is_empty(name, error)) {
        return false;
    }
    std::string start(12, '\0');
    std::ifstream{name, std::ios::binary}.read(start.data(), std::ssize(start));
    return !start.starts_with("RIFF") || !start.ends_with("WAVE");
}

class Wav {
public:
    Wav(const agd_host* host, std::uint32_t rate)
        : host_(host), name_(host->option_text(host, "file")), rate_(rate) {
        if (holds_something_else(name_)) {
            throw support::Failure{name_ + ": it is there already and is no WAV file, so it is "
                                           "kept; give plugin.wav.file another name"};
        }
        file_ = open(name_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
        if (file_ < 0) {
            throw failure("create");
        }
        // On a pipe the header cannot be updated later, so it declares the maximum length.
        can_seek_ = lseek(file_, 0, SEEK_CUR) == 0;
        if (!put(header(rate, can_seek_ ? 0 : most_sample_bytes))) {
            close(file_);
            throw failure("write");
        }
    }

    ~Wav() { close(file_); }

    Wav(const Wav&) = delete;
    Wav& operator=(const Wav&) = delete;

    bool write(std::span<const std::int16_t> samples) noexcept {
        return support::guarded(host_, false, [&] {
            block_.clear();
            for (const std::int16_t sample : samples) {
                append(block_, static_cast<std::uint16_t>(sample), 2);
            }
            if (block_.size() > most_sample_bytes - sample_bytes_) {
                throw support::Failure{name_ + ": it is full; a WAV file holds 4 GB at most"};
            }
            sample_bytes_ += static_cast<std::uint32_t>(block_.size());
            if (!put(block_) || (can_seek_ && pwrite(file_, header(rate_, sample_bytes_).data(),
                                                     header_bytes, 0) < 0)) {
                throw failure("write");
            }
            return true;
        });
    }

private:
    [[nodiscard]] bool put(std::string_view bytes) const {
        while (!bytes.empty()) {
            const ssize_t written = ::write(file_, bytes.data(), bytes.size());
            if (written < 0 && errno != EINTR) {
                return false;
            }
            bytes.remove_prefix(std::max<ssize_t>(written, 0));
        }
        return true;
    }

    [[nodiscard]] support::Failure failure(const std::string& verb) const {
        const std::string cause = std::generic_category().message(errno);
        return support::Failure{name_ + ": cannot " + verb + " it: " + cause};
    }

    const agd_host* host_;
    std::string name_;
    std::uint32_t rate_;
    int file_ = -1;
    bool can_seek_ = false;
    std::uint32_t sample_bytes_ = 0;
    std::string block_;
};

constexpr std::array options{
    support::option(AGD_OPTION_PATH, "file", "agdoom.wav", 0, 0,
                    "The file to write. An earlier WAV file of that name is replaced."),
};

constexpr agd_sound sound{
    .size = sizeof(agd_sound),
    .priority = 0,
    .open = support::create<Wav>,
    .write =
        [](void* self, const std::int16_t* samples, std::uint32_t frames) {
            return static_cast<Wav*>(self)->write({samples, std::size_t{2} * frames});
        },
    .close = support::destroy<Wav>,
};

constexpr agd_descriptor descriptor =
    support::describe({"wav", "A WAV file", AGD_SOUND_INTERFACE, &sound, options});

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
