#include "harness/recordings.hpp"

#include "harness/scratch.hpp"

#include <cmath>
#include <map>
#include <numbers>
#include <stdexcept>

#ifdef AGDOOM_HAS_SNDFILE

#include <sndfile.h>

namespace harness {
namespace {

SF_INFO info_for(const std::string& format, int rate) {
    constexpr int mp3 = 0x230082; // Headers before version 1.1 lack its name.
    const std::map<std::string, int> codes{{"ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS},
                                           {"flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16},
                                           {"mp3", mp3}};
    SF_INFO info{};
    info.samplerate = rate;
    info.channels = 1;
    info.format = codes.at(format);
    return info;
}

} // namespace

std::vector<std::string> recording_formats() {
    std::vector<std::string> formats{"ogg", "flac", "mp3"};
    std::erase_if(formats, [](const std::string& format) {
        const SF_INFO info = info_for(format, 22050);
        return sf_format_check(&info) == 0;
    });
    return formats;
}

std::string recording_of(const std::string& format, double seconds, double hertz, int rate,
                         const std::string& comment) {
    const Scratch scratch;
    SF_INFO info = info_for(format, rate);
    SNDFILE* file = sf_open(scratch.path("tone").c_str(), SFM_WRITE, &info);
    if (file == nullptr) {
        throw std::runtime_error{sf_strerror(nullptr)};
    }
    if (!comment.empty()) {
        sf_set_string(file, SF_STR_COMMENT, comment.c_str());
    }
    std::vector<double> samples(static_cast<std::size_t>(seconds * rate));
    for (std::size_t i = 0; i < samples.size(); ++i) {
        samples[i] = std::sin(2 * std::numbers::pi * hertz * static_cast<double>(i) / rate) / 2;
    }
    sf_write_double(file, samples.data(), std::ssize(samples));
    sf_close(file);
    return scratch.read("tone");
}

} // namespace harness

#else

std::vector<std::string> harness::recording_formats() {
    return {};
}

std::string harness::recording_of(const std::string& format, double, double, int,
                                  const std::string&) {
    throw std::runtime_error{"this build cannot write " + format};
}

#endif
