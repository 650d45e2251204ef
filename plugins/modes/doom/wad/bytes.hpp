// Reads a lump's little-endian fields, and never past its end.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace doom {

using Bytes = std::vector<std::uint8_t>;

/// A view of a lump's bytes. A field past the end reads as zero, so a damaged lump is safe to read.
/// Call `holds` first where a zero would be wrong.
class Fields {
public:
    explicit Fields(std::span<const std::uint8_t> data) : data_(data) {}

    [[nodiscard]] std::span<const std::uint8_t> bytes() const { return data_; }
    [[nodiscard]] std::size_t size() const { return data_.size(); }
    [[nodiscard]] bool holds(std::size_t at, std::size_t length) const {
        return at <= size() && length <= size() - at;
    }

    [[nodiscard]] bool starts_with(std::string_view magic) const {
        return std::string_view{reinterpret_cast<const char*>(data_.data()), size()}.starts_with(
            magic);
    }

    /// The fields from `at` on.
    [[nodiscard]] Fields from(std::size_t at) const {
        return Fields{data_.subspan(at < size() ? at : size())};
    }

    [[nodiscard]] int u8(std::size_t at) const { return at < size() ? data_[at] : 0; }
    [[nodiscard]] int u16(std::size_t at) const { return u8(at) + 256 * u8(at + 1); }
    [[nodiscard]] int i16(std::size_t at) const { return static_cast<std::int16_t>(u16(at)); }
    [[nodiscard]] std::size_t u32(std::size_t at) const {
        return u16(at) + std::size_t{65536} * u16(at + 2);
    }

    /// Big-endian.
    [[nodiscard]] int big_i32(std::size_t at) const {
        return static_cast<int>(__builtin_bswap32(static_cast<std::uint32_t>(u32(at))));
    }

    /// A lump or texture name: up to eight characters, converted to upper case.
    [[nodiscard]] std::string name(std::size_t at) const {
        std::string text;
        for (std::size_t i = at; i < at + 8 && u8(i) != 0; ++i) {
            text += static_cast<char>(u8(i) >= 'a' && u8(i) <= 'z' ? u8(i) - 'a' + 'A' : u8(i));
        }
        return text;
    }

private:
    std::span<const std::uint8_t> data_;
};

} // namespace doom
