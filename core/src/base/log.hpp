// The log file, and the warnings and errors logged so far. Safe to use from any thread.
#pragma once

#include <filesystem>
#include <fstream>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace agd {

class Log {
public:
    /// The file is replaced at the first message. If it cannot be written, or the path is empty,
    /// the game goes on without it.
    explicit Log(std::filesystem::path file = {}) : path_(std::move(file)) {}

    void info(std::string_view message) { add("info", message, nullptr); }
    void warn(std::string_view message) { add("warning", message, &warnings_); }
    void error(std::string_view message) { add("error", message, &errors_); }

    /// A warning that the player is to be shown.
    void notify(std::string_view message);
    std::vector<std::string> take_notices();
    /// Removes the file of an earlier run, unless this run has replaced it.
    void drop_earlier_file();

    /// The messages are escaped by `printable`, and have no duplicates.
    [[nodiscard]] std::vector<std::string> warnings() const;
    [[nodiscard]] std::vector<std::string> errors() const;

private:
    void add(std::string_view level, std::string_view message, std::vector<std::string>* list);

    mutable std::mutex mutex_;
    std::filesystem::path path_;
    std::ofstream file_;
    std::vector<std::string> warnings_;
    std::vector<std::string> errors_;
    std::vector<std::string> notices_;
};

} // namespace agd
