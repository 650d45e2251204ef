// A plugin's file, loaded for as long as this object lives.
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
        /// The file may then be written over, and be loaded again beside this one.
        private_copy,
    };

    /// Throws Error, with the cause alone, if the file is no plugin.
    Library(const std::filesystem::path& file, Source source);

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] const agd_entry& entry() const { return *entry_; }
    Suspect& suspect() { return suspect_; }

private:
    std::filesystem::path file_;
    Suspect suspect_;
    Descriptor copy_; ///< kept open, since dlopen tells files apart by their names
    std::unique_ptr<void, int (*)(void*)> handle_;
    const agd_entry* entry_ = nullptr;
};

} // namespace agd
