#include "save/fingerprints.hpp"

#include "map/directory.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include <zlib.h>

namespace doom {
namespace {

std::uint32_t path_checksum(const std::filesystem::path& path) {
    std::error_code ignored;
    const std::string whole = absolute(path, ignored).lexically_normal();
    return static_cast<std::uint32_t>(
        crc32_z(0, reinterpret_cast<const Bytef*>(whole.data()), whole.size()));
}

/// Two WADs match if they share over half their maps. So a release with one map fixed still
/// matches, but a compilation that includes one of its maps does not.
bool share_most_maps(std::span<const std::uint32_t> a, std::span<const std::uint32_t> b) {
    const auto shared = std::ranges::count_if(
        a, [&](std::uint32_t map) { return std::ranges::binary_search(b, map); });
    return 2 * shared > std::max(std::ssize(a), std::ssize(b));
}

} // namespace

LoadedWads::LoadedWads(const Wad& wad) : wad_(wad) {
    for (std::size_t file = 0; file < wad.file_count(); ++file) {
        const WadFile& source = wad.source_of(file);
        prints_.push_back({source.path.filename(), source.size, "", path_checksum(source.path)});
    }
}

const Fingerprint& LoadedWads::with_checksum(std::size_t file) {
    Fingerprint& print = prints_[file];
    if (print.crc32.empty()) {
        print.crc32 = fmt::format("{:08x}", wad_.checksum(file));
    }
    return print;
}

const std::vector<std::uint32_t>& LoadedWads::maps_of(std::size_t file) {
    auto& maps = prints_[file].maps;
    if (!maps) {
        std::vector<std::uint32_t> checksums;
        for (const auto& [name, lumps] : find_maps(wad_, file)) {
            checksums.push_back(map_checksum(wad_, lumps));
        }
        std::ranges::sort(checksums);
        maps = std::move(checksums);
    }
    return *maps;
}

std::span<const Fingerprint> LoadedWads::fingerprints() {
    for (std::size_t file = 0; file < prints_.size(); ++file) {
        with_checksum(file);
        if (file > 0) {
            maps_of(file);
        }
    }
    return prints_;
}

bool LoadedWads::is_same_wad(std::size_t file, const Fingerprint& saved) {
    const Fingerprint& loaded = prints_[file];
    if (saved.path_crc32 == loaded.path_crc32) {
        return true;
    }
    // Many add-ons are called map01.wad, so a name counts only where a save lists no maps.
    const bool is_alike = saved.maps
                              ? file > 0 && share_most_maps(*saved.maps, maps_of(file))
                              : support::lower_case(saved.name) == support::lower_case(loaded.name);
    return is_alike || (saved.size == loaded.size && with_checksum(file).has_same_bytes(saved));
}

std::string LoadedWads::difference_from(std::span<const Fingerprint> saved) {
    if (saved.empty() || prints_.empty()) {
        return saved.size() == prints_.size() ? ""
               : saved.empty()                ? "it was made with no WAD"
                                              : "it needs " + saved.front().name;
    }
    std::vector<bool> is_loaded(saved.size());
    std::vector<std::string> differences;
    bool has_add_on_maps = false;
    for (std::size_t file = 1; file < prints_.size(); ++file) {
        bool is_saved = false;
        for (std::size_t i = 1; i < saved.size(); ++i) {
            if (is_same_wad(file, saved[i])) {
                is_saved = is_loaded[i] = true;
            }
        }
        const bool has_maps = !maps_of(file).empty();
        has_add_on_maps = has_add_on_maps || has_maps;
        if (has_maps && !is_saved) {
            differences.push_back("it was made without the maps of " + prints_[file].name);
        }
    }
    is_loaded[0] = has_add_on_maps || is_same_wad(0, saved[0]);
    for (std::size_t i = saved.size(); i-- > 0;) {
        if (const auto& maps = saved[i].maps; !is_loaded[i] && (!maps || !maps->empty())) {
            differences.insert(differences.begin(), fmt::format("it needs {} (checksum {})",
                                                                saved[i].name, saved[i].crc32));
        }
    }
    return fmt::to_string(fmt::join(differences, "; "));
}

} // namespace doom
