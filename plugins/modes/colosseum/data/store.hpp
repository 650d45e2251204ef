// The game's two files: the run in progress, and the career.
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
};

class Store {
public:
    Store(const agd_host* host, const Content& content, std::vector<Complaint>& complaints);

    /// From here on nothing is read, written or deleted, as if there were no saves.
    void close() { left_alone_.fill(true); }

    [[nodiscard]] bool has_run() const;

    /// A file that cannot be read counts as not there. A damaged one is set aside, and one from a
    /// later agdoom is left alone.
    std::optional<Run> load_run();
    Career load_career();

    void save(const Run& run);
    void save(const Career& career);
    void delete_run();

private:
    template <class Read>
    auto load(std::uint32_t slot, Read read) -> std::optional<decltype(read({}))>;
    void write(std::uint32_t slot, const std::string& text);
    void complain(const char* cause, const char* kept_as = "");

    const agd_host* host_;
    const agd_host_saves& saves_;
    const Content& content_;
    std::vector<Complaint>& complaints_;
    std::array<bool, 2> left_alone_{}; ///< by slot; also a damaged one that could not be moved
    bool write_failed_ = false;
};

} // namespace colosseum
