// An agd_host that can be disconnected, for a plugin whose hung call may outlive the real host.
#pragma once

#include <agdoom/host.h>

#include <mutex>
#include <set>
#include <string>

namespace agd {

class HostProxy {
public:
    explicit HostProxy(const agd_host* real);

    [[nodiscard]] const agd_host* host() const { return &table_; }

    /// From now on calls do nothing, and options are 0 or "". The real host may then be destroyed.
    void cut();

private:
    template <class Result, class... Arguments>
    static Result forward(const agd_host* host,
                          Result (*agd_host::*function)(const agd_host*, Arguments...),
                          Arguments... arguments);
    static const char* option_text(const agd_host* host, const char* name);

    agd_host table_;
    std::mutex mutex_;
    const agd_host* real_;
    std::set<std::string> texts_; ///< copies, since the real host's strings die with it
};

} // namespace agd
