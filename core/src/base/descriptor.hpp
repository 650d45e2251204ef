// Owns a file descriptor, and closes it on destruction.
#pragma once

#include <unistd.h>

namespace agd {

class Descriptor {
public:
    /// Accepts the -1 of a failed system call: every use then fails, and poll ignores it.
    explicit Descriptor(int number) : number_(number) {}

    ~Descriptor() {
        if (number_ >= 0) {
            close(number_);
        }
    }

    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    [[nodiscard]] int get() const { return number_; }

private:
    int number_;
};

} // namespace agd
