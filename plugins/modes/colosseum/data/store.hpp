// The game's two files: the run in progress, and the career.
//
// Several windows may have them open. A window replaces or deletes the run only if the file is as
// it last read or wrote it, so none can undo what another has played.
//
// Nothing here throws, since play goes on without a disk. What goes wrong becomes a complaint.
#pragma once

#include "data/saves.hpp"

#include <agdoom/ext/saves.h>

namespace colosseum {

/// Something that went wrong, for the player to read.
struct Complaint {
    std::string cause;
    std::string kept_as = {}; ///< where a damaged file has been put
    std::string title = {};   ///< in place of the usual one
};

class Store {
public:
    Store(const agd_host* host, const Content& content, std::vector<Complaint>& complaints);

    /// From here on nothing is read, written or deleted, as if there were no saves.
    void close() { left_alone_.fill(true); }

    /// Until this is called, files are only read. So a launch that gets no key changes nothing.
    void allow_writes() { read_only_ = false; }
    [[nodiscard]] bool is_read_only() const { return read_only_; }

    [[nodiscard]] bool has_run() const;

    /// Whether another window has saved or deleted the run since this one last read or wrote it.
    [[nodiscard]] bool is_stale() const;

    /// A file that cannot be read counts as not there. A damaged one is set aside, and one from a
    /// later agdoom is left alone.
    std::optional<Run> load_run();
    Career load_career();

    void save(const Career& career);

    // Ask `is_stale` first.
    void save(const Run& run);
    void delete_run();

private:
    template <class Read>
    auto load(std::uint32_t slot, Read read) -> std::optional<decltype(read({}))>;
    [[nodiscard]] bool may_change(std::uint32_t slot) const;
    [[nodiscard]] std::optional<std::string> run_on_disk() const;
    bool write(std::uint32_t slot, const std::string& text);
    void complain(const char* cause, const char* kept_as = "");

    const agd_host* host_;
    const agd_host_saves& saves_;
    const Content& content_;
    std::vector<Complaint>& complaints_;
    std::array<bool, 2> left_alone_{};    ///< by slot; also a damaged one that could not be moved
    std::optional<std::string> run_seen_; ///< the file as last read or written; none if absent
    bool read_only_ = true;
    bool write_failed_ = false;
};

} // namespace colosseum
