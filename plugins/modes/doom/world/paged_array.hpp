// A sparse array whose elements never move.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

namespace doom {

/// A page is made only where an element is written. Until then its place in the page table is held
/// by one shared page of default values, so that a read needs no test. Every index must be below
/// `Size`.
template <class Value, std::size_t Size>
class PagedArray {
public:
    PagedArray() { table_.fill(&blank); }
    PagedArray(const PagedArray& other) : PagedArray() {
        for (std::size_t page = 0; page < table_.size(); ++page) {
            if (other.table_[page] != &blank) {
                add_page(page, *other.table_[page]);
            }
        }
    }
    PagedArray(PagedArray&& other) noexcept : PagedArray() { swap(other); }
    PagedArray& operator=(PagedArray other) noexcept {
        swap(other);
        return *this;
    }
    ~PagedArray() = default;

    [[gnu::always_inline]] const Value& operator[](std::size_t index) const {
        return (*table_[index / page_size])[index % page_size];
    }

    /// Only for an element that has been made.
    Value& operator[](std::size_t index) { return const_cast<Value&>(std::as_const(*this)[index]); }

    Value& make(std::size_t index) {
        if (table_[index / page_size] == &blank) {
            add_page(index / page_size, blank);
        }
        return (*this)[index];
    }

private:
    static constexpr std::size_t page_size = 256;
    using Page = std::array<Value, page_size>;

    void add_page(std::size_t page, const Page& values) {
        table_[page] = pages_.emplace_back(std::make_unique<Page>(values)).get();
    }

    void swap(PagedArray& other) noexcept {
        table_.swap(other.table_);
        pages_.swap(other.pages_);
    }

    static inline const Page blank = {};

    std::array<const Page*, Size / page_size> table_;
    std::vector<std::unique_ptr<Page>> pages_;
};

} // namespace doom
