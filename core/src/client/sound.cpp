#include "client/sound.hpp"

#include "engine/settings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <sys/eventfd.h>

namespace agd {
namespace {

std::uint32_t priority_of(const Plugin* backend) {
    return backend->functions<agd_sound>().priority;
}

} // namespace

Sound::Sound(const Setup& setup, const Hosts& hosts, Mixer& mixer)
    : setup_(setup), hosts_(hosts), mixer_(mixer), wake_(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)) {
    set_volumes(mixer_, setup_.config());
}

std::vector<const Plugin*> Sound::backends() const {
    const std::string& chosen = setup_.config().text("sound.backend");
    std::vector<const Plugin*> plugins = setup_.registry().with_interface(AGD_SOUND_INTERFACE);
    std::erase_if(plugins, [&](const Plugin* plugin) {
        return chosen == "auto" ? priority_of(plugin) == 0 : chosen != plugin->id;
    });
    std::ranges::stable_sort(plugins, std::greater{}, priority_of);
    return plugins;
}

std::vector<MusicRenderer::Player> Sound::players() const {
    std::vector<MusicRenderer::Player> result;
    for (const Plugin* plugin : setup_.registry().with_interface(AGD_MUSIC_INTERFACE)) {
        result.push_back({&plugin->functions<agd_music>(), hosts_.of(*plugin), plugin->suspect});
    }
    return result;
}

std::vector<std::string> Sound::files() const {
    std::vector<std::string> result;
    for (const Plugin* plugin : backends()) {
        const agd_host* host = hosts_.of(*plugin);
        for (const agd_option& option : plugin->options) {
            if (option.type == AGD_OPTION_PATH) {
                result.emplace_back(host->option_text(host, option.name));
            }
        }
    }
    return result;
}

void Sound::start_in_real_time(bool with_music) {
    start_backend();
    if (with_music) {
        start_music();
    }
}

void Sound::start_backend() {
    std::vector<Sink::Backend> candidates;
    for (const Plugin* plugin : backends()) {
        candidates.push_back(
            {&plugin->functions<agd_sound>(), hosts_.of(*plugin), plugin->suspect});
    }
    if (audio_thread_) {
        audio_thread_.reset();
        lost_sound_ = false;
        mixer_.stop_voices();
    }
    audio_thread_.emplace(mixer_, std::move(candidates), [this] { notify(lost_sound_); });
}

void Sound::start_music() {
    music_thread_ = {};
    music_thread_ = start_music_thread(mixer_.music(), players(), [this] { notify(lost_music_); });
}

void Sound::start_in_game_time(unsigned tick_rate, bool with_music) {
    const Plugin& backend = *backends().at(0);
    tick_rate_ = tick_rate;
    if (with_music) {
        music_renderer_.emplace(mixer_.music(), players());
    }
    sink_.emplace(
        Sink::Backend{&backend.functions<agd_sound>(), hosts_.of(backend), backend.suspect});
    if (!sink_->open()) {
        lose_sink();
    }
}

void Sound::tick() {
    if (!sink_) {
        return;
    }
    frames_owed_ += Mixer::rate;
    const std::size_t frames = frames_owed_ / tick_rate_;
    frames_owed_ %= tick_rate_;
    if (music_renderer_ && mixer_.music_is_audible() && !music_renderer_->render(frames)) {
        lost_music_ = true;
    }
    if (!sink_->feed(mixer_, frames)) {
        lose_sink();
    }
}

void Sound::lose_sink() {
    sink_.reset();
    if (priority_of(backends().front()) == 0) {
        throw Error{why_no_sound()};
    }
    lost_sound_ = true;
}

void Sound::follow(const ConfigEdit& edit) {
    set_volumes(mixer_, setup_.config());
    if (!audio_thread_) {
        return;
    }
    const auto is_edited = [&](const Plugin* plugin) { return edit.affects(*plugin); };
    if (edit.has("sound.backend") || std::ranges::any_of(backends(), is_edited)) {
        start_backend();
    }
    if (music_thread_.joinable() &&
        std::ranges::any_of(setup_.registry().with_interface(AGD_MUSIC_INTERFACE), is_edited)) {
        start_music();
    }
}

void Sound::notify(std::atomic<bool>& news) {
    news = true;
    eventfd_write(wake_.get(), 1);
}

std::string Sound::take_error() {
    eventfd_t rings = 0;
    eventfd_read(wake_.get(), &rings);
    const bool lost_music = lost_music_.exchange(false);
    if (lost_sound_.exchange(false)) {
        return why_no_sound();
    }
    return lost_music ? why_no_music() : "";
}

std::string Sound::why_no_sound() const {
    if (setup_.config().text("sound.backend") == "auto") {
        return "No sound: no backend works";
    }
    const Plugin& backend = *backends().front();
    return fmt::format("No sound from {}: {}", backend.id, hosts_.failure(backend).what());
}

/// Empty unless the player has changed a music plugin's option: a missing synthesizer is not worth
/// a notice, but a bad setting is.
std::string Sound::why_no_music() const {
    for (const Plugin* plugin : setup_.registry().with_interface(AGD_MUSIC_INTERFACE)) {
        for (const agd_option& option : plugin->options) {
            const Setting* setting = setup_.config().find(option_key(*plugin, option.name));
            if (setting != nullptr && setting->value != setting->default_value) {
                return fmt::format("No music: {}", hosts_.failure(*plugin).what());
            }
        }
    }
    return "";
}

} // namespace agd
