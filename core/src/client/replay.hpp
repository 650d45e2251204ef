// The input and output files of a run: --script, --record, --trace and --screenshot.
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

    /// Continues the trace and the screenshot with the next mode. Not for --script or --record.
    void follow(Client& client) { client_ = &client; }

    /// Passes a key to the game. An event-driven mode records and traces each action as a step.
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
