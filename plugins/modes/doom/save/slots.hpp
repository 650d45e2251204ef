// The save slots of the game in play.
//
// A slot's save may lie in any folder: it is known by the WADs that it records. So saves follow a
// WAD that is renamed, and two games never write over each other's, even with one folder's name.
#pragma once

#include "save/save.hpp"
#include "save/slot_list.hpp"

#include <agdoom/ext/saves.h>

namespace doom {

class Slots {
public:
    Slots(const agd_host* host, const Wad& wad);

    /// Each save is read only once, and only at its ends, so a menu may ask at every key.
    SlotList describe();

    // These throw Failure, naming the file and the cause. A later release's save is never written
    // over, since this one cannot show the player what would be lost.
    void save(int slot, Game& game);
    std::unique_ptr<Game> load(int slot, const Content& content, Resume resume);

private:
    struct File {
        std::string folder;
        int slot = 0;
        std::int64_t written_at = 0;
        std::optional<SaveSummary> summary = {}; ///< nothing if it cannot be read
        std::string damage = {};                 ///< why not, if the fault is in its text
        std::string difference = {};             ///< from the WADs in play

        [[nodiscard]] bool is_ours() const { return summary && difference.empty(); }
    };

    void scan();
    void summarize(File& file);
    [[nodiscard]] std::string choose_home() const;

    /// Null if the slot is empty.
    [[nodiscard]] const File* file_in(int slot) const;
    [[nodiscard]] std::string folder_of(int slot) const;
    [[nodiscard]] std::string path(const std::string& folder, int slot) const;
    [[nodiscard]] std::string read(const std::string& folder, int slot) const;

    const agd_host* host_;
    const agd_host_saves& saves_;
    LoadedWads wads_;
    std::string named_folder_; ///< after the WADs' files
    std::string home_;         ///< the folder in which an empty slot is filled
    std::vector<File> files_;  ///< of all games: those in the named folder, then the newest first
};

} // namespace doom
