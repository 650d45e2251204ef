// The fight screen. The rules resolve a whole round at once, and this view animates it in steps.
#pragma once

#include "ui/scoreboard.hpp"

namespace colosseum {

class BattleView : public View {
public:
    explicit BattleView(GameContext& context);

    void press(Key key) override;
    void draw(const Page& page) const override;
    [[nodiscard]] std::string hint() const override;
    [[nodiscard]] bool is_moving() const override;
    void tick() override;
    [[nodiscard]] bool holds_the_keys() const override;

    /// Uses the consumable at that index in the bag.
    void use(std::size_t in_bag);

    /// Whether a round is being animated. Any key skips the animation.
    [[nodiscard]] bool is_playing() const { return playback_.act() != nullptr; }

    /// The state on screen, which lags behind the real one during an animation.
    [[nodiscard]] const Standing& shown() const { return shown_; }

private:
    void choose(Move move);
    void play(const Step& step);
    void show(const Events& landed);
    void draw_outcome(const Page& page) const;
    void draw_log(const Page& page) const;

    GameContext& context_;
    Battle battle_;
    Standing shown_;
    Standing chosen_in_;
    Playback playback_;
    std::vector<LogLine> log_;
    Move cursor_;
    bool dismissed_ = false;
};

} // namespace colosseum
