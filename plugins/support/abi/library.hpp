// A system library that is loaded only once it is needed. Every plugin is loaded at the start, so
// one that linked a large library would cost each launch its time and its memory.
#pragma once

#include "support/abi/plugin.hpp"

#include <dlfcn.h>

namespace support {

/// It stays loaded for good, since such libraries leave threads and handlers behind.
class Library {
public:
    /// Throws Failure, naming the package to install.
    Library(const std::string& file, const std::string& package)
        : file_(file), handle_(dlopen(file.c_str(), RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE)) {
        if (handle_ == nullptr) {
            throw Failure{"cannot load " + file + "; install " + package};
        }
    }

    /// Throws Failure if the library lacks it.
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

/// In a class derived from Library: a member with the name and the type of the header's function.
#define LIBRARY_FUNCTION(name) decltype(::name)* const name = find<decltype(::name)>(#name)
