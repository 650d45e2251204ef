// The files around a run: the script that drives it, and the record, trace and screenshot of it.
#pragma once

#include "client/client.hpp"
#include "input/script.hpp"
#include "screen/palette.hpp"

namespace agd {

class Replay {
public:
    /// Opens every file now, so that a wrong path is known before the game is played.
    Replay(Client& client, const Options& options);

    [[nodiscard]] bool has_script() const { return script_.has_value(); }
    [[nodiscard]] bool script_finished() const { return script_ && script_->finished(); }

    /// The trace and the screenshot go on with another game. Not for a script or a record.
    void follow(Client& client) { client_ = &client; }

    /// Passes a key to the game. For a mode that is driven by events, each action is a step.
    void handle(const KeyEvent& key, Clock::time_point now);

    /// Runs a tick with the script's actions or, if there is no script, with the live ones.
    void tick(Holds live);

    /// Completes the record, and takes the screenshot.
    void finish(Size size, float cell_shape, ColorDepth depth);

private:
    void record(Holds step);
    void trace();

    Client* client_;
    std::optional<Script> script_;
    std::optional<Recorder> recorder_;
    std::optional<OutputFile> trace_;
    std::optional<OutputFile> screenshot_;
    bool screenshot_has_colors_;
};

} // namespace agd
