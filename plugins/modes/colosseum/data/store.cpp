#include "data/store.hpp"

#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace colosseum {
namespace {

constexpr const char* folder = "colosseum";
constexpr std::uint32_t run_slot = 0;
constexpr std::uint32_t career_slot = 1;

} // namespace

SaveStore::SaveStore(const agd_host* host, const Content& content,
                     std::vector<Complaint>& complaints)
    : host_(host),
      saves_(support::extension<agd_host_saves>(host, AGD_HOST_SAVES)),
      content_(content),
      mods_(support::mods_in_play(host)),
      complaints_(complaints) {
    std::erase_if(mods_, [](const support::Mod& mod) {
        return std::ranges::count(support::words_of(mod.folders), folder) == 0;
    });
}

bool SaveStore::has_run() const {
    return !left_alone_[run_slot] && saves_.written_at(host_, folder, run_slot) != 0;
}

bool SaveStore::may_change(std::uint32_t slot) const {
    return !read_only_ && !left_alone_.at(slot);
}

/// The saved run's text. `is_stale` compares text and not timestamps, which on some file systems
/// are too coarse to tell two saves apart.
std::optional<std::string> SaveStore::run_on_disk() const {
    if (!has_run()) {
        return std::nullopt;
    }
    const char* text = nullptr;
    return saves_.read(host_, folder, run_slot, &text) == nullptr ? text : "";
}

bool SaveStore::is_stale() const {
    return !left_alone_[run_slot] && run_on_disk() != run_seen_;
}

void SaveStore::complain(const char* cause, const char* kept_as) {
    host_->log(host_, AGD_LOG_WARNING, cause);
    complaints_.push_back({cause, kept_as});
}

template <class Read>
auto SaveStore::load(std::uint32_t slot, Read read) -> std::optional<decltype(read({}))> {
    if (left_alone_.at(slot) || saves_.written_at(host_, folder, slot) == 0) {
        return {};
    }
    try {
        const std::string name = saves_.path(host_, folder, slot);
        const char* text = nullptr;
        if (const char* cause = saves_.read(host_, folder, slot, &text)) {
            throw support::Failure{cause};
        }
        return read({name, text});
    } catch (const UnfitSave& failure) {
        left_alone_.at(slot) = true;
        complain(failure.what());
        return {};
    } catch (const support::Failure& failure) {
        if (read_only_) {
            complain(failure.what());
            return {};
        }
        const char* kept_as = nullptr;
        const char* cause = saves_.set_aside(host_, folder, slot, &kept_as);
        left_alone_.at(slot) = cause != nullptr;
        complain(failure.what(), kept_as);
        if (cause != nullptr) {
            complain(cause);
        }
        return {};
    }
}

Run SaveStore::read_with_mods(const support::TextFile& file) const {
    constexpr const char* consequence =
        "The run is left as it is, and nothing is saved in its place.";
    const std::vector<support::Mod> saved = read_mods_of_run(file);
    if (const std::string missing = support::missing_mods(saved, mods_); !missing.empty()) {
        throw UnfitSave{fmt::format("{}: {}. {}", file.name, missing, consequence)};
    }
    const std::string changes = support::changed_mods(saved, mods_);
    if (changes.empty()) {
        return read_run(file, content_);
    }
    try {
        Run run = read_run(file, content_);
        host_->log(host_, AGD_LOG_NOTICE, changes.c_str());
        return run;
    } catch (const support::Failure& failure) {
        throw UnfitSave{fmt::format("{}; {}. {}", failure.what(), changes, consequence)};
    }
}

std::optional<Run> SaveStore::load_run() {
    run_seen_.reset();
    return load(run_slot, [&](const support::TextFile& file) {
        Run run = read_with_mods(file);
        run_seen_ = file.text;
        return run;
    });
}

Career SaveStore::load_career() {
    return load(career_slot, [](const support::TextFile& file) { return read_career(file); })
        .value_or(Career{});
}

/// A full or read-only disk is reported once, and not at every stage.
bool SaveStore::write(std::uint32_t slot, const std::string& text) {
    if (!may_change(slot)) {
        return false;
    }
    const char* cause = saves_.write(host_, folder, slot, text.c_str());
    if (!std::exchange(write_failed_, cause != nullptr) && cause != nullptr) {
        complain(cause);
    }
    return cause == nullptr;
}

void SaveStore::save(const Run& run) {
    if (std::string text = write_run(run, mods_); write(run_slot, text)) {
        run_seen_ = std::move(text);
    }
}

void SaveStore::save(const Career& career) {
    write(career_slot, write_career(career));
}

void SaveStore::delete_run() {
    if (!may_change(run_slot)) {
        return;
    }
    if (const char* cause = saves_.remove(host_, folder, run_slot)) {
        complain(cause);
    } else {
        run_seen_.reset();
    }
}

} // namespace colosseum
