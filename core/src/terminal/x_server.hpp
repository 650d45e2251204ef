// A connection to an X server that reads the keyboard's state, through libxcb.
//
// The library is loaded at run time, so that the game needs neither it nor its headers. Every call
// here may block on the server.
#pragma once

#include "input/release_tracker.hpp"

#include <memory>

namespace agd {

class XServer {
public:
    /// Throws Error if libxcb is missing, or the server does not accept us.
    explicit XServer(const std::string& display);
    ~XServer();
    XServer(const XServer&) = delete;
    XServer& operator=(const XServer&) = delete;

    /// Throws Error if the connection is lost.
    const DesktopState& read_keyboard();

private:
    struct Xcb;

    void read_keymap();

    std::unique_ptr<Xcb> xcb_;
    void* connection_;
    DesktopState state_;
};

} // namespace agd
