// A file descriptor that is closed when this object goes.
#pragma once

#include <unistd.h>

namespace agd {

class Descriptor {
public:
    /// Takes a system call's result as it is. With -1, every use fails and poll passes over it.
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
