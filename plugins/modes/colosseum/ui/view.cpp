#include "ui/view.hpp"

#include "data/catalog.hpp"
#include "support/abi.hpp"

namespace colosseum {

std::optional<int> choice_of(Key key) {
    const int choice = static_cast<int>(key) - static_cast<int>(Key::choice1);
    return choice >= 0 && key != Key::other ? std::optional{choice} : std::nullopt;
}

int stepped(int place, int count, Key key, Key back, Key on) {
    return count > 0 ? (place + count + int{key == on} - int{key == back}) % count : 0;
}

Desk::Desk(const agd_host* its_host, const agd_launch& launch)
    : host(its_host),
      figures(host),
      scenery(host),
      content(read_content(host, [this](auto part, auto name) { return figures.has(part, name); })),
      say(host),
      sounds(host),
      store(host, content),
      seed_(launch.seed),
      language_(host->option_text(host, "ui.language")) {}

Run& Desk::run() {
    if (!run_) {
        throw std::logic_error{"there is no run"};
    }
    return *run_;
}

void Desk::start_run(const Hero& hero, int ascension) {
    // Each of a player's runs differs, though the seed is the same.
    const std::uint64_t seed = support::Chance{seed_}.bits() + career.runs;
    run_ = colosseum::start_run(content, hero, ascension, support::Chance{seed}.bits());
    career = after_start(career);
    store.save(career);
    keep_progress();
}

bool Desk::continue_run() {
    career = store.load_career();
    run_ = store.load_run();
    return has_run();
}

void Desk::keep_progress() {
    const Career before = std::exchange(career, after_progress(tuning(), career, run()));
    if (career != before) {
        store.save(career);
    }
    keep();
}

void Desk::end_run() {
    store.delete_run();
}

void Desk::follow_language() {
    const std::string wanted = host->option_text(host, "ui.language");
    if (std::exchange(language_, wanted) == wanted) {
        return;
    }
    try {
        say = Phrases{host};
    } catch (const support::Failure& failure) {
        store.complaints.push_back({failure.what()});
    }
}

const Pixmap& Desk::backdrop(Scene scene, int width, int height) {
    if (!backdrop_ || backdrop_->first != scene || backdrop_->second.width() != width ||
        backdrop_->second.height() != height) {
        backdrop_.emplace(scene, scenery.paint(scene, width, height));
    }
    return backdrop_->second;
}

Scene arena_of(const Tuning& tuning, int stage) {
    constexpr std::array<Scene, tier_count> arenas{Scene::pit, Scene::colosseum, Scene::royal};
    return arenas.at(tier_of_stage(tuning, stage) - 1);
}

Outfit outfit_of(const Appearance& appearance) {
    return {appearance.helmet, appearance.armor, appearance.weapon,
            appearance.shield, appearance.cloth, appearance.skin};
}

Outfit outfit_of(const Run& run) {
    Outfit outfit = outfit_of(run.hero->appearance);
    const auto dress = [&](std::string& part, Slot slot) {
        const std::optional<Item>& item = run.worn[slot];
        part = item && !item->kind->look.empty() ? item->kind->look : part;
    };
    dress(outfit.weapon, Slot::weapon);
    dress(outfit.armor, Slot::armor);
    dress(outfit.shield, Slot::shield);
    dress(outfit.helmet, Slot::accessory);
    return outfit;
}

} // namespace colosseum
