#include "base/log.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <utility>

namespace agd {

std::vector<std::string> Log::warnings() const {
    const std::scoped_lock lock{mutex_};
    return warnings_;
}

std::vector<std::string> Log::errors() const {
    const std::scoped_lock lock{mutex_};
    return errors_;
}

void Log::notify(std::string_view message) {
    warn(message);
    const std::string line = printable(message);
    const std::scoped_lock lock{mutex_};
    if (std::ranges::find(notices_, line) == notices_.end()) {
        notices_.push_back(line);
    }
}

void Log::drop_earlier_file() {
    const std::scoped_lock lock{mutex_};
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
}

std::vector<std::string> Log::take_notices() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(notices_, {});
}

void Log::add(std::string_view level, std::string_view message, std::vector<std::string>* list) {
    const std::string line = printable(message);
    const std::scoped_lock lock{mutex_};
    if (list != nullptr) {
        if (std::ranges::find(*list, line) != list->end()) {
            return;
        }
        list->push_back(line);
    }
    if (!path_.empty()) {
        std::error_code ignored;
        std::filesystem::create_directories(path_.parent_path(), ignored);
        file_.open(path_);
        path_.clear();
    }
    file_ << level << ": " << line << '\n' << std::flush;
}

} // namespace agd
