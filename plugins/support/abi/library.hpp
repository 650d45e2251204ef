// Loads a system library on demand, with dlopen. Every plugin is loaded at startup, so a plugin
// that linked a large library would cost time and memory at every launch.
#pragma once

#include "support/abi/plugin.hpp"

#include <dlfcn.h>

namespace support {

/// The library is never unloaded, since such libraries leave threads and handlers behind.
class Library {
public:
    /// Throws Failure, naming the package to install.
    Library(const std::string& file, const std::string& package)
        : file_(file), handle_(dlopen(file.c_str(), RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE)) {
        if (handle_ == nullptr) {
            throw Failure{"cannot load " + file + "; install " + package};
        }
    }

    /// Looks up a function with dlsym. Throws Failure if the library lacks it.
    template <class Function>
    [[nodiscard]] Function* find(const char* name) const {
        void* address = dlsym(handle_, name);
        if (address == nullptr) {
            throw Failure{file_ + " is too old: it lacks " + name};
        }
        return reinterpret_cast<Function*>(address);
    }

private:
    std::string file_;
    void* handle_;
};

} // namespace support

/// In a class derived from Library, declares a function pointer member with the same name and type
/// as the function in the library's header.
#define LIBRARY_FUNCTION(name) decltype(::name)* const name = find<decltype(::name)>(#name)
