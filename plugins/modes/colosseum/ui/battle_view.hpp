// The fight. The rules settle a whole round at once, and this shows it blow by blow.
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

    /// A consumable, by its place in the bag.
    void use(std::size_t in_bag);

    /// While a round is being shown, any key skips it.
    [[nodiscard]] bool is_playing() const { return playback_.act() != nullptr; }

    /// The fight as far as the screen has got.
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
