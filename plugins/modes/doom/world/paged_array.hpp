// A growing array whose elements never move.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace doom {

/// Like a deque, but with pages large enough to prefetch. The page size is a power of two, so
/// indexing needs no division.
template <class Value>
class PagedArray {
public:
    Value& operator[](std::size_t index) { return pages_[index / page_size][index % page_size]; }

    const Value& operator[](std::size_t index) const {
        return pages_[index / page_size][index % page_size];
    }

    Value& back() { return (*this)[size_ - 1]; }

    Value& push_back(Value value) {
        if (size_ == pages_.size() * page_size) {
            pages_.emplace_back(page_size);
        }
        return (*this)[size_++] = std::move(value);
    }

    void pop_back() { (*this)[--size_] = {}; }

private:
    static constexpr std::size_t page_size = 128;

    std::vector<std::vector<Value>> pages_;
    std::size_t size_ = 0;
};

} // namespace doom
