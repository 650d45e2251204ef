#include "loader/registry.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace agd {
namespace {

/// Throws Error. The message has the cause, but not the file name.
std::unique_ptr<Library> open_library(const std::filesystem::path& file, Library::Source source) {
    auto library = std::make_unique<Library>(file, source);
    const PluginCall plugin_call{&library->suspect()};
    std::vector<std::string_view> ids;
    for (const agd_descriptor& descriptor : read_entry(library->entry())) {
        ids.emplace_back(descriptor.id != nullptr ? descriptor.id : "?");
    }
    library->suspect().identify(
        &library->entry(),
        printable(fmt::format("{} ({})", fmt::join(ids, " or "), file.string())));
    return library;
}

bool is_renderer(const agd_descriptor& descriptor) {
    return descriptor.interface_id != nullptr &&
           descriptor.interface_id == std::string_view{AGD_RENDERER_INTERFACE};
}

} // namespace

void Registry::load_folder(const std::filesystem::path& folder) {
    std::error_code error;
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator{folder, error}) {
        if (entry.path().extension() == ".so") {
            files.push_back(std::filesystem::absolute(entry.path()));
        }
    }
    if (error) {
        log_.warn(fmt::format("{}: cannot look for plugins: {}", folder.string(), error.message()));
    }
    std::ranges::sort(files);
    for (const auto& file : files) {
        load_file(file);
    }
}

void Registry::load_file(const std::filesystem::path& file) {
    try {
        auto library = open_library(file, Library::Source::file);
        if (is_loaded(*library)) {
            return;
        }
        if (allows_reloading_ && std::ranges::any_of(read_entry(library->entry()), is_renderer)) {
            library = open_library(file, Library::Source::private_copy);
        }
        Library& kept = *libraries_.emplace_back(std::move(library));
        add(kept.entry(), file, &kept.suspect());
    } catch (const Error& error) {
        skip(file, error.what());
    }
}

/// One file may be reached by way of two folders.
bool Registry::is_loaded(const Library& library) const {
    return std::ranges::any_of(libraries_, [&](const auto& other) {
        std::error_code ignored;
        return &other->entry() == &library.entry() ||
               (allows_reloading_ && equivalent(other->file(), library.file(), ignored));
    });
}

void Registry::add(const agd_entry& entry, const std::filesystem::path& file,
                   const PluginModule* suspect) {
    const PluginCall plugin_call{suspect};
    try {
        for (const agd_descriptor& descriptor : read_entry(entry)) {
            add_descriptor(descriptor, file, suspect);
        }
    } catch (const Error& error) {
        skip(file, error.what());
    }
}

void Registry::add_descriptor(const agd_descriptor& descriptor, const std::filesystem::path& file,
                              const PluginModule* suspect) {
    try {
        Plugin plugin = read_descriptor(descriptor, file, suspect, kinds_);
        if (const Plugin* first = find(plugin.id)) {
            skip(file, fmt::format("{} already provides '{}'", first->file.string(), plugin.id));
        } else if (!is_disabled(plugin.id)) {
            plugins_.push_back(std::move(plugin));
        }
    } catch (const Error& error) {
        // A file may hold several plugins, so say which.
        skip(file, descriptor.id != nullptr ? fmt::format("'{}': {}", descriptor.id, error.what())
                                            : error.what());
    }
}

void Registry::skip(const std::filesystem::path& file, std::string_view why) {
    log_.warn(fmt::format("{}: plugin skipped: {}", file.string(), why));
}

std::vector<std::filesystem::path> Registry::reloadable_files() const {
    std::vector<std::filesystem::path> files;
    for (const Plugin* renderer : with_interface(AGD_RENDERER_INTERFACE)) {
        if (allows_reloading_ && std::ranges::count(files, renderer->file) == 0) {
            files.push_back(renderer->file);
        }
    }
    return files;
}

std::vector<Plugin> Registry::load_again(const std::filesystem::path& file) {
    Library& library = *libraries_.emplace_back(open_library(file, Library::Source::private_copy));
    const PluginCall plugin_call{&library.suspect()};
    const std::vector<agd_descriptor> descriptors = read_entry(library.entry());
    std::vector<Plugin> renderers;
    for (const Plugin* earlier : with_interface(AGD_RENDERER_INTERFACE)) {
        if (earlier->file != file) {
            continue;
        }
        const auto found = std::ranges::find_if(descriptors, [&](const agd_descriptor& other) {
            return is_renderer(other) && other.id != nullptr && other.id == earlier->id;
        });
        if (found == descriptors.end()) {
            throw Error{fmt::format("it no longer has the renderer {}", earlier->id)};
        }
        renderers.push_back(read_descriptor(*found, file, &library.suspect(), kinds_));
    }
    return renderers;
}

void Registry::exchange(std::vector<Plugin>& others) {
    for (Plugin& other : others) {
        std::swap(*std::ranges::find(plugins_, other.id, &Plugin::id), other);
    }
}

std::vector<const Plugin*> Registry::with_interface(std::string_view interface_id) const {
    std::vector<const Plugin*> result;
    for (const Plugin& plugin : plugins_) {
        if (plugin.interface_id == interface_id) {
            result.push_back(&plugin);
        }
    }
    // By id, so that a replay does not depend on which folder a plugin is in.
    std::ranges::sort(result, {}, &Plugin::id);
    return result;
}

std::vector<std::string> Registry::ids(std::string_view interface_id) const {
    std::vector<std::string> result;
    for (const Plugin* plugin : with_interface(interface_id)) {
        result.push_back(plugin->id);
    }
    return result;
}

const Plugin* Registry::find(std::string_view id) const {
    const auto found = std::ranges::find(plugins_, id, &Plugin::id);
    return found != plugins_.end() ? &*found : nullptr;
}

} // namespace agd
