// Test fixture: runs the real agdoom on a pseudo-terminal (pty), under a fake job-control shell.
#pragma once

#include "harness/emulator.hpp"
#include "harness/process.hpp"
#include "harness/slow_link.hpp"

#include <functional>
#include <optional>

#include <termios.h>

namespace harness {

class Pty {
public:
    Pty(const Home& home, const Command& arguments, agd::Size size = agd::reference_screen);
    ~Pty();
    Pty(const Pty&) = delete;
    Pty& operator=(const Pty&) = delete;

    void type(std::string_view bytes) const;
    void resize(agd::Size size);
    void signal(int number) const;

    /// Continues a stopped game: with the terminal, as `fg` does, or without it, as `bg` does.
    enum class Place : char { foreground, background };
    void resume(Place place) const;

    /// Closes the terminal, as closing its window does.
    void hang_up();

    /// Reads the game's output until the condition holds. False if it does not within 20 seconds.
    bool wait_until(const std::function<bool()>& condition);
    bool wait_for(std::string_view words);

    /// Reads the game's output for a while.
    void idle(int milliseconds);

    /// The exit status, or 128 plus the signal; -1 if the game does not end.
    int wait_for_exit();
    bool wait_for_stop();

    /// Lists the terminal settings and modes that the game has not restored; "" if there are none.
    [[nodiscard]] std::string damage() const;
    [[nodiscard]] bool is_raw() const;

    [[nodiscard]] const Emulator& screen() const { return screen_; }
    [[nodiscard]] const std::string& output() const { return output_; }
    [[nodiscard]] pid_t pid() const { return game_; }

    /// The processor time that the game has used, in all its threads.
    [[nodiscard]] std::chrono::duration<double> cpu_time() const;

    /// How many frames have reached the screen.
    [[nodiscard]] int frames() const { return frames_; }

    /// Makes the terminal claim more than libvterm has: these answers come before its DA1 reply, or
    /// in its place if they end in one.
    void claim(const std::string& answers);
    static constexpr const char* kitty_images = "\x1b_Gi=31;OK\x1b\\";
    static constexpr const char* shared_memory = "\x1b_Gi=31;OK\x1b\\\x1b_Gi=32;OK\x1b\\";
    static constexpr const char* sixel = "\x1b[6;20;10t\x1b[?61;4c";

    bool answers_queries = true;

    /// An optional hook that edits the terminal's replies on their way to the game.
    std::function<void(std::string&)> edit_answers;

    /// The simulated connection that carries the game's output to the screen.
    SlowLink link;

    /// The way back, for keys and the terminal's replies. Sending on it is no change to the
    /// terminal, so `type` is const.
    mutable SlowLink uplink;

private:
    void pass_input_on() const;
    bool pump(int milliseconds);
    void deliver(std::string_view bytes);
    void drain();

    Emulator screen_;
    int master_ = -1;
    int slave_ = -1;
    int reports_ = -1; ///< socket: the shell sends the pid, then wait statuses; we send a Place
    pid_t shell_ = 0;
    pid_t game_ = 0;
    termios settings_{};
    std::string output_;
    std::size_t counted_ = 0; ///< how much of the output has been searched for frames
    int frames_ = 0;
    std::optional<int> status_;
    bool stopped_ = false;
};

} // namespace harness
