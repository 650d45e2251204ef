#include "mods/mod.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "config/config.hpp"
#include "config/config_file.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace agd {
namespace {

bool is_zip(const std::filesystem::path& place) {
    return lower_case(place.extension().string()) == ".zip";
}

bool is_manifest(const std::filesystem::path& place) {
    return lower_case(place.filename().string()) == manifest_name;
}

std::string id_of(const std::filesystem::path& place) {
    std::error_code ignored;
    std::filesystem::path full = std::filesystem::absolute(place, ignored).lexically_normal();
    full = full.has_filename() ? full : full.parent_path();
    return lower_case((is_zip(full) ? full.stem() : full.filename()).string());
}

void read_manifest(Mod& mod) {
    const ModFiles::File& file = mod.files->all().at(manifest_name);
    const std::string bytes = mod.files->read(file);
    require_within_limit(file.label, bytes.size(), config_limit_in_megabytes);
    std::vector<Assignment> assignments = parse_config(common::decode_text(bytes), file.label);
    for (Assignment& assignment : assignments) {
        if (assignment.key == "version" && std::holds_alternative<double>(assignment.value)) {
            assignment.value = to_toml(assignment.value);
        }
    }

    Config manifest;
    for (const char* key : {"name", "description", "author", "version", "start"}) {
        manifest.declare({key, Setting::Type::text, std::string{}, ""});
    }
    for (const char* key : {"needs", "plugins", "disabled"}) {
        manifest.declare({key, Setting::Type::list, TextList{}, ""});
    }
    manifest.declare({"episode", Setting::Type::flag, false, ""});
    manifest.apply(assignments);
    Log unknown;
    manifest.report_unknown(assignments, unknown);
    for (const std::string& warning : unknown.warnings()) {
        mod.warnings.push_back(warning +
                               " (a mod.toml holds no settings; agdoom-mod(7) lists its keys)");
    }

    if (manifest.text("name").empty()) {
        throw Error{fmt::format("{}: it needs a name, as in: name = \"Moon\"", file.label)};
    }
    mod.name = manifest.text("name");
    mod.description = manifest.text("description");
    mod.version = manifest.text("version");
    mod.start = manifest.text("start");
    mod.is_episode = manifest.flag("episode");
    std::ranges::transform(manifest.list("needs"), std::back_inserter(mod.needs), lower_case);
    std::ranges::transform(manifest.list("plugins"), std::back_inserter(mod.plugins), lower_case);
    std::ranges::transform(manifest.list("disabled"), std::back_inserter(mod.disabled), lower_case);
}

} // namespace

TextList Mod::folders() const {
    TextList result;
    if (files) {
        for (const auto& [file_name, file] : files->all()) {
            const std::string top = file_name.substr(0, file_name.find('/'));
            if (top != file_name && (result.empty() || result.back() != top)) {
                result.push_back(top);
            }
        }
    }
    return result;
}

bool looks_like_mod(const std::filesystem::path& place) {
    std::error_code ignored;
    return is_zip(place) || is_manifest(place) || std::filesystem::is_directory(place, ignored);
}

bool is_zip_of_other_files(const std::filesystem::path& place) {
    try {
        return is_zip(place) &&
               std::ranges::none_of(
                   ZipArchive{place, ModFiles::most_files}.members(),
                   [](const ZipArchive::Member& member) {
                       return is_manifest(member.name.substr(member.name.find_last_of("/\\") + 1));
                   });
    } catch (const Error&) {
        return false; // Reading it as a mod gives the reason.
    }
}

Mod read_mod(std::filesystem::path place) {
    if (is_manifest(place)) {
        place = place.has_parent_path() ? place.parent_path() : ".";
    }
    Mod mod{.id = id_of(place), .place = place, .name = id_of(place)};
    try {
        mod.files = std::make_shared<const ModFiles>(place);
        read_manifest(mod);
        for (const auto& [name, file] : mod.files->all()) {
            if (name.ends_with(".so") || name.ends_with(".dll")) {
                mod.warnings.push_back(
                    fmt::format("{}: ignored, since a mod never brings native code. If you trust "
                                "it, install it as a plugin; see agdoom-plugin(7)",
                                file.label));
            }
        }
    } catch (const Error& error) {
        mod.problem = error.what();
    }
    return mod;
}

} // namespace agd
