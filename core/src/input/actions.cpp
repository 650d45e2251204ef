#include "input/actions.hpp"

namespace agd {

ActionSet Actions::named(std::string_view name) const {
    for (std::size_t i = 0; i < declared_.size(); ++i) {
        if (name == declared_[i].name) {
            return action_bit(i);
        }
    }
    return 0;
}

ActionSet Actions::on_key(std::string_view key) const {
    const auto found = by_key_.find(key);
    return found != by_key_.end() ? found->second : 0;
}

ActionSet Actions::with_style(std::uint32_t style) const {
    ActionSet result = 0;
    for (std::size_t i = 0; i < declared_.size(); ++i) {
        result |= declared_[i].style == style ? action_bit(i) : 0;
    }
    return result;
}

ActionSet Actions::with_flag(std::uint32_t flag) const {
    ActionSet result = 0;
    for (std::size_t i = 0; i < declared_.size(); ++i) {
        result |= (declared_[i].flags & flag) != 0 ? action_bit(i) : 0;
    }
    return result;
}

std::vector<std::string> Actions::names(ActionSet actions) const {
    std::vector<std::string> result;
    for (std::size_t i = 0; i < declared_.size(); ++i) {
        if ((actions & action_bit(i)) != 0) {
            result.emplace_back(declared_[i].name);
        }
    }
    return result;
}

std::string Actions::spell(Holds holds) const {
    std::string text;
    for (const std::string& name : names(holds.held)) {
        text.append(text.empty() ? "" : " ").append(name);
        text.append((holds.unsure & named(name)) != 0 ? "?" : "");
    }
    return text;
}

std::vector<std::string> Actions::keys_of(std::string_view name) const {
    const auto found = by_name_.find(name);
    return found != by_name_.end() ? found->second : std::vector<std::string>{};
}

void Actions::bind(std::string_view name, const std::string& key, bool is_default) {
    if (!is_default || on_key(key) == 0) {
        by_key_[key] |= named(name);
        by_name_[std::string{name}].push_back(key);
    }
    if (!is_default) {
        chosen_.insert(key);
    }
}

void Actions::unbind_all() {
    by_key_.clear();
    by_name_.clear();
    chosen_.clear();
}

} // namespace agd
