#include "mods/mod_files.hpp"

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include <sys/mman.h>
#include <zlib.h>

namespace agd {
namespace {

/// What editors, version control and macOS leave in a folder.
bool is_litter(std::string_view name) {
    return name.starts_with('.') || name.ends_with('~') || name == "__MACOSX";
}

bool has_manifest(const std::filesystem::path& folder) {
    std::error_code ignored;
    return std::ranges::any_of(
        std::filesystem::directory_iterator{folder, ignored}, [](const auto& entry) {
            return lower_case(entry.path().filename().string()) == manifest_name;
        });
}

/// Unpacking moon.zip often gives moon/moon/mod.toml, so the manifest may be one folder down.
std::vector<std::filesystem::path> folders_with_manifest(const std::filesystem::path& place) {
    if (has_manifest(place)) {
        return {place};
    }
    std::vector<std::filesystem::path> found;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator{place, ignored}) {
        if (!entry.is_symlink(ignored) && !is_litter(entry.path().filename().string()) &&
            has_manifest(entry.path())) {
            found.push_back(entry.path());
        }
    }
    return found;
}

} // namespace

ModFiles::ModFiles(const std::filesystem::path& place) : place_(place) {
    std::error_code error;
    if (std::filesystem::is_directory(place, error)) {
        const auto roots = folders_with_manifest(place);
        if (roots.size() != 1) {
            refuse(roots.empty() ? "it has no mod.toml, so it is not a mod"
                                 : "it holds several mods; name one of them");
        }
        list_folder(roots.front());
    } else if (std::filesystem::is_regular_file(place, error)) {
        list_archive();
    } else {
        refuse(error ? error.message() : "it is neither a folder nor a ZIP file");
    }
    if (!files_.contains(manifest_name)) {
        refuse("its mod.toml is not a file");
    }
}

void ModFiles::refuse(std::string_view cause) const {
    throw Error{fmt::format("{}: {}", place_.string(), cause)};
}

void ModFiles::add(const std::string& name, File file, std::uint64_t size) {
    constexpr std::uint64_t limit = std::uint64_t{limit_in_megabytes} << 20U;
    if (size > limit - total_size_) {
        refuse(fmt::format("its files add up to more than the limit of {} MB", limit_in_megabytes));
    }
    total_size_ += size;
    if (!files_.emplace(lower_case(name), std::move(file)).second) {
        refuse(fmt::format("it has {} twice, perhaps in another letter case; remove one", name));
    }
}

void ModFiles::list_folder(const std::filesystem::path& folder) {
    sources_.push_back(folder);
    try {
        for (std::filesystem::recursive_directory_iterator entry{folder}, end; entry != end;
             ++entry) {
            const std::string name = entry->path().lexically_relative(folder);
            if (is_litter(entry->path().filename().string())) {
                entry.disable_recursion_pending();
                continue;
            }
            if (entry->is_symlink() || !(entry->is_regular_file() || entry->is_directory())) {
                refuse(fmt::format("{} is a link or a device, and a mod may hold only plain files; "
                                   "put a copy there",
                                   name));
            }
            sources_.push_back(entry->path());
            if (sources_.size() > most_files) {
                refuse(fmt::format("it has more files than the limit of {}", most_files));
            }
            if (entry->is_regular_file()) {
                add(name, {entry->path()}, entry->file_size());
            }
        }
    } catch (const std::filesystem::filesystem_error& error) {
        refuse(fmt::format("cannot read all of it: {}", error.code().message()));
    }
}

void ModFiles::list_archive() {
    sources_.push_back(place_);
    const auto& members = archive_.emplace(place_, most_files).members();

    std::vector<std::pair<std::size_t, std::vector<std::string>>> paths; // member, and its parts
    std::multimap<std::size_t, std::vector<std::string>> roots;          // by depth
    for (std::size_t i = 0; i < members.size(); ++i) {
        const std::string& name = members[i].name;
        std::vector<std::string> parts = split(name, "/\\");
        std::erase(parts, ".");
        if (name.find_first_of("/\\") == 0 || name.find(':') == 1 ||
            std::ranges::count(parts, "..") > 0) {
            refuse(fmt::format("{} is a path that leaves the mod", name));
        }
        if (parts.empty() || name.ends_with('/') || name.ends_with('\\') ||
            std::ranges::any_of(parts, is_litter)) {
            continue;
        }
        if (members[i].is_link || members[i].is_encrypted) {
            refuse(fmt::format("{} is {}, and a mod may hold only plain files", name,
                               members[i].is_link ? "a link" : "locked with a password"));
        }
        if (lower_case(parts.back()) == manifest_name) {
            roots.emplace(parts.size(), std::vector(parts.begin(), parts.end() - 1));
        }
        paths.emplace_back(i, std::move(parts));
    }
    if (roots.empty()) {
        refuse("it has no mod.toml, so it is not a mod. If it holds a WAD, name it without --mod");
    }
    if (roots.count(roots.begin()->first) > 1) {
        refuse("it holds several mods; unpack it, and name one of them");
    }

    const std::vector<std::string>& root = roots.begin()->second;
    for (const auto& [index, parts] : paths) {
        if (parts.size() > root.size() && std::equal(root.begin(), root.end(), parts.begin())) {
            const std::string name =
                fmt::format("{}", fmt::join(parts.begin() + std::ssize(root), parts.end(), "/"));
            add(name, {place_ / name, index}, members[index].size);
        }
    }
}

std::string ModFiles::read(const File& file) const {
    return archive_ ? archive_->unpack(archive_->members()[file.member])
                    : read_bytes(file.label, limit_in_megabytes);
}

OpenablePath ModFiles::open(const File& file) const {
    if (!archive_) {
        return {file.label};
    }
    const std::string bytes = read(file);
    auto memory = std::make_shared<const Descriptor>(memfd_create("mod", MFD_CLOEXEC));
    if (write(memory->get(), bytes.data(), bytes.size()) != std::ssize(bytes)) {
        throw Error{fmt::format("{}: cannot unpack it: {}", file.label, system_error_text())};
    }
    return {fmt::format("/proc/self/fd/{}", memory->get()), memory};
}

std::string ModFiles::checksum() const {
    uLong crc = 0;
    for (const auto& [name, file] : files_) {
        for (const std::string& bytes : {name, read(file)}) {
            crc = crc32_z(crc, reinterpret_cast<const Bytef*>(bytes.c_str()), bytes.size() + 1);
        }
    }
    return fmt::format("{:08x}", crc);
}

} // namespace agd
