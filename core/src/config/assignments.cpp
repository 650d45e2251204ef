#include "config/assignments.hpp"

#include "base/text.hpp"
#include "common/nesting.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <optional>

namespace agd {
namespace {

// Limits on a config. Parse time is quadratic in the number of tables, and each full key holds a
// copy of its table's name.
constexpr std::size_t most_config_values = 10'000;
constexpr std::size_t longest_config_key = 200;

std::optional<Value> read_scalar(const toml::node& node) {
    if (node.is_boolean()) {
        return node.as_boolean()->get();
    }
    if (node.is_integer()) {
        return static_cast<double>(node.as_integer()->get());
    }
    if (node.is_floating_point()) {
        return node.as_floating_point()->get();
    }
    return node.is_string() ? std::optional<Value>{node.as_string()->get()} : std::nullopt;
}

std::optional<Value> read_value(const toml::node& node) {
    if (!node.is_array()) {
        return read_scalar(node);
    }
    TextList items;
    for (const toml::node& element : *node.as_array()) {
        const auto item = read_scalar(element);
        if (!item) {
            return std::nullopt;
        }
        items.push_back(element.is_string() ? std::get<std::string>(*item) : to_toml(*item));
    }
    return items;
}

void flatten(const toml::table& table, const std::string& prefix, const std::string& file_name,
             std::vector<Assignment>& out) {
    for (const auto& [name, node] : table) {
        const std::string key = prefix + lower_case(name.str());
        const std::string origin = fmt::format("{}:{}", file_name, node.source().begin.line);
        if (key.size() > longest_config_key) {
            throw Error{fmt::format("{}: a key is longer than the limit of {} bytes", origin,
                                    longest_config_key)};
        }
        if (node.is_table()) {
            flatten(*node.as_table(), key + '.', file_name, out);
            continue;
        }
        auto value = read_value(node);
        if (!value) {
            throw Error{fmt::format("{}: {} must be text, a number, true, false or a plain list",
                                    origin, key)};
        }
        out.push_back({key, std::move(*value), origin, Fault::environment});
    }
}

/// `Gamma` and `gamma` are two keys to TOML and one to us, so setting both is ambiguous.
void refuse_duplicates(std::vector<Assignment>& assignments) {
    std::ranges::stable_sort(assignments, {}, &Assignment::key);
    const auto first = std::ranges::adjacent_find(assignments, {}, &Assignment::key);
    if (first != assignments.end()) {
        throw Error{fmt::format("{}: {} is also set at {}", first->origin, first->key,
                                std::next(first)->origin)};
    }
}

Value read_typed_value(const std::string& text) {
    const std::string line = "value = " + text;
    if (common::nesting_of(line).depth > common::nesting_limit) {
        return text;
    }
    try {
        Value value = read_value(toml::parse(line).at("value")).value_or(text);
        // "1.10" may be meant as text. A setting that wants a number converts it later.
        return std::holds_alternative<double>(value) && to_toml(value) != text ? text : value;
    } catch (const toml::parse_error&) {
        return text;
    }
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

void require_within_limits(std::string_view toml, const std::string& file_name) {
    const common::Nesting nesting = common::nesting_of(toml);
    if (nesting.depth > common::nesting_limit) {
        throw Error{fmt::format("{}:{}: it is nested {} deep, and the limit is {}", file_name,
                                nesting.line, nesting.depth, common::nesting_limit)};
    }
    if (nesting.values > most_config_values) {
        throw Error{fmt::format("{}: it has {} values, and the limit is {}", file_name,
                                nesting.values, most_config_values)};
    }
}

/// A hint for the commonest syntax mistakes, where the parser's own message does not help.
std::string syntax_hint(std::string_view toml, std::size_t line_number) {
    for (; line_number > 1; --line_number) {
        toml.remove_prefix(toml.find('\n') + 1);
    }
    const std::string_view line = toml.substr(0, toml.find_first_of("#\r\n"));
    const std::size_t equals = line.find('=');
    const std::string value{equals < line.size() ? trimmed(line.substr(equals + 1)) : ""};
    if (value.starts_with('"') && value.find('\\') != std::string::npos) {
        return "; text with a backslash goes in 'single quotes'";
    }
    if (value.empty() || value.size() > longest_config_key ||
        value.find_first_of("\"'{") != std::string::npos ||
        read_typed_value(value) != Value{value}) {
        return "";
    }
    if (value.starts_with('[')) {
        return R"(; a list is written like ["w", "up"])";
    }
    if (value.find_first_not_of("0123456789+-.,%") == std::string::npos) {
        return "; a number is written like 0.5";
    }
    return fmt::format("; text needs quotes: {} = {}", trimmed(line.substr(0, equals)),
                       to_toml(value));
}

} // namespace

std::vector<Assignment> parse_config(std::string_view toml, const std::string& file_name) {
    require_within_limits(toml, file_name);
    std::vector<Assignment> assignments;
    try {
        flatten(toml::parse(toml), "", file_name, assignments);
    } catch (const toml::parse_error& error) {
        throw Error{fmt::format("{}:{}: not valid TOML: {}{}", file_name, error.source().begin.line,
                                error.description(), syntax_hint(toml, error.source().begin.line))};
    }
    refuse_duplicates(assignments);
    return assignments;
}

Assignment parse_override(std::string_view argument) {
    const std::size_t equals = argument.find('=');
    if (equals == std::string_view::npos) {
        throw Error{fmt::format("--set {}: write KEY=VALUE, as in video.renderer=block", argument),
                    Fault::usage};
    }
    const std::string bare{trimmed(argument.substr(equals + 1))};
    return {lower_case(trimmed(argument.substr(0, equals))), read_typed_value(bare), "--set",
            Fault::usage};
}

} // namespace agd
