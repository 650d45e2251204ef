// Glue between C++ plugins and the C ABI: builds descriptors, looks up host extensions, and keeps
// exceptions from crossing the ABI.
#pragma once

#include <agdoom/ext/state.h>
#include <agdoom/host.h>

#include <cstdint>
#include <exception>
#include <filesystem>
#include <span>
#include <stdexcept>
#include <string>

namespace support {

/// An exception whose message is shown to the player.
class Failure : public std::runtime_error {
public:
    explicit Failure(const std::string& message, std::uint32_t fault = AGD_FAULT_ENVIRONMENT)
        : std::runtime_error(message), fault_(fault) {}

    [[nodiscard]] std::uint32_t fault() const { return fault_; }

private:
    std::uint32_t fault_;
};

/// Runs `call`. If it throws, tells the host why and returns `on_failure`.
template <class Result, class Call>
Result guarded(const agd_host* host, Result on_failure, Call call) noexcept {
    try {
        return call();
    } catch (const Failure& failure) {
        host->fail(host, failure.fault(), failure.what());
    } catch (const std::exception& error) {
        host->fail(host, AGD_FAULT_ENVIRONMENT, error.what());
    }
    return on_failure;
}

template <class Instance, class... Arguments>
Instance* construct(Arguments... arguments) {
    return new Instance{arguments...};
}

/// The `create` callback of a function table. It constructs an Instance from the host and the
/// callback's other arguments.
template <class Instance, class... Arguments>
void* create(const agd_host* host, Arguments... arguments) noexcept {
    return guarded<void*>(host, nullptr, [&] { return construct<Instance>(host, arguments...); });
}

template <class Instance>
void destroy(void* self) noexcept {
    delete static_cast<Instance*>(self);
}

/// The `get_extension` callback for a plugin whose instances have `save()` and `load(text)`. The
/// saved state is declared as format version 1.
template <class Instance>
const void* state_extension(const char* id) {
    static constexpr agd_state state{
        .size = sizeof(agd_state),
        .version = 1,
        .save = [](void* self) noexcept { return static_cast<Instance*>(self)->save(); },
        .load = [](void* self, std::uint32_t /*version*/,
                   const char* text) noexcept { return static_cast<Instance*>(self)->load(text); },
    };
    return std::string_view{id} == AGD_STATE ? &state : nullptr;
}

struct Identity {
    const char* id;
    const char* name;
    const char* interface_id;
    const void* functions;
    std::span<const agd_option> options = {};
    std::span<const agd_action> actions = {};
    const void* (*get_extension)(const char* id) = nullptr;
    std::uint32_t flags = 0;
};

constexpr agd_descriptor describe(const Identity& plugin) {
    return {
        .size = sizeof(agd_descriptor),
        .id = plugin.id,
        .name = plugin.name,
        .version = AGDOOM_VERSION,
        .interface_id = plugin.interface_id,
        .functions = plugin.functions,
        .options = plugin.options.data(),
        .option_count = static_cast<std::uint32_t>(plugin.options.size()),
        .actions = plugin.actions.data(),
        .action_count = static_cast<std::uint32_t>(plugin.actions.size()),
        .get_extension = plugin.get_extension,
        .flags = plugin.flags,
    };
}

constexpr agd_entry entry_for(const agd_descriptor& descriptor) noexcept {
    return {sizeof(agd_entry), AGD_ABI_VERSION, 1, &descriptor};
}

constexpr agd_option option(std::uint32_t type, const char* name, const char* default_value,
                            double minimum, double maximum, const char* help) {
    return {sizeof(agd_option), type, name, help, default_value, minimum, maximum, nullptr};
}

/// Throws Failure if the core lacks the extension.
template <class Table>
const Table& extension(const agd_host* host, const char* id) {
    const auto* table = static_cast<const Table*>(host->get_extension(host, id));
    if (table == nullptr) {
        throw Failure{std::string{"this agdoom is too old: it lacks "} + id};
    }
    return *table;
}

} // namespace support
