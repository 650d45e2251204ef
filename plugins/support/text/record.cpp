#include "support/text/record.hpp"

#include "common/nesting.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>

namespace support {

struct Record::Document {
    std::string file;
    toml::table root;
    toml::table empty;
};

struct Record::Table {
    std::shared_ptr<const Document> document;
    std::vector<const toml::table*> layers; ///< this table, then those it inherits from by `like`

    [[nodiscard]] toml::node_view<const toml::node> operator[](std::string_view key) const {
        const auto layer = std::ranges::find_if(
            layers, [&](const toml::table* values) { return values->contains(key); });
        return (*(layer != layers.end() ? *layer : layers.front()))[key];
    }
};

Record::Record(const TextFile& file) {
    if (const auto nesting = common::nesting_of(file.text); nesting.depth > common::nesting_limit) {
        throw Failure{fmt::format("{}:{}: it is nested {} deep, and the limit is {}", file.name,
                                  nesting.line, nesting.depth, common::nesting_limit)};
    }
    try {
        const auto document = std::make_shared<Document>(file.name, toml::parse(file.text));
        table_ =
            std::make_shared<Table>(document, std::vector<const toml::table*>{&document->root});
    } catch (const toml::parse_error& error) {
        throw Failure{fmt::format("{}:{}: not valid TOML: {}", file.name, error.source().begin.line,
                                  error.description())};
    }
}

Record::Record(std::shared_ptr<const Table> table, std::string name)
    : table_(std::move(table)), name_(std::move(name)) {}

bool Record::has(std::string_view key) const {
    return static_cast<bool>((*table_)[key]);
}

std::vector<std::string> Record::keys() const {
    std::vector<std::string> result;
    for (const auto& entry : *table_->layers.front()) {
        result.emplace_back(entry.first.str());
    }
    return result;
}

double Record::number(std::string_view key, Range range, std::optional<double> fallback) const {
    if (!has(key) && fallback) {
        return *fallback;
    }
    const auto value = (*table_)[key].value<double>();
    if (!value || std::isnan(*value) || *value < range.least || *value > range.most) {
        fail(key, fmt::format("must be a number from {} to {}", range.least, range.most));
    }
    return *value;
}

int Record::integer(std::string_view key, Range range, std::optional<int> fallback) const {
    const double value = number(key, range, fallback);
    if (value != std::floor(value)) {
        fail(key, "must be a whole number");
    }
    return static_cast<int>(value);
}

std::string Record::text(std::string_view key, std::optional<std::string_view> fallback) const {
    const auto value = has(key) ? (*table_)[key].value<std::string_view>() : fallback;
    if (!value) {
        fail(key, "must be text in quotes");
    }
    return std::string{*value};
}

bool Record::flag(std::string_view key) const {
    if (has(key) && !(*table_)[key].is_boolean()) {
        fail(key, "must be true or false");
    }
    return (*table_)[key].value_or(false);
}

agd_color Record::color(std::string_view key) const {
    const auto value = to_color(text(key));
    if (!value) {
        fail(key, "must be a colour of six hex digits");
    }
    return *value;
}

std::size_t Record::choice_index(std::string_view key, std::string_view names,
                                 std::optional<std::string_view> fallback) const {
    const auto choices = words_of(names);
    const auto found = std::ranges::find(choices, text(key, fallback));
    if (found == choices.end()) {
        fail(key, fmt::format("must be one of: {}", names));
    }
    return found - choices.begin();
}

Record Record::child(std::string_view key) const {
    const toml::table* values = has(key) ? (*table_)[key].as_table() : &table_->document->empty;
    if (values == nullptr) {
        fail(key, "must be a table");
    }
    return {std::make_shared<Table>(table_->document, std::vector{values}), std::string{key}};
}

Record Record::inheriting_child(std::string_view key) const {
    std::vector<const toml::table*> layers;
    for (Record next = child(key);; next = child(next.text("like"))) {
        layers.push_back(next.table_->layers.front());
        if (!next.has("like")) {
            return {std::make_shared<Table>(table_->document, layers), std::string{key}};
        }
        if (!has(next.text("like")) || layers.size() > table_->layers.front()->size()) {
            next.fail("like", "must name another entry here, which is not in turn like this one");
        }
    }
}

std::vector<Record> Record::children() const {
    std::vector<Record> result;
    for (const std::string& key : keys()) {
        result.push_back(child(key));
    }
    return result;
}

void Record::allow_only(std::string_view names) const {
    const auto allowed = words_of(names);
    for (const auto& entry : *table_->layers.front()) {
        if (std::ranges::find(allowed, entry.first.str()) == allowed.end()) {
            fail(entry.first.str(), fmt::format("is not one of the keys here: {}", names));
        }
    }
}

void Record::fail(std::string_view key, std::string_view complaint) const {
    const toml::node* place = has(key) ? (*table_)[key].node() : table_->layers.front();
    throw Failure{fmt::format("{}:{}: {}{}{} {}", table_->document->file,
                              std::max(place->source().begin.line, 1U), name_,
                              name_.empty() ? "" : ".", key,
                              has(key) ? complaint : fmt::format("is missing; it {}", complaint))};
}

} // namespace support
