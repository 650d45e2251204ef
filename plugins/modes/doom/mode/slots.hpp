// The save slots of one set of WADs.
#pragma once

#include "ui/desk.hpp"

#include <agdoom/ext/saves.h>

namespace doom {

class Slots {
public:
    Slots(const agd_host* host, const Wad& wad);

    [[nodiscard]] Slot describe(int slot) const;
    [[nodiscard]] bool is_empty(int slot) const;
    [[nodiscard]] std::optional<int> newest() const;

    // These throw Failure, naming the file and the cause. A later release's save is never written
    // over, since this one cannot show the player what would be lost.
    void save(int slot, Game& game);
    std::unique_ptr<Game> load(int slot, const Content& content);

private:
    [[nodiscard]] std::int64_t written_at(int slot) const;
    [[nodiscard]] std::string path(int slot) const;
    [[nodiscard]] bool holds_newer_save(int slot) const;
    [[nodiscard]] std::string read(int slot) const;

    /// Found at first need, which keeps reading every WAD off the path to the first frame.
    std::span<const Fingerprint> fingerprints();

    const agd_host* host_;
    const agd_host_saves& saves_;
    const Wad& wad_;
    std::string folder_;
    std::optional<std::vector<Fingerprint>> fingerprints_;
};

} // namespace doom
