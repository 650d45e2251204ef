#include "loader/library.hpp"

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <cstring>
#include <fstream>

#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>

namespace agd {
namespace {

constexpr std::size_t copy_limit_in_megabytes = 256;

/// dlopen maps a file without checking its length, and then dies of SIGBUS on a half-copied one.
bool is_cut_short(const std::filesystem::path& file) {
    std::ifstream stream{file, std::ios::binary};
    const auto read = [&](auto& record, std::uint64_t offset) {
        stream.seekg(static_cast<std::streamoff>(offset));
        return stream.read(reinterpret_cast<char*>(&record), sizeof record).good();
    };
    ElfW(Ehdr) header{};
    if (!read(header, 0) || std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 ||
        header.e_phentsize != sizeof(ElfW(Phdr))) {
        return false; // dlopen explains these well enough.
    }
    for (std::size_t i = 0; i < header.e_phnum; ++i) {
        ElfW(Phdr) segment{};
        char last_byte = 0;
        if (!read(segment, header.e_phoff + i * sizeof segment) ||
            (segment.p_filesz > 0 && !read(last_byte, segment.p_offset + segment.p_filesz - 1))) {
            return true;
        }
    }
    return false;
}

/// Copies the file, and returns the copy's /proc path, where a debugger can also find its symbols.
std::string fill_copy(const Descriptor& copy, const std::filesystem::path& file) {
    const std::string bytes = read_bytes(file, copy_limit_in_megabytes);
    if (write(copy.get(), bytes.data(), bytes.size()) != std::ssize(bytes)) {
        throw Error{"cannot make a copy of it: " + system_error_text()};
    }
    return fmt::format("/proc/{}/fd/{}", getpid(), copy.get());
}

/// The dlerror message, without its leading path.
std::string loader_complaint(const std::string& path) {
    const std::string complaint = dlerror();
    return complaint.starts_with(path + ": ") ? complaint.substr(path.size() + 2) : complaint;
}

} // namespace

Library::Library(const std::filesystem::path& file, Source source)
    : file_(file),
      suspect_(printable(file.string())),
      copy_(source == Source::private_copy ? memfd_create("plugin", MFD_CLOEXEC) : -1),
      handle_(nullptr, dlclose) {
    if (std::error_code error; !std::filesystem::is_regular_file(file, error)) {
        throw Error{error ? error.message() : "it is not an ordinary file"};
    }
    const std::string path = source == Source::file ? file.string() : fill_copy(copy_, file);
    if (is_cut_short(path)) {
        throw Error{"the file is cut short; copy or build it again"};
    }
    const PluginCall plugin_call{&suspect_}; // Its constructors run now.
    handle_.reset(dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL));
    if (!handle_) {
        throw Error{loader_complaint(path)};
    }
    entry_ = static_cast<const agd_entry*>(dlsym(handle_.get(), "agd_plugin_entry"));
    if (entry_ == nullptr) {
        throw Error{"it does not export agd_plugin_entry"};
    }
}

} // namespace agd
