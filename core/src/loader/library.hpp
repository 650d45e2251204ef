// A plugin's shared library, loaded with dlopen for as long as this object lives.
#pragma once

#include "base/descriptor.hpp"
#include "loader/crash_report.hpp"

#include <agdoom/plugin.h>

#include <filesystem>
#include <memory>

namespace agd {

class Library {
public:
    enum class Source : std::uint8_t {
        file,
        /// Loads a memfd copy, so that the file may be overwritten and then loaded a second time.
        private_copy,
    };

    /// Throws Error if the file is not a plugin. The message has the cause, but not the file name.
    Library(const std::filesystem::path& file, Source source);

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] const agd_entry& entry() const { return *entry_; }
    PluginModule& suspect() { return suspect_; }

private:
    std::filesystem::path file_;
    PluginModule suspect_;
    Descriptor copy_; ///< kept open so that its path is not reused: dlopen caches by path
    std::unique_ptr<void, int (*)(void*)> handle_;
    const agd_entry* entry_ = nullptr;
};

} // namespace agd
