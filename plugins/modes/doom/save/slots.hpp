// The save slots of the game in play.
//
// A save is matched to a game by the WADs that it records, whichever folder it is in. So saves
// follow a renamed WAD, and two games never overwrite each other's, even if their WADs share a
// name. A mod that has maps makes a game of its own, as an add-on with maps does.
#pragma once

#include "save/save.hpp"
#include "save/slot_list.hpp"

#include <agdoom/ext/saves.h>

#include <deque>
#include <future>

namespace doom {

class Slots {
public:
    /// The content must outlive this object.
    Slots(const agd_host* host, const Wad& wad, const Content& content);

    Slots(const Slots&) = delete;
    Slots& operator=(const Slots&) = delete;
    ~Slots();

    /// A menu may call this on every key: each save is read only once, and only at its two ends.
    SlotList describe();

    // These throw Failure, naming the file and the cause. A later release's save is never
    // overwritten, since this release cannot show the player what would be lost.
    void save(int slot, Game& game, const std::string& name = "");
    std::unique_ptr<Game> load(int slot, Resume resume);

    /// A crowd's save is put together on another thread, so that play goes on. These write such
    /// saves to their files, in order: the oldest if it is ready, or all. Reading the slots waits
    /// for them too. They throw Failure.
    void finish_if_ready();
    void finish();

    // A save that is kept in memory.
    std::string snapshot(Game& game);
    std::unique_ptr<Game> restore(std::string_view snapshot);

private:
    struct File {
        std::string folder;
        int slot = 0;
        std::int64_t written_at = 0;
        std::optional<SaveSummary> summary = {}; ///< nothing if it cannot be read
        std::string damage = {};                 ///< why it cannot be read, if its text is at fault
        std::string difference = {}; ///< how its WADs or mods differ from the loaded ones

        [[nodiscard]] bool is_ours() const { return summary && difference.empty(); }
    };

    struct Pending {
        std::string folder;
        int slot;
        std::future<std::string> text;
    };

    void finish_oldest();
    void scan();
    void list_files();
    void summarize(File& file);
    std::string difference_from(const SaveSummary& summary);
    [[nodiscard]] std::string choose_home() const;

    /// Null if the slot is empty.
    [[nodiscard]] const File* file_in(int slot) const;
    [[nodiscard]] std::string folder_of(int slot) const;
    [[nodiscard]] std::string path(const std::string& folder, int slot) const;
    [[nodiscard]] std::string read(const std::string& folder, int slot) const;

    const agd_host* host_;
    const agd_host_saves& saves_;
    const Content& content_;
    LoadedWads wads_;
    std::vector<support::Mod> campaigns_; ///< the mods in play that have maps
    std::string named_folder_;            ///< the folder name made from the WADs' file names
    std::string home_;                    ///< the folder that a save to an empty slot goes into
    std::deque<Pending> pending_;         ///< the oldest first
    std::vector<File> files_; ///< every game's saves: the named folder's first, then newest first
};

} // namespace doom
