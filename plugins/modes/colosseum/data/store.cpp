#include "data/store.hpp"

#include "support/abi.hpp"

#include <utility>

namespace colosseum {
namespace {

constexpr const char* folder = "colosseum";
constexpr std::uint32_t run_slot = 0;
constexpr std::uint32_t career_slot = 1;

} // namespace

Store::Store(const agd_host* host, const Content& content, std::vector<Complaint>& complaints)
    : host_(host),
      saves_(support::extension<agd_host_saves>(host, AGD_HOST_SAVES)),
      content_(content),
      complaints_(complaints) {}

bool Store::has_run() const {
    return !left_alone_[run_slot] && saves_.written_at(host_, folder, run_slot) != 0;
}

void Store::complain(const char* cause, const char* kept_as) {
    host_->log(host_, AGD_LOG_WARNING, cause);
    complaints_.push_back({cause, kept_as});
}

template <class Read>
auto Store::load(std::uint32_t slot, Read read) -> std::optional<decltype(read({}))> {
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
    } catch (const LaterSave& failure) {
        left_alone_.at(slot) = true;
        complain(failure.what());
        return {};
    } catch (const support::Failure& failure) {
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

std::optional<Run> Store::load_run() {
    return load(run_slot, [&](const support::TextFile& file) { return read_run(file, content_); });
}

Career Store::load_career() {
    return load(career_slot, [](const support::TextFile& file) { return read_career(file); })
        .value_or(Career{});
}

/// A disk that is full or read-only is told of once, and not at every stage.
void Store::write(std::uint32_t slot, const std::string& text) {
    const char* cause =
        left_alone_.at(slot) ? nullptr : saves_.write(host_, folder, slot, text.c_str());
    if (!std::exchange(write_failed_, cause != nullptr) && cause != nullptr) {
        complain(cause);
    }
}

void Store::save(const Run& run) {
    write(run_slot, write_run(run));
}

void Store::save(const Career& career) {
    write(career_slot, write_career(career));
}

void Store::delete_run() {
    if (const char* cause =
            left_alone_.at(run_slot) ? nullptr : saves_.remove(host_, folder, run_slot)) {
        complain(cause);
    }
}

} // namespace colosseum
