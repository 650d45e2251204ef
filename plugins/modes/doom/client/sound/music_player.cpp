#include "client/sound/music_player.hpp"

#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"
#include "wad/music.hpp"
#include "wad/recordings.hpp"

#include <fstream>
#include <numeric>

namespace doom {
namespace {

std::vector<std::string> songs_under(const support::Record& table, std::string_view key) {
    const std::string names = support::upper_case(table.text(key));
    const auto words = support::words_of(names);
    return {words.begin(), words.end()};
}

} // namespace

std::optional<Bytes> find_named_song(const agd_host* host, const Wad& wad,
                                     const std::string& name) {
    const std::string stem = support::lower_case(std::filesystem::path{name}.stem().string());
    for (const char* ending : {".ogg", ".flac", ".mp3", ".mid"}) {
        if (const char* path = host->find_asset(host, ("doom/music/" + stem + ending).c_str())) {
            std::ifstream file{path, std::ios::binary};
            const Bytes bytes{std::istreambuf_iterator<char>{file}, {}};
            return is_recording(bytes) ? bytes : decode_song(bytes);
        }
    }
    const std::optional<Bytes> song = find_song(wad, name);
    return song ? song : find_song(wad, "D_" + name);
}

MusicPlayer::MusicPlayer(const agd_host* host, const Wad& wad)
    : host_(host), audio_(support::extension<agd_host_audio>(host, AGD_HOST_AUDIO)), wad_(wad) {
    const support::Record table{host, "doom/music.toml"};
    table.allow_only("title tally story maps");
    scene_songs_ = {{Scene::title, songs_under(table, "title")},
                    {Scene::intermission, songs_under(table, "tally")},
                    {Scene::story, songs_under(table, "story")}};
    const support::Record maps = table.child("maps");
    for (const std::string& map : maps.keys()) {
        map_songs_[support::upper_case(map)] = songs_under(maps, map);
    }
}

void MusicPlayer::follow(const Game& game, const Viewer& viewer, bool at_title) {
    const Game::Phase phase = game.phase();
    const std::string& level = game.progress().source.level;
    const Scene scene = at_title                         ? Scene::title
                        : phase == Game::Phase::finished ? Scene::intermission
                        : phase >= Game::Phase::story    ? Scene::story
                                                         : Scene::level;
    const MapCatalog& maps = game.content().map_catalog;
    const auto& player = viewer.get<Player>();
    const auto changes = maps.infos().songs.find(level);
    std::string change =
        scene == Scene::level && level == level_ && player.song != 0 ? change_ : "";
    if (scene == Scene::level && changes != maps.infos().songs.end() &&
        changes->second.contains(player.song) && viewer.world.tick >= player.song_at) {
        change = changes->second.at(player.song);
    }
    if (scene == scene_ && level == level_ && change == change_) {
        return;
    }
    scene_ = scene;
    level_ = level;
    change_ = change;
    Songs songs = scene == Scene::level ? songs_for(maps, level) : scene_songs_.at(scene);
    if (const std::string& own = scene == Scene::story ? maps.info(level).story_music : change;
        !own.empty()) {
        songs.insert(songs.begin(), own);
    }
    for (std::string& song : songs) {
        const auto& renamed = game.content().rules.patched_songs;
        song = renamed.contains(song) ? renamed.at(song) : song;
    }
    play_first_of(songs, scene != Scene::title);
}

MusicPlayer::Songs MusicPlayer::songs_for(const MapCatalog& map_catalog,
                                          const std::string& level) const {
    Songs songs;
    for (const auto& [map, its_songs] : map_songs_) {
        std::ranges::copy_if(its_songs, std::back_inserter(songs),
                             [&](const std::string& song) { return wad_.find(song) != nullptr; });
    }
    if (!songs.empty()) {
        // A map with no song borrows another map's. A hash of its name picks which, so it always
        // gets the same song, and consecutive maps get different ones.
        const std::size_t first = std::accumulate(level.begin(), level.end(), std::size_t{0});
        std::ranges::rotate(songs, songs.begin() + static_cast<int>(first % songs.size()));
    }
    if (const auto own = map_songs_.find(level); own != map_songs_.end()) {
        songs.insert(songs.begin(), own->second.begin(), own->second.end());
    }
    if (const std::string known = map_catalog.known_map(level).music; !known.empty()) {
        songs.insert(songs.begin(), known);
    }
    songs.insert(songs.begin(), "D_" + level);
    if (const std::string& given = map_catalog.info(level).music; !given.empty()) {
        songs.insert(songs.begin(), given);
    }
    const std::vector<std::string>& own = map_catalog.facts(level).music;
    songs.insert(songs.begin(), own.begin(), own.end());
    return songs;
}

void MusicPlayer::play_first_of(const Songs& songs, bool loop) {
    for (const std::string& name : songs) {
        if (name == playing_) {
            return;
        }
        if (const std::optional<Bytes> song = find_named_song(host_, wad_, name)) {
            const auto play = is_recording(*song) ? audio_.play_recording : audio_.play_music;
            play(host_, song->data(), static_cast<std::uint32_t>(song->size()), loop);
            playing_ = name;
            return;
        }
    }
    if (!playing_.empty()) {
        audio_.play_music(host_, nullptr, 0, false);
        playing_.clear();
    }
}

} // namespace doom
