// The one exception that the core throws: a message for the player and an exit status.
#pragma once

#include <agdoom/host.h>

#include <cstdint>
#include <stdexcept>
#include <string>

namespace agd {

/// Whose fault an error is. The values are exit statuses.
enum class Fault : std::uint8_t { environment = AGD_FAULT_ENVIRONMENT, usage = AGD_FAULT_USAGE };

class Error : public std::runtime_error {
public:
    explicit Error(const std::string& message, Fault fault = Fault::environment)
        : std::runtime_error(message), fault_(fault) {}

    [[nodiscard]] Fault fault() const { return fault_; }

private:
    Fault fault_;
};

} // namespace agd
