// A sparse array whose elements never move.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <vector>

namespace doom {

/// Its pages are large enough to prefetch, and are made only where an element is written. The page
/// size is a power of two, so indexing needs no division.
template <class Value>
class PagedArray {
public:
    PagedArray() = default;
    PagedArray(const PagedArray& other) {
        for (const auto& page : other.pages_) {
            pages_.push_back(page ? std::make_unique<Page>(*page) : nullptr);
        }
    }
    PagedArray(PagedArray&&) noexcept = default;
    PagedArray& operator=(PagedArray other) noexcept {
        pages_.swap(other.pages_);
        return *this;
    }
    ~PagedArray() = default;

    /// Null if the element's page has not been made.
    [[nodiscard, gnu::always_inline]] const Value* find(std::size_t index) const {
        const Page* page =
            index / page_size < pages_.size() ? pages_[index / page_size].get() : nullptr;
        return page != nullptr ? &(*page)[index % page_size] : nullptr;
    }

    /// Only for an element that has been made.
    Value& operator[](std::size_t index) { return (*pages_[index / page_size])[index % page_size]; }
    const Value& operator[](std::size_t index) const {
        return (*pages_[index / page_size])[index % page_size];
    }

    Value& make(std::size_t index) {
        if (find(index) == nullptr) {
            pages_.resize(std::max(pages_.size(), index / page_size + 1));
            pages_[index / page_size] = std::make_unique<Page>();
        }
        return (*this)[index];
    }

private:
    static constexpr std::size_t page_size = 256;
    using Page = std::array<Value, page_size>;

    std::vector<std::unique_ptr<Page>> pages_;
};

} // namespace doom
