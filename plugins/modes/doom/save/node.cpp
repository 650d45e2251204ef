#include "save/node.hpp"

#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace doom {

void Node::fail(std::string_view complaint) const {
    throw support::Failure{
        fmt::format("the save is damaged: {} {}", path_.empty() ? "it" : path_, complaint)};
}

Node Node::operator[](std::string_view key) const {
    if (!is_reading()) {
        return {(*json_)[std::string{key}], way_};
    }
    if (is_absent()) {
        return *this;
    }
    if (!json_->is_object()) {
        fail("is not an object");
    }
    const auto found = json_->find(key);
    return {found != json_->end() ? &*found : nullptr, way_,
            fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key)};
}

Node Node::required(std::string_view key) const {
    Node child = (*this)[key];
    if (child.is_absent()) {
        fail(fmt::format("has no '{}'", key));
    }
    return child;
}

Node Node::item(std::size_t index) const {
    if (is_absent()) {
        return *this;
    }
    if (is_reading() && index >= length(0)) {
        fail("is too short");
    }
    return {(*json_)[index], way_, is_reading() ? fmt::format("{}[{}]", path_, index) : ""};
}

std::size_t Node::length(std::size_t count) const {
    if (is_absent()) {
        return count;
    }
    if (!is_reading()) {
        *json_ = nlohmann::json::array_t(count);
    } else if (!json_->is_array()) {
        fail("is not a list");
    }
    return json_->size();
}

bool Node::is_null() const {
    return json_->is_null();
}

void Node::transfer(bool& value) const {
    if (is_absent()) {
        return;
    }
    if (!is_reading()) {
        *json_ = value;
    } else if (!json_->is_boolean()) {
        fail("is not true or false");
    }
    value = json_->get<bool>();
}

void Node::transfer(double& value, Range range) const {
    if (is_absent()) {
        return;
    }
    if (!is_reading()) {
        *json_ = value;
        return;
    }
    if (!json_->is_number() || json_->get<double>() < range.least ||
        json_->get<double>() > range.most) {
        fail(fmt::format("is not a number from {} to {}", range.least, range.most));
    }
    value = json_->get<double>();
}

void Node::transfer(int& value, Range range) const {
    if (!is_reading()) {
        *json_ = value;
        return;
    }
    double number = value;
    transfer(number, range);
    value = static_cast<int>(number);
}

void Node::transfer(std::uint64_t& value) const {
    if (is_absent()) {
        return;
    }
    if (!is_reading()) {
        *json_ = value;
    } else if (!json_->is_number_unsigned()) {
        fail("is not a whole number, 0 or more");
    }
    value = json_->get<std::uint64_t>();
}

void Node::transfer(std::uint32_t& value) const {
    std::uint64_t wide = value;
    transfer(wide);
    if (wide >= UINT32_MAX) {
        fail("is too large");
    }
    value = static_cast<std::uint32_t>(wide);
}

/// JSON must be UTF-8, which the name of a file or a texture need not be. Such a string is written
/// as a list of its bytes.
void Node::transfer(std::string& value) const {
    if (is_absent()) {
        return;
    }
    if (is_reading() ? json_->is_array() : !support::is_utf8(value)) {
        value.resize(length(value.size()));
        for (std::size_t i = 0; i < value.size(); ++i) {
            int byte = static_cast<unsigned char>(value[i]);
            item(i).transfer(byte, {0, 255});
            value[i] = static_cast<char>(byte);
        }
    } else if (!is_reading()) {
        *json_ = value;
    } else if (json_->is_string()) {
        value = json_->get<std::string>();
    } else {
        fail("is not text");
    }
}

void Node::transfer(Entity& value) const {
    std::uint64_t handle = value.handle();
    transfer(handle);
    value = Entity::from_handle(handle);
}

void Node::transfer(Vec2& value) const {
    item(0).transfer(value.x);
    item(1).transfer(value.y);
}

void Node::transfer(Vec3& value) const {
    item(0).transfer(value.x);
    item(1).transfer(value.y);
    item(2).transfer(value.z);
}

void Node::transfer(std::vector<bool>& bits) const {
    std::string digits;
    for (const bool bit : bits) {
        digits += bit ? '1' : '0';
    }
    transfer(digits);
    for (std::size_t i = 0; i < std::min(bits.size(), digits.size()); ++i) {
        bits[i] = digits[i] == '1';
    }
}

void Node::flags(std::uint64_t& bits, std::string_view names) const {
    std::vector<std::size_t> places;
    for (std::size_t place = 0, count = support::words_of(names).size(); place < count; ++place) {
        if ((bits >> place) % 2 == 1) {
            places.push_back(place);
        }
    }
    each(places, [&](const Node& name, std::size_t& place) { name.choice(place, names); });
    if (is_reading()) {
        bits = 0;
        for (const std::size_t place : places) {
            bits |= std::uint64_t{1} << place;
        }
    }
}

std::size_t Node::transfer_choice(std::size_t index, std::string_view names) const {
    const auto choices = support::words_of(names);
    std::string name{choices.at(index)};
    transfer(name);
    const auto found = std::ranges::find(choices, name);
    if (found == choices.end()) {
        fail(fmt::format("is not one of: {}", names));
    }
    return found - choices.begin();
}

} // namespace doom
