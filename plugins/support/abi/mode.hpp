// Builds the C function tables for a mode plugin that is implemented as a C++ class.
#pragma once

#include "support/abi/plugin.hpp"

#include <agdoom/mode.h>

#include <memory>

namespace support {

constexpr agd_action action(std::uint32_t style, const char* name, const char* keys,
                            const char* help, const char* opposite = nullptr,
                            std::uint32_t flags = 0) {
    return {sizeof(agd_action), style, name, help, keys, opposite, flags};
}

/// A mode's instance. Its session is replaced when the assets are edited.
template <class Session>
struct SessionHolder {
    SessionHolder(const agd_host* host, const agd_launch* launch)
        : session(std::make_unique<Session>(host, launch)) {}

    /// If the assets cannot be used, the player is told why, and the session goes on as it was.
    void reload() {
        const agd_host* host = session->host();
        try {
            session = std::make_unique<Session>(host, *session);
        } catch (const std::exception& failure) {
            host->log(host, AGD_LOG_NOTICE,
                      (std::string{"Not reloaded: "} + failure.what()).c_str());
        }
    }

    std::unique_ptr<Session> session;
};

/// Calls into the session, and catches any exception before it crosses the C ABI.
template <class Session, class Result, class Call>
Result with_session(void* self, Result on_failure, Call call) noexcept {
    Session& session = *static_cast<SessionHolder<Session>*>(self)->session;
    return guarded(session.host(), on_failure, [&] { return call(session); });
}

/// `Session` is constructed from the host and the launch or, after an edit of the assets, from the
/// host and the session that it replaces. It needs the methods host, event, tick
/// and draw, which may throw.
template <class Session>
constexpr agd_mode mode_table(std::uint32_t tick_rate, int least_columns = 0, int least_rows = 0) {
    return {
        .size = sizeof(agd_mode),
        .tick_rate = tick_rate,
        .least_columns = least_columns,
        .least_rows = least_rows,
        .create = create<SessionHolder<Session>>,
        .destroy = destroy<SessionHolder<Session>>,
        .event =
            [](void* self, const agd_event* event) {
                if (event->type == AGD_EVENT_ASSETS) {
                    static_cast<SessionHolder<Session>*>(self)->reload();
                }
                return with_session<Session, std::uint32_t>(
                    self, AGD_MODE_FAILED, [&](Session& session) { return session.event(*event); });
            },
        .tick =
            [](void* self, const agd_tick* tick) {
                return with_session<Session, std::uint32_t>(
                    self, AGD_MODE_FAILED,
                    [&](Session& session) { return session.tick(tick->held, tick->unsure); });
            },
        .draw =
            [](void* self, const agd_frame* frame) {
                return with_session<Session>(self, false, [&](Session& session) {
                    session.draw(*frame);
                    return true;
                });
            },
    };
}

/// The `get_extension` callback for a mode whose Session also has `describe` (for --trace) and
/// `report` (for --check).
template <class Session>
const void* mode_extension(const char* id) {
    static constexpr agd_mode_trace trace{
        sizeof(agd_mode_trace), [](void* self) {
            return with_session<Session, const char*>(
                self, nullptr, [](Session& session) { return session.describe(); });
        }};
    static constexpr agd_mode_check check{
        sizeof(agd_mode_check), [](void* self, bool json) {
            return with_session<Session, const char*>(
                self, nullptr, [&](Session& session) { return session.report(json); });
        }};
    if (std::string_view{id} == AGD_MODE_TRACE) {
        return &trace;
    }
    return std::string_view{id} == AGD_MODE_CHECK ? &check : nullptr;
}

} // namespace support
