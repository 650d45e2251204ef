#include "terminal/x_server.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "input/key_names.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include <dlfcn.h>

namespace agd {

/// The start of a reply or an event, as the X11 core protocol lays it out.
struct XReply {
    std::uint8_t type;
    std::uint8_t detail; ///< in GetKeyboardMapping, the keysyms of each keycode
    std::uint16_t sequence;
    std::uint32_t extra_words; ///< after the first 32 bytes

    /// QueryKeymap has 8 of these, a bit for each key. GetInputFocus has the window first.
    std::array<std::uint32_t, 6> words;
};

namespace {

constexpr std::size_t least_keycode_at = 34; // in the connection's setup; the greatest is next
constexpr std::size_t bitmap_at = 8;
constexpr std::uint8_t mapping_notify = 34;
constexpr std::uint8_t event_type_mask = 0x7F;
constexpr std::size_t pc_escape_keycode = 9;

using XMessage = std::unique_ptr<XReply, void (*)(void*)>;

struct NamedKeysym {
    std::uint32_t keysym;
    const char* name;
};

/// The keypad's keys come last, and share the names of the others.
constexpr auto named_keysyms = std::to_array<NamedKeysym>({
    {0xFF08, "backspace"}, {0xFF09, "tab"},      {0xFF0D, "enter"},    {0xFF1B, "escape"},
    {0xFF50, "home"},      {0xFF51, "left"},     {0xFF52, "up"},       {0xFF53, "right"},
    {0xFF54, "down"},      {0xFF55, "pageup"},   {0xFF56, "pagedown"}, {0xFF57, "end"},
    {0xFF63, "insert"},    {0xFFFF, "delete"},   {0xFFE1, "shift"},    {0xFFE2, "shift"},
    {0xFFE3, "ctrl"},      {0xFFE4, "ctrl"},     {0xFF8D, "enter"},    {0xFF95, "home"},
    {0xFF96, "left"},      {0xFF97, "up"},       {0xFF98, "right"},    {0xFF99, "down"},
    {0xFF9A, "pageup"},    {0xFF9B, "pagedown"}, {0xFF9C, "end"},      {0xFF9E, "insert"},
    {0xFF9F, "delete"},
});

std::optional<std::string> name_of_keysym(std::uint32_t keysym) {
    constexpr std::uint32_t f1 = 0xFFBE;
    constexpr std::uint32_t keypad = 0xFF80; // plus the ASCII code, from "*" to "9"
    constexpr std::uint32_t unicode = 0x1000000;
    if (const auto* named = std::ranges::find(named_keysyms, keysym, &NamedKeysym::keysym);
        named != named_keysyms.end()) {
        return named->name;
    }
    if (keysym >= f1 && keysym < f1 + 12) {
        return "f" + std::to_string(keysym - f1 + 1);
    }
    if (keysym >= keypad + '*' && keysym <= keypad + '9') {
        return to_utf8(keysym - keypad);
    }
    const bool is_character = keysym <= 0xFF || (keysym > unicode && keysym <= unicode + 0x10FFFF);
    return is_character ? canonical_key_name(to_utf8(keysym % unicode)) : std::nullopt;
}

XMessage owned(XReply* reply) {
    if (reply == nullptr) {
        throw Error{"the connection to the X server is lost"};
    }
    return {reply, std::free};
}

} // namespace

/// The functions of libxcb that we call. A request returns a number, by which its reply is fetched.
struct XServer::Xcb {
    using Fetch = XReply*(void*, unsigned, void*);

    template <class Function>
    Function* find(const char* name) const {
        void* address = library != nullptr ? dlsym(library, name) : nullptr;
        if (address == nullptr) {
            throw Error{"libxcb.so.1 cannot be loaded"};
        }
        return reinterpret_cast<Function*>(address);
    }

    void* library = dlopen("libxcb.so.1", RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
    void* (*connect)(const char*, int*) = find<void*(const char*, int*)>("xcb_connect");
    void (*disconnect)(void*) = find<void(void*)>("xcb_disconnect");
    int (*has_error)(void*) = find<int(void*)>("xcb_connection_has_error");
    const std::uint8_t* (*setup)(void*) = find<const std::uint8_t*(void*)>("xcb_get_setup");
    XReply* (*next_event)(void*) = find<XReply*(void*)>("xcb_poll_for_event");
    unsigned (*ask_keys)(void*) = find<unsigned(void*)>("xcb_query_keymap");
    Fetch* keys = find<Fetch>("xcb_query_keymap_reply");
    unsigned (*ask_focus)(void*) = find<unsigned(void*)>("xcb_get_input_focus");
    Fetch* focus = find<Fetch>("xcb_get_input_focus_reply");
    unsigned (*ask_keymap)(void*, std::uint8_t, std::uint8_t) =
        find<unsigned(void*, std::uint8_t, std::uint8_t)>("xcb_get_keyboard_mapping");
    Fetch* keymap = find<Fetch>("xcb_get_keyboard_mapping_reply");
};

XServer::XServer(const std::string& display)
    : xcb_(std::make_unique<Xcb>()), connection_(xcb_->connect(display.c_str(), nullptr)) {
    if (xcb_->has_error(connection_) != 0) {
        xcb_->disconnect(connection_);
        throw Error{"cannot connect to the X server " + display};
    }
}

XServer::~XServer() {
    xcb_->disconnect(connection_);
}

void XServer::read_keymap() {
    const std::uint8_t* range = xcb_->setup(connection_) + least_keycode_at;
    const auto count = static_cast<std::uint8_t>(range[1] - range[0] + 1);
    const XMessage reply =
        owned(xcb_->keymap(connection_, xcb_->ask_keymap(connection_, range[0], count), nullptr));
    const std::span keysyms{reinterpret_cast<const std::uint32_t*>(reply.get() + 1),
                            reply->extra_words};
    const std::size_t per_key = std::max<std::size_t>(reply->detail, 1);
    state_.keys_named.clear();
    state_.has_pc_keycodes = false;
    for (std::size_t i = 0; i < std::min(keysyms.size(), count * per_key); ++i) {
        const std::size_t keycode = range[0] + i / per_key;
        if (const auto name = name_of_keysym(keysyms[i])) {
            state_.keys_named.emplace(*name, keycode);
            state_.has_pc_keycodes |= *name == "escape" && keycode == pc_escape_keycode;
        }
    }
}

const DesktopState& XServer::read_keyboard() {
    const unsigned keys_request = xcb_->ask_keys(connection_);
    const unsigned focus_request = xcb_->ask_focus(connection_);
    const XMessage keys = owned(xcb_->keys(connection_, keys_request, nullptr));
    state_.focused_window = owned(xcb_->focus(connection_, focus_request, nullptr))->words[0];
    const auto* bitmap = reinterpret_cast<const std::uint8_t*>(keys.get()) + bitmap_at;
    for (std::size_t code = 0; code < DesktopState::key_count; ++code) {
        state_.down[code] = (bitmap[code / 8] >> code % 8 & 1U) != 0;
    }
    bool keymap_is_stale = state_.keys_named.empty();
    while (XReply* event = xcb_->next_event(connection_)) {
        keymap_is_stale |= (owned(event)->type & event_type_mask) == mapping_notify;
    }
    if (keymap_is_stale) {
        read_keymap();
    }
    return state_;
}

} // namespace agd
