#include "loader/registry.hpp"

#include "base/error.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <fstream>

#include <dlfcn.h>
#include <link.h>

namespace agd {
namespace {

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

} // namespace

void Registry::load_folder(const std::filesystem::path& folder) {
    std::error_code error;
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator{folder, error}) {
        if (entry.path().extension() == ".so") {
            files.push_back(std::filesystem::absolute(entry.path()));
        }
    }
    if (error) {
        log_.warn(fmt::format("{}: cannot look for plugins: {}", folder.string(), error.message()));
    }
    std::ranges::sort(files);
    for (const auto& file : files) {
        load_file(file);
    }
}

void Registry::load_file(const std::filesystem::path& file) {
    if (is_cut_short(file)) {
        skip(file, "the file is cut short; copy or build it again");
        return;
    }
    std::unique_ptr<void, int (*)(void*)> library{dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL),
                                                  dlclose};
    if (!library) {
        skip(file, dlerror());
        return;
    }
    if (std::ranges::find(libraries_, library) != libraries_.end()) {
        return; // The same file, reached by way of two folders.
    }
    const auto* entry = static_cast<const agd_entry*>(dlsym(library.get(), "agd_plugin_entry"));
    if (entry == nullptr) {
        skip(file, "it does not export agd_plugin_entry");
        return;
    }
    libraries_.push_back(std::move(library));
    add(*entry, file);
}

void Registry::add(const agd_entry& entry, const std::filesystem::path& file) {
    try {
        for (const agd_descriptor* descriptor : read_entry(entry)) {
            add_descriptor(*descriptor, file);
        }
    } catch (const Error& error) {
        skip(file, error.what());
    }
}

void Registry::add_descriptor(const agd_descriptor& descriptor, const std::filesystem::path& file) {
    try {
        Plugin plugin = read_descriptor(descriptor, file);
        if (const Plugin* first = find(plugin.id)) {
            skip(file, fmt::format("{} already provides '{}'", first->file.string(), plugin.id));
        } else if (std::ranges::find(disabled_, plugin.id) == disabled_.end()) {
            plugins_.push_back(std::move(plugin));
        }
    } catch (const Error& error) {
        // A file may hold several plugins, so say which.
        skip(file, descriptor.id != nullptr ? fmt::format("'{}': {}", descriptor.id, error.what())
                                            : error.what());
    }
}

void Registry::skip(const std::filesystem::path& file, std::string_view why) {
    log_.warn(fmt::format("{}: plugin skipped: {}", file.string(), why));
}

std::vector<const Plugin*> Registry::with_interface(std::string_view interface_id) const {
    std::vector<const Plugin*> result;
    for (const Plugin& plugin : plugins_) {
        if (plugin.interface_id == interface_id) {
            result.push_back(&plugin);
        }
    }
    // By id, so that a replay does not depend on which folder a plugin is in.
    std::ranges::sort(result, {}, &Plugin::id);
    return result;
}

std::vector<std::string> Registry::ids(std::string_view interface_id) const {
    std::vector<std::string> result;
    for (const Plugin* plugin : with_interface(interface_id)) {
        result.push_back(plugin->id);
    }
    return result;
}

const Plugin* Registry::find(std::string_view id) const {
    const auto found = std::ranges::find(plugins_, id, &Plugin::id);
    return found != plugins_.end() ? &*found : nullptr;
}

} // namespace agd
