// The fight screen. The rules resolve a whole round at once, and this view animates it in steps.
#pragma once

#include "ui/choices.hpp"
#include "ui/scoreboard.hpp"

namespace colosseum {

class BattleView : public View {
public:
    explicit BattleView(GameContext& context);

    void press(Key key) override;
    void draw(const Page& page) const override;
    [[nodiscard]] std::string hint() const override;
    [[nodiscard]] bool is_animating() const override;
    void tick() override;
    [[nodiscard]] bool is_modal() const override;

    /// Uses the consumable at that index in the bag.
    void use(std::size_t in_bag);

    /// Whether a round is being animated. Any key skips the animation.
    [[nodiscard]] bool is_playing() const { return playback_.act() != nullptr; }

    /// The state on screen, which lags behind the real one during an animation.
    [[nodiscard]] const BattleState& shown() const { return shown_; }

private:
    void choose(Choice choice);
    void play(const Step& step);
    void show(const Events& landed);
    void draw_outcome(const Page& page) const;
    void draw_log(const Page& page) const;

    GameContext& context_;
    Battle battle_;
    BattleState shown_;
    BattleState chosen_in_;
    Playback playback_;
    std::vector<Tag> log_;
    Choice cursor_;
    bool dismissed_ = false;
};

} // namespace colosseum
