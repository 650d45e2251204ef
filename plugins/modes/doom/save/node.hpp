// A node in a save's JSON. The same calls write a value or read it back, so that each struct lists
// its fields once. Reading checks every type and range, and throws Failure with the JSON path.
//
// Reading a missing key leaves the value unchanged, so a field that an older save lacks keeps its
// default.
#pragma once

#include "map/geometry.hpp"
#include "world/ecs.hpp"

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace doom {

class Node {
public:
    enum class Way : std::uint8_t { writing, reading };

    struct Range {
        double least;
        double most;
    };

    /// Wide enough for any game, and narrow enough that sums of these cannot overflow.
    static constexpr Range any_number{-1e7, 1e7};
    static constexpr Range any_integer{-1e9, 1e9};

    Node(nlohmann::json& json, Way way, std::string path = "")
        : Node(&json, way, std::move(path)) {}

    [[nodiscard]] bool is_reading() const { return way_ == Way::reading; }

    Node operator[](std::string_view key) const;

    /// As `[]`, but fails if the key is missing. For a field with no default, such as an id.
    [[nodiscard]] Node required(std::string_view key) const;

    [[nodiscard]] Node item(std::size_t index) const;

    /// The length of a list. When writing, makes a list of `count` items and returns `count`.
    [[nodiscard]] std::size_t length(std::size_t count) const;

    void transfer(bool& value) const;
    void transfer(int& value, Range range = any_integer) const;
    void transfer(double& value, Range range = any_number) const;
    void transfer(std::uint32_t& value) const;
    void transfer(std::uint64_t& value) const;
    void transfer(std::string& value) const;
    void transfer(Entity& value) const;
    void transfer(Vec2& value) const;
    void transfer(Vec3& value) const;

    /// Stored as a string of ones and zeros. Reading never resizes `bits`, and leaves those past
    /// the end of the string unchanged.
    void transfer(std::vector<bool>& bits) const;

    /// Transfers an enum by name, so that a save does not depend on the order of its members.
    template <class Enum>
    void choice(Enum& value, std::string_view names) const {
        value = static_cast<Enum>(transfer_choice(static_cast<std::size_t>(value), names));
    }

    /// Transfers a bit set as a list of the names of its set bits. `names` starts with bit 0.
    void flags(std::uint64_t& bits, std::string_view names) const;

    /// Calls `visit(node, element)` for each element. When reading, each starts from its defaults.
    template <class List, class Visit>
    void each(List& list, Visit visit) const {
        if (is_absent()) {
            return;
        }
        if (is_reading()) {
            list.clear();
        }
        list.resize(length(list.size()));
        for (std::size_t i = 0; i < list.size(); ++i) {
            visit(item(i), list[i]);
        }
    }

    template <class Value, class Visit>
    void maybe(std::optional<Value>& value, Visit visit) const {
        if (is_absent()) {
            return;
        }
        if (is_reading() ? is_null() : !value) {
            value.reset();
        } else {
            visit(*this, value ? *value : value.emplace());
        }
    }

    [[noreturn]] void fail(std::string_view complaint) const;

private:
    Node(nlohmann::json* json, Way way, std::string path)
        : json_(json), way_(way), path_(std::move(path)) {}

    [[nodiscard]] bool is_absent() const { return json_ == nullptr; }
    [[nodiscard]] bool is_null() const;
    [[nodiscard]] std::size_t transfer_choice(std::size_t index, std::string_view names) const;

    nlohmann::json* json_; ///< null if the save lacks this node
    Way way_;
    std::string path_;
};

} // namespace doom
