// A place in a save's JSON. The same calls write a value there or read it back, so that each struct
// lists its fields once. Reading checks every type and range, and throws Failure with the path.
#pragma once

#include "ecs/registry.hpp"
#include "map/geometry.hpp"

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
        : json_(&json), way_(way), path_(std::move(path)) {}

    [[nodiscard]] bool is_reading() const { return way_ == Way::reading; }

    Node operator[](const char* key) const;
    [[nodiscard]] Node item(std::size_t index) const;

    // Each of these writes its argument and returns it, or returns what it reads.
    [[nodiscard]] std::size_t length(std::size_t count) const;
    [[nodiscard]] bool is_present(bool present) const;

    void transfer(bool& value) const;
    void transfer(int& value, Range range = any_integer) const;
    void transfer(double& value, Range range = any_number) const;
    void transfer(std::uint32_t& value) const;
    void transfer(std::uint64_t& value) const;
    void transfer(std::string& value) const;
    void transfer(Entity& value) const;
    void transfer(Vec2& value) const;
    void transfer(Vec3& value) const;

    /// As a string of ones and zeros, whose length may not change.
    void transfer(std::vector<bool>& bits) const;

    /// By name, so that a save does not depend on the order of an enum.
    template <class Enum>
    void choice(Enum& value, std::string_view names) const {
        value = static_cast<Enum>(transfer_choice(static_cast<std::size_t>(value), names));
    }

    /// Calls `visit(node, element)` for each element.
    template <class Element, class Visit>
    void each(std::vector<Element>& list, Visit visit) const {
        list.resize(length(list.size()));
        for (std::size_t i = 0; i < list.size(); ++i) {
            visit(item(i), list[i]);
        }
    }

    template <class Value, class Visit>
    void maybe(std::optional<Value>& value, Visit visit) const {
        if (!is_present(value.has_value())) {
            value.reset();
        } else {
            visit(*this, value ? *value : value.emplace());
        }
    }

    [[noreturn]] void fail(std::string_view complaint) const;

private:
    [[nodiscard]] std::size_t transfer_choice(std::size_t index, std::string_view names) const;

    nlohmann::json* json_;
    Way way_;
    std::string path_;
};

} // namespace doom
