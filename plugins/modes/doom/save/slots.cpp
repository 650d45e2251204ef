#include "save/slots.hpp"

#include "support/text/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>

namespace doom {
namespace {

using support::Failure;

constexpr std::size_t longest_folder = 120;

/// Past this many things and sectors, writing a save would hold up play for more than a tick.
constexpr std::size_t largest_quick_save = 1500;

/// Each has a copy of the world. With two, a quick save need not wait for a level's autosave.
constexpr std::size_t most_pending = 2;

// In bytes: enough of a save's two ends for its summary.
constexpr int head_size = 4096;
constexpr int tail_size = 16384;

/// A folder name such as "freedoom2+addon": in lower case, with "_" for each byte that the core
/// does not allow in a name.
std::string folder_named_for(const Wad& wad, std::span<const support::Mod> mods) {
    std::string folder;
    for (const std::filesystem::path& path : wad.paths()) {
        folder += (folder.empty() ? "" : "+") + path.stem().string();
    }
    for (const support::Mod& mod : mods) {
        folder += (folder.empty() ? "" : "+") + mod.id;
    }
    folder = support::lower_case(folder.substr(0, longest_folder));
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789+-_";
    std::ranges::replace_if(
        folder, [&](char byte) { return allowed.find(byte) == std::string_view::npos; }, '_');
    return folder.empty() ? "training" : folder;
}

} // namespace

Slots::Slots(const agd_host* host, const Wad& wad, const Content& content)
    : host_(host),
      saves_(support::extension<agd_host_saves>(host, AGD_HOST_SAVES)),
      content_(content),
      wads_(wad) {
    std::ranges::copy_if(content.mods, std::back_inserter(campaigns_),
                         [&](const support::Mod& mod) {
                             return !mod.is_episode && content.map_catalog.has_maps_of(mod.id);
                         });
    named_folder_ = folder_named_for(wad, campaigns_);
}

/// A save of a mod's own map opens with any WADs, since they give it only its looks.
std::string Slots::difference_from(const SaveSummary& summary) {
    if (std::string missing = support::missing_mods(summary.campaigns, content_.mods);
        !missing.empty()) {
        return missing;
    }
    if (!summary.campaigns.empty() && content_.map_catalog.is_mod_map(summary.level)) {
        return "";
    }
    if (summary.campaigns.empty() && !campaigns_.empty()) {
        return "it was made without the mod " + campaigns_.front().name;
    }
    return content_.map_catalog.is_episode_map(summary.level) ? ""
                                                              : wads_.difference_from(summary.wads);
}

std::string Slots::path(const std::string& folder, int slot) const {
    return saves_.path(host_, folder.c_str(), slot);
}

std::string Slots::read(const std::string& folder, int slot) const {
    const char* text = nullptr;
    if (const char* complaint = saves_.read(host_, folder.c_str(), slot, &text)) {
        throw Failure{complaint};
    }
    return text;
}

void Slots::summarize(File& file) {
    const auto part = [&](int offset, int length) -> std::string {
        const char* text = nullptr;
        saves_.read_part(host_, file.folder.c_str(), file.slot, offset, length, &text);
        return text;
    };
    file.summary = summarize_save(part(0, head_size), part(-tail_size, tail_size));
    const char* text = nullptr;
    try {
        if (!file.summary && saves_.read(host_, file.folder.c_str(), file.slot, &text) == nullptr) {
            file.summary = summarize_save(text);
        }
    } catch (const Failure& failure) {
        file.damage = failure.what();
    }
    file.difference = file.summary ? difference_from(*file.summary) : "";
}

void Slots::scan() {
    while (!pending_.empty()) {
        try {
            finish_oldest();
        } catch (const Failure& failure) {
            host_->log(host_, AGD_LOG_ERROR, failure.what());
        }
    }
    list_files();
}

/// Lists the saves again, since another running agdoom may have saved since the last time.
void Slots::list_files() {
    std::vector<File> files;
    const auto add = [](void* list, const char* folder, std::uint32_t slot, std::int64_t time) {
        if (slot < all_slot_count) {
            static_cast<std::vector<File>*>(list)->push_back(
                {folder, static_cast<int>(slot), time});
        }
    };
    saves_.list(host_, add, &files);
    const auto rank = [&](const File& file) {
        return std::tuple{file.folder != named_folder_, -file.written_at,
                          std::string_view{file.folder}, file.slot};
    };
    std::ranges::sort(files, {}, rank);
    for (File& file : files) {
        const auto known = std::ranges::lower_bound(files_, rank(file), {}, rank);
        if (known != files_.end() && rank(*known) == rank(file)) {
            file = *known;
        } else {
            summarize(file);
        }
    }
    files_ = std::move(files);
    home_ = choose_home();
}

/// Picks the folder for new saves: one that holds this game's saves and no other game's. Failing
/// that, the named folder, with a number appended if another game uses it.
std::string Slots::choose_home() const {
    const auto is_shared = [&](const std::string& folder) {
        return std::ranges::any_of(files_, [&](const File& file) {
            return file.folder == folder && !file.difference.empty();
        });
    };
    for (const File& file : files_) {
        if (file.is_ours() && !is_shared(file.folder)) {
            return file.folder;
        }
    }
    std::string folder = named_folder_;
    for (int number = 2; is_shared(folder); ++number) {
        folder = fmt::format("{}-{}", named_folder_, number);
    }
    return folder;
}

const Slots::File* Slots::file_in(int slot) const {
    const auto found = std::ranges::find_if(files_, [&](const File& file) {
        return file.slot == slot && (file.is_ours() || file.folder == home_);
    });
    return found != files_.end() ? &*found : nullptr;
}

std::string Slots::folder_of(int slot) const {
    const File* file = file_in(slot);
    return file != nullptr ? file->folder : home_;
}

SlotList Slots::describe() {
    scan();
    SlotList slots;
    for (int number = 0; number < all_slot_count; ++number) {
        if (const File* file = file_in(number)) {
            const SaveSummary summary = file->summary.value_or(SaveSummary{});
            slots[number] = {file->written_at, summary.level, summary.skill, summary.ticks,
                             summary.name};
        }
    }
    return slots;
}

void Slots::save(int slot, Game& game, const std::string& name) {
    if (pending_.size() == most_pending) {
        finish_oldest();
    }
    list_files();
    const std::string folder = folder_of(slot);
    const File* earlier = file_in(slot);
    const char* its_text = nullptr;
    if (earlier != nullptr && !earlier->summary &&
        saves_.read(host_, folder.c_str(), slot, &its_text) == nullptr && is_newer_save(its_text)) {
        throw Failure{fmt::format("{}: a newer agdoom saved this, so it is left alone; use another "
                                  "slot, or move the file away",
                                  path(folder, slot))};
    }
    const World& world = game.level().world();
    const bool is_large =
        world.entities.count() + world.map.sectors.size() / 8 > largest_quick_save;
    pending_.push_back({folder, slot,
                        std::async(is_large ? std::launch::async : std::launch::deferred,
                                   prepare_save(game, wads_.fingerprints(), name))});
    if (!is_large) {
        finish();
    }
}

void Slots::finish_oldest() {
    Pending save = std::move(pending_.front());
    pending_.pop_front();
    if (const char* complaint =
            saves_.write(host_, save.folder.c_str(), save.slot, save.text.get().c_str())) {
        throw Failure{complaint};
    }
}

void Slots::finish() {
    while (!pending_.empty()) {
        finish_oldest();
    }
}

void Slots::finish_if_ready() {
    if (!pending_.empty() &&
        pending_.front().text.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
        finish_oldest();
    }
}

Slots::~Slots() {
    try {
        finish();
    } catch (const std::exception& failure) {
        host_->log(host_, AGD_LOG_ERROR, failure.what());
    }
}

std::string Slots::snapshot(Game& game) {
    return write_save(game, wads_.fingerprints());
}

std::unique_ptr<Game> Slots::restore(std::string_view snapshot) {
    return read_save(snapshot, content_, wads_.fingerprints());
}

std::unique_ptr<Game> Slots::load(int slot, Resume resume) {
    scan();
    if (file_in(slot) == nullptr) {
        // The player may have forgotten to load an add-on, so name the likeliest save and its WADs.
        const auto other = std::ranges::find_if(
            files_, [&](const File& file) { return file.slot == slot && file.summary; });
        if (other != files_.end()) {
            throw Failure{fmt::format("the slot is empty for this game; {} is for another: {}",
                                      path(other->folder, slot), other->difference)};
        }
    }
    const std::string folder = folder_of(slot);
    if (const File* file = file_in(slot); file != nullptr && !file->damage.empty()) {
        throw Failure{fmt::format("{}: {}", path(folder, slot), file->damage)};
    }
    const std::string text = read(folder, slot);
    try {
        std::vector<std::string> remarks;
        auto game = read_save(text, content_, wads_.fingerprints(), resume, &remarks);
        if (!remarks.empty()) {
            host_->log(host_, AGD_LOG_NOTICE, fmt::format("{}", fmt::join(remarks, "; ")).c_str());
        }
        return game;
    } catch (const MapChanged& change) {
        throw MapChanged{fmt::format("{}: {}", path(folder, slot), change.what())};
    } catch (const Failure& failure) {
        throw Failure{fmt::format("{}: {}", path(folder, slot), failure.what())};
    }
}

} // namespace doom
