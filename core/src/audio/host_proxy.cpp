#include "audio/host_proxy.hpp"

#include <cstdint>

namespace agd {

template <class Result, class... Arguments>
Result HostProxy::forward(const agd_host* host,
                          Result (*agd_host::*function)(const agd_host*, Arguments...),
                          Arguments... arguments) {
    auto& proxy = *static_cast<HostProxy*>(host->context);
    const std::scoped_lock lock{proxy.mutex_};
    return proxy.real_ != nullptr ? (proxy.real_->*function)(proxy.real_, arguments...) : Result();
}

const char* HostProxy::option_text(const agd_host* host, const char* name) {
    auto& proxy = *static_cast<HostProxy*>(host->context);
    const std::scoped_lock lock{proxy.mutex_};
    const char* text = proxy.real_ != nullptr ? proxy.real_->option_text(proxy.real_, name) : "";
    return proxy.texts_.emplace(text).first->c_str();
}

HostProxy::HostProxy(const agd_host* real)
    : table_{
          .size = sizeof(agd_host),
          .context = this,
          .version = real->version,
          .log = [](const agd_host* host, std::uint32_t level,
                    const char* message) { forward(host, &agd_host::log, level, message); },
          .fail = [](const agd_host* host, std::uint32_t fault,
                     const char* message) { forward(host, &agd_host::fail, fault, message); },
          .option_number =
              [](const agd_host* host, const char* name) {
                  return forward(host, &agd_host::option_number, name);
              },
          .option_text = option_text,
          .find_asset = [](const agd_host* host,
                           const char* name) { return forward(host, &agd_host::find_asset, name); },
          .glyph_width = real->glyph_width,
          .get_extension =
              [](const agd_host* host, const char* id) {
                  return forward(host, &agd_host::get_extension, id);
              },
      },
      real_(real) {}

void HostProxy::cut() {
    const std::scoped_lock lock{mutex_};
    real_ = nullptr;
}

} // namespace agd
