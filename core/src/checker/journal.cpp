#include "checker/journal.hpp"

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

#include <algorithm>

#include <sys/mman.h>
#include <sys/stat.h>

namespace agd {
namespace {

constexpr std::size_t most_bytes_read = std::size_t{1} << 20U;

} // namespace

Transcript::Transcript() : file_(memfd_create("transcript", MFD_CLOEXEC)) {
    if (file_.get() < 0) {
        throw Error{"cannot make a file in memory: " + system_error_text()};
    }
}

std::size_t Transcript::size() const {
    struct stat status{};
    fstat(fd(), &status);
    return static_cast<std::size_t>(status.st_size);
}

std::vector<std::string> Transcript::lines() const {
    std::string text(std::min(size(), most_bytes_read), '\0');
    text.resize(std::max<ssize_t>(pread(fd(), text.data(), text.size(), 0), 0));
    return split(text, "\n");
}

void Journal::write(Mark mark, std::string_view text) const {
    const std::string line = static_cast<char>(mark) + printable(text) + '\n';
    [[maybe_unused]] const ssize_t written = ::write(transcript_.fd(), line.data(), line.size());
}

std::vector<Journal::Entry> Journal::entries() const {
    std::vector<Entry> entries;
    for (const std::string& line : transcript_.lines()) {
        entries.push_back({static_cast<Mark>(line.front()), line.substr(1)});
    }
    return entries;
}

} // namespace agd
