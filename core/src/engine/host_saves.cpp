// The host's table for saved games.
#include "engine/host.hpp"
#include "saves/save_slot.hpp"

namespace agd {
namespace {

SaveSlot slot_of(const agd_host* host, const char* game, std::uint32_t slot) {
    return {self(host).setup.paths().data, game, slot};
}

const char* save_path(const agd_host* host, const char* game, std::uint32_t slot) noexcept {
    self(host).saves_reply = printable(slot_of(host, game, slot).path().string());
    return self(host).saves_reply.c_str();
}

const char* read_save(const agd_host* host, const char* game, std::uint32_t slot,
                      const char** text) noexcept {
    std::string& reply = self(host).saves_reply;
    const char* message = message_from(reply, [&] { reply = slot_of(host, game, slot).read(); });
    *text = message == nullptr ? reply.c_str() : "";
    return message;
}

const char* read_part_of_save(const agd_host* host, const char* game, std::uint32_t slot,
                              std::int64_t offset, std::uint32_t length,
                              const char** text) noexcept {
    std::string& reply = self(host).saves_reply;
    const char* message =
        message_from(reply, [&] { reply = slot_of(host, game, slot).read_part(offset, length); });
    *text = message == nullptr ? reply.c_str() : "";
    return message;
}

void list_saves(const agd_host* host,
                void (*visit)(void*, const char*, std::uint32_t, std::int64_t),
                void* context) noexcept {
    for (const FilledSlot& slot : filled_slots(self(host).setup.paths().data)) {
        visit(context, slot.game.c_str(), slot.number, slot.written_at);
    }
}

const char* write_save(const agd_host* host, const char* game, std::uint32_t slot,
                       const char* text) noexcept {
    return message_from(self(host).saves_reply, [&] { slot_of(host, game, slot).write(text); });
}

const char* remove_save(const agd_host* host, const char* game, std::uint32_t slot) noexcept {
    return message_from(self(host).saves_reply, [&] { slot_of(host, game, slot).remove(); });
}

const char* set_save_aside(const agd_host* host, const char* game, std::uint32_t slot,
                           const char** path) noexcept {
    std::string& reply = self(host).saves_reply;
    const char* message = message_from(
        reply, [&] { reply = printable(slot_of(host, game, slot).set_aside().string()); });
    *path = message == nullptr ? reply.c_str() : "";
    return message;
}

} // namespace

constexpr agd_host_saves saves_table{
    .size = sizeof(agd_host_saves),
    .path = save_path,
    .written_at =
        [](const agd_host* host, const char* game, std::uint32_t slot) noexcept {
            return slot_of(host, game, slot).written_at();
        },
    .read = read_save,
    .write = write_save,
    .remove = remove_save,
    .set_aside = set_save_aside,
    .list = list_saves,
    .read_part = read_part_of_save,
};

} // namespace agd
