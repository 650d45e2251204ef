// What every task starts from: the paths, the log, the plugins and the config.
#pragma once

#include "app/options.hpp"
#include "base/paths.hpp"
#include "config/config.hpp"
#include "loader/registry.hpp"

namespace agd {

class Setup {
public:
    /// Throws Error for a config that cannot be used.
    Setup(const Options& options, Paths paths);

    [[nodiscard]] const Paths& paths() const { return paths_; }
    [[nodiscard]] const Registry& registry() const { return registry_; }
    [[nodiscard]] const Config& config() const { return config_; }
    Log& log() { return log_; }

private:
    Paths paths_;
    Log log_;
    Registry registry_;
    Config config_;
};

} // namespace agd
