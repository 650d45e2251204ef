// The progress log of a check's child process, from which the parent learns how far it got.
#pragma once

#include "base/descriptor.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace agd {

/// A file in memory (memfd), which a child process inherits.
class Transcript {
public:
    /// Throws Error if the file cannot be created.
    Transcript();

    [[nodiscard]] int fd() const { return file_.get(); }
    [[nodiscard]] std::size_t size() const;

    /// The lines of the first megabyte.
    [[nodiscard]] std::vector<std::string> lines() const;

private:
    Descriptor file_;
};

class Journal {
public:
    enum class Mark : char {
        plugin = 'P',  ///< the plugin being checked
        another = 'A', ///< the file has a plugin after this one
        step = 'S',    ///< what is about to be done, worded to follow "while" in the report
        flaw = 'F',
        note = 'N',
        end = 'E',
    };

    struct Entry {
        Mark mark;
        std::string text; ///< printable
    };

    void write(Mark mark, std::string_view text = {}) const;
    [[nodiscard]] std::vector<Entry> entries() const;
    [[nodiscard]] std::size_t size() const { return transcript_.size(); }

private:
    Transcript transcript_;
};

} // namespace agd
