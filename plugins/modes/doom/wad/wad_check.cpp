#include "wad/wad_check.hpp"

#include "support/text/text.hpp"
#include "wad/music.hpp"
#include "wad/png.hpp"
#include "wad/recordings.hpp"
#include "wad/sound.hpp"

#include <algorithm>
#include <set>

namespace doom {
namespace {

constexpr std::string_view other_ports_lumps =
    "ANIMDEFS CVARINFO DECALDEF DECORATE DDFTHING DDFWEAP EDFROOT EMAPINFO GAMEINFO GLDEFS KEYCONF "
    "GAMECONF LANGUAGE LOADACS LOCKDEFS MENUDEF MODELDEF OPTIONS SBARDEF SBARINFO SKYDEFS SNDINFO "
    "SNDSEQ TERRAIN TEXTURES ZSCRIPT";

bool is_unplayable(const Wad& wad, const Lump& lump, bool is_song, bool thorough) {
    constexpr std::size_t telling_size = 4096;
    if ((is_song || lump.name.starts_with("DS")) && is_recording(wad.read(lump, telling_size))) {
        return lump.size > Wad::largest_lump || (thorough && !can_play_recording(wad.read(lump)));
    }
    if (is_song) {
        return is_unsupported_song(wad.read(lump, telling_size));
    }
    return lump.name.starts_with("DS") &&
           is_unsupported_sound(Fields{wad.read(lump, telling_size)});
}

bool is_unreadable(const Wad& wad, const Lump& lump) {
    const Bytes start = wad.read(lump, picture_header_size);
    const Fields header{start};
    return lump.space == Lump::Namespace::flats && !is_png(header)
               ? lump.size < std::size_t{64} * 64
               : !starts_a_picture(header, lump.size);
}

std::set<std::string> songs_named(const MapInfos& infos) {
    std::set<std::string> names;
    for (const auto& [level, info] : infos.maps) {
        names.insert({info.music, info.story_music});
    }
    for (const auto& [level, songs] : infos.songs) {
        for (const auto& [number, song] : songs) {
            names.insert(song);
        }
    }
    return names;
}

void survey_infos(const Wad& wad, const Graphics& graphics, const MapInfos& infos, std::size_t file,
                  Flaws& flaws) {
    std::set<std::string> missing;
    for (const auto& [level, info] : infos.maps) {
        for (const std::string& name :
             {info.next, info.secret_next, info.sky, info.music, info.story_music,
              info.story_picture, info.exit_picture, info.entry_picture, info.finale.picture}) {
            if (info.file == file && !name.empty() && wad.find(name) == nullptr &&
                !graphics.has(name)) {
                missing.insert(name);
            }
        }
    }
    note_names(flaws, "maps, songs and pictures that its map info names, but no WAD has", missing);
    if (const auto found = infos.flaws.find(file); found != infos.flaws.end()) {
        flaws.insert(flaws.end(), found->second.begin(), found->second.end());
    }
}

void survey_lumps(const Wad& wad, const Graphics& graphics, const MapInfos& infos, std::size_t file,
                  bool thorough, Flaws& flaws) {
    const std::set<std::string> songs = songs_named(infos);
    const std::set<std::string_view> patches = graphics.patch_names();
    const auto foreign_names = support::words_of(other_ports_lumps);
    std::set<std::string> foreign;
    std::set<std::string> unplayable;
    std::set<std::string> unreadable;
    for (const Lump& lump : wad.lumps_in(file)) {
        if (lump.space == Lump::Namespace::unused) {
            continue;
        }
        if (lump.space != Lump::Namespace::global || patches.contains(lump.name)) {
            if (is_unreadable(wad, lump)) {
                unreadable.insert(lump.name);
            }
        } else if (std::ranges::count(foreign_names, lump.name) > 0) {
            foreign.insert(lump.name);
        } else if (is_unplayable(wad, lump,
                                 lump.name.starts_with("D_") || songs.contains(lump.name),
                                 thorough)) {
            unplayable.insert(lump.name);
        }
    }
    note_names(flaws, "lumps for other ports, which are not applied", foreign);
    note_names(
        flaws,
        fmt::format("sounds and music left out for being damaged, or not DMX, WAV, MUS{} or MIDI",
                    can_decode_recordings() ? ", Ogg, FLAC, MP3" : ""),
        unplayable);
    note_names(flaws,
               fmt::format("pictures left out for being empty, damaged{} or over {} a side",
                           can_decode_png() ? "" : ", PNG (this build lacks libpng)",
                           longest_picture_side),
               unreadable);
}

/// An ANIMATED lump often lists the animations of both Doom and Doom II, so an animation whose
/// first and last frames are both missing is not reported.
void survey_animations(const Graphics& graphics, Flaws& flaws) {
    std::set<std::string> broken;
    for (const AnimationRange& range : graphics.animations()) {
        if (graphics.frames_of(range).empty() &&
            (graphics.has(range.first) || graphics.has(range.last))) {
            broken.insert(range.first + '-' + range.last);
        }
    }
    note_names(flaws, "animations that stand still, with an end missing or out of order", broken);
}

} // namespace

Flaws check_wads(const Wad& wad, const Graphics& graphics, const Dehacked& dehacked,
                 const MapInfos& infos, bool thorough) {
    const Lump* animated = wad.find("ANIMATED");
    const auto paths = wad.paths();
    Flaws all;
    for (std::size_t file = 0; file < paths.size(); ++file) {
        Flaws flaws = wad.flaws_of(file);
        if (file > 0) {
            survey_lumps(wad, graphics, infos, file, thorough, flaws);
            survey_infos(wad, graphics, infos, file, flaws);
            note_names(flaws, "textures that lack a patch", graphics.incomplete_textures(file));
        }
        if (animated != nullptr && animated->file == file) {
            survey_animations(graphics, flaws);
        }
        std::ranges::copy(dehacked.flaws_of(file), std::back_inserter(flaws));
        for (const std::string& flaw : flaws) {
            all.push_back(fmt::format("{}: {}", paths[file].filename().string(), flaw));
        }
    }
    return all;
}

} // namespace doom
