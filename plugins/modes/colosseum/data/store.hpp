// Reads and writes the two save files: the run in progress, and the career.
//
// Several instances of the game (windows) may share them. A window replaces or deletes the run only
// if the file is unchanged since it last read or wrote it, so none can undo another's progress.
//
// Nothing here throws, since the game is playable without saving. Errors are queued as Complaints.
#pragma once

#include "data/saves.hpp"

#include <agdoom/ext/saves.h>

namespace colosseum {

/// An error message to show to the player.
struct Complaint {
    std::string cause;
    std::string kept_as = {}; ///< where a damaged file has been moved to
    std::string title = {};   ///< overrides the dialog's default title
};

class SaveStore {
public:
    SaveStore(const agd_host* host, const Content& content, std::vector<Complaint>& complaints);

    /// From here on nothing is read, written or deleted, as if there were no saves.
    void close() { left_alone_.fill(true); }

    /// Until this is called, files are only read, so a launch with no key press changes nothing.
    void allow_writes() { read_only_ = false; }
    [[nodiscard]] bool is_read_only() const { return read_only_; }

    [[nodiscard]] bool has_run() const;

    /// Whether another window has saved or deleted the run since this one last read or wrote it.
    [[nodiscard]] bool is_stale() const;

    /// An unreadable file counts as missing. A damaged one is moved aside, and one from a newer
    /// agdoom, or that the mods in play do not fit, is left alone.
    std::optional<Run> load_run();
    Career load_career();

    void save(const Career& career);

    // Check `is_stale` before calling these.
    void save(const Run& run);
    void delete_run();

private:
    template <class Read>
    auto load(std::uint32_t slot, Read read) -> std::optional<decltype(read({}))>;
    [[nodiscard]] Run read_with_mods(const support::TextFile& file) const;
    [[nodiscard]] bool may_change(std::uint32_t slot) const;
    [[nodiscard]] std::optional<std::string> run_on_disk() const;
    bool write(std::uint32_t slot, const std::string& text);
    void complain(const char* cause, const char* kept_as = "");

    const agd_host* host_;
    const agd_host_saves& saves_;
    const Content& content_;
    std::vector<support::Mod> mods_; ///< those in play that change this game
    std::vector<Complaint>& complaints_;
    std::array<bool, 2> left_alone_{};    ///< by slot: closed, too new, or damaged and unmovable
    std::optional<std::string> run_seen_; ///< the file as last read or written; none if absent
    bool read_only_ = true;
    bool write_failed_ = false;
};

} // namespace colosseum
