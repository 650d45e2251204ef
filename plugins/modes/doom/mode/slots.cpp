#include "mode/slots.hpp"

#include "save/save.hpp"
#include "support/abi.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace doom {
namespace {

using support::Failure;

constexpr std::size_t longest_folder = 120;

/// "freedoom2+addon", in lower case.
std::string folder_for(const Wad& wad) {
    std::string folder;
    for (const std::filesystem::path& path : wad.paths()) {
        folder += (folder.empty() ? "" : "+") + path.stem().string();
    }
    return folder.empty() ? "training" : support::lower_case(folder.substr(0, longest_folder));
}

} // namespace

Slots::Slots(const agd_host* host, const Wad& wad)
    : host_(host),
      saves_(support::extension<agd_host_saves>(host, AGD_HOST_SAVES)),
      wad_(wad),
      folder_(folder_for(wad)) {}

std::span<const Fingerprint> Slots::fingerprints() {
    if (!fingerprints_) {
        fingerprints_ = wad_.fingerprints();
    }
    return *fingerprints_;
}

std::int64_t Slots::written_at(int slot) const {
    return saves_.written_at(host_, folder_.c_str(), slot);
}

bool Slots::is_empty(int slot) const {
    return written_at(slot) == 0;
}

std::string Slots::read(int slot) const {
    const char* text = nullptr;
    if (const char* complaint = saves_.read(host_, folder_.c_str(), slot, &text)) {
        throw Failure{complaint};
    }
    return text;
}

std::string Slots::path(int slot) const {
    return saves_.path(host_, folder_.c_str(), slot);
}

bool Slots::holds_newer_save(int slot) const {
    const char* text = nullptr;
    return saves_.read(host_, folder_.c_str(), slot, &text) == nullptr && is_newer_save(text);
}

Slot Slots::describe(int slot) const {
    if (is_empty(slot)) {
        return {};
    }
    try {
        const SaveSummary summary = summarize_save(read(slot));
        return {written_at(slot), summary.level, summary.skill, summary.ticks};
    } catch (const Failure&) {
        return {written_at(slot)}; // Choosing it tells why.
    }
}

std::optional<int> Slots::newest() const {
    std::optional<int> newest;
    for (int slot = 0; slot < slot_count; ++slot) {
        if (written_at(slot) > (newest ? written_at(*newest) : 0)) {
            newest = slot;
        }
    }
    return newest;
}

void Slots::save(int slot, Game& game) {
    if (holds_newer_save(slot)) {
        throw Failure{fmt::format("{}: a newer agdoom saved this, so it is left alone; use another "
                                  "slot, or move the file away",
                                  path(slot))};
    }
    const std::string text = write_save(game, fingerprints());
    if (const char* complaint = saves_.write(host_, folder_.c_str(), slot, text.c_str())) {
        throw Failure{complaint};
    }
}

std::unique_ptr<Game> Slots::load(int slot, const Content& content) {
    const std::string text = read(slot);
    try {
        return read_save(text, content, fingerprints());
    } catch (const Failure& failure) {
        throw Failure{fmt::format("{}: {}", path(slot), failure.what())};
    }
}

} // namespace doom
