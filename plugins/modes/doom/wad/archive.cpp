#include "wad/archive.hpp"

#include "common/zip_archive.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"

#include <algorithm>
#include <map>

namespace doom {
namespace {

using Zip = common::ZipArchive<support::Failure>;

/// The part of a path up to the archive, and the rest; or two empty paths.
std::pair<std::filesystem::path, std::filesystem::path>
split_at_archive(const std::filesystem::path& path) {
    std::filesystem::path archive;
    for (const std::filesystem::path& part : path) {
        archive /= part;
        const std::string ending = support::lower_case(part.extension().string());
        std::error_code ignored;
        if ((ending == ".zip" || ending == ".pk3" || ending == ".ipk3") &&
            is_regular_file(archive, ignored)) {
            return {archive,
                    archive == path ? std::filesystem::path{} : path.lexically_relative(archive)};
        }
    }
    return {};
}

/// In lower case and with slashes; "" for what macOS and editors leave in an archive.
std::string plain_name(const Zip::Member& member) {
    std::string name = support::lower_case(member.name);
    std::ranges::replace(name, '\\', '/');
    const bool is_litter = name.starts_with("__macosx/") ||
                           std::filesystem::path{name}.filename().string().starts_with('.');
    return is_litter || member.is_link ? "" : name;
}

/// A PK3 has its lumps as files, and its maps as WADs under maps/.
bool is_of_zdoom(const std::string& name) {
    const std::string stem = name.substr(0, name.find_first_of("./"));
    return stem == "zscript" || stem == "decorate" || stem == "zmapinfo" || stem == "mapinfo" ||
           stem == "acs" || stem == "gldefs" || name.ends_with(".pk3") || name.ends_with(".pk7") ||
           name.ends_with(".ipk3");
}

/// The members to unpack, by their plain names.
std::map<std::string, const Zip::Member*> add_on_members(const Zip& zip) {
    std::map<std::string, const Zip::Member*> members;
    for (const Zip::Member& member : zip.members()) {
        if (const std::string name = plain_name(member);
            name.ends_with(".wad") || is_patch_name(name) || !loose_lump_name(name).empty()) {
            members.emplace(name, &member);
        }
    }
    // Beside a patch, DEHACKED.TXT is the manual of the program that made it.
    if (std::ranges::any_of(members,
                            [](const auto& entry) { return is_patch_name(entry.first); })) {
        std::erase_if(members,
                      [](const auto& entry) { return loose_lump_name(entry.first) == "DEHACKED"; });
    }
    return members;
}

bool has_member(const Zip& zip, std::string_view ending) {
    return std::ranges::any_of(zip.members(), [&](const Zip::Member& member) {
        return ('/' + plain_name(member)).ends_with(ending);
    });
}

} // namespace

Archive::Archive(const std::filesystem::path& path) {
    std::filesystem::path inner;
    std::tie(zip, inner) = split_at_archive(path);
    const Zip contents{zip, most_files};
    const auto failure = [&](std::string_view cause) {
        return support::Failure{fmt::format("{}: {}", zip.string(), cause)};
    };
    const auto members = add_on_members(contents);
    const bool is_pk3 = support::lower_case(zip.extension().string()) != ".zip" ||
                        std::ranges::any_of(contents.members(), is_of_zdoom, plain_name);
    const auto is_loose_wad = [](const auto& entry) {
        return entry.first.ends_with(".wad") && !entry.first.starts_with("maps/");
    };
    if (is_pk3 && inner.empty() && std::ranges::none_of(members, is_loose_wad)) {
        throw failure("this is a PK3 for ZDoom and GZDoom, and agdoom plays only add-ons for Doom, "
                      "Boom and MBF21");
    }

    // A name need not have its folders, unless another file ends in the same way.
    const std::string wanted = support::lower_case(inner.string());
    const auto chosen = members.contains(wanted)
                            ? members.find(wanted)
                            : std::ranges::find_if(members, [&](const auto& entry) {
                                  return entry.first.ends_with('/' + wanted);
                              });
    if (!inner.empty() && chosen == members.end()) {
        throw failure("it holds no " + inner.string());
    }
    if (members.empty()) {
        throw failure(has_member(contents, "/mod.toml")
                          ? "it is a mod; name it with --mod"
                          : "it holds no WAD, no DeHackEd patch and no mod.toml");
    }
    std::uint64_t bytes_left = std::uint64_t{limit_in_megabytes} << 20U;
    for (const auto& [name, member] : members) {
        if (member->size > bytes_left) {
            throw failure(fmt::format("its WADs come to more than the limit of {} MB; unpack it",
                                      limit_in_megabytes));
        }
        if (member->is_encrypted) {
            throw failure(member->name + " is locked with a password; unpack it");
        }
        bytes_left -= member->size;
    }
    for (const auto& [name, member] : members) {
        std::string label = member->name;
        std::ranges::replace(label, '\\', '/');
        files.push_back(WadFile::in_memory(zip.string() + '/' + label, contents.unpack(*member)));
    }
    named = inner.empty() ? nullptr : &files[std::distance(members.begin(), chosen)];
}

bool is_archive(const std::filesystem::path& path) {
    return !split_at_archive(path).first.empty();
}

bool holds_add_on(const std::filesystem::path& path) {
    try {
        const Zip zip{path, Archive::most_files};
        return has_member(zip, ".wad") && !has_member(zip, "/mod.toml");
    } catch (const support::Failure&) {
        return false;
    }
}

} // namespace doom
