// Scripts of actions, for --script and --record. A line is a tick count and the actions held.
#pragma once

#include "base/files.hpp"
#include "input/actions.hpp"

namespace agd {

class Script {
public:
    /// Throws Error with the file name and the line. `with_commands` also allows COMMAND actions,
    /// for an event-driven mode.
    Script(std::string_view text, const std::string& file_name, const Actions& actions,
           bool with_commands = false);

    [[nodiscard]] bool finished() const { return next_ == steps_.size(); }

    /// The actions of the next tick. The script must not be finished.
    Holds next();

private:
    struct Step {
        std::uint64_t ticks;
        Holds holds;
    };

    std::vector<Step> steps_;
    std::size_t next_ = 0;
};

class Recorder {
public:
    /// `heading` becomes the first line, as a comment.
    Recorder(const std::filesystem::path& path, const Actions& actions, std::string_view heading);

    /// Writes the last step if an error has ended the game, so that a replay reproduces the error.
    ~Recorder();
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    void add(Holds holds);

    /// Writes the step that is in progress.
    void flush();

private:
    OutputFile file_;
    const Actions& actions_;
    Holds holds_;
    std::uint64_t ticks_ = 0;
};

} // namespace agd
