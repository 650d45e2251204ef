#include "support/text/record.hpp"

#include "common/nesting.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <map>
#include <set>
#include <utility>

namespace support {
namespace {

toml::table parse_toml(const TextFile& file) {
    if (const auto nesting = common::nesting_of(file.text); nesting.depth > common::nesting_limit) {
        throw Failure{fmt::format("{}:{}: it is nested {} deep, and the limit is {}", file.name,
                                  nesting.line, nesting.depth, common::nesting_limit)};
    }
    try {
        return toml::parse(file.text);
    } catch (const toml::parse_error& error) {
        throw Failure{fmt::format("{}:{}: not valid TOML: {}", file.name, error.source().begin.line,
                                  error.description())};
    }
}

std::size_t count_entries(const toml::table& table, int depth) {
    std::size_t count = 0;
    for (const auto& [key, node] : table) {
        count += depth > 1 && node.is_table() ? count_entries(*node.as_table(), depth - 1) : 1;
    }
    return count;
}

/// Calls `visit(path, node)` for each value that is not a table.
void each_value(const toml::table& table, const std::string& prefix, const auto& visit) {
    for (const auto& [key, node] : table) {
        const std::string path = prefix + std::string{key.str()};
        if (node.is_table()) {
            each_value(*node.as_table(), path + '.', visit);
        } else {
            visit(path, node);
        }
    }
}

bool is_false(const toml::node& node) {
    return node.is_boolean() && !node.as_boolean()->get();
}

} // namespace

struct Record::Document {
    struct File {
        std::string name;
        std::size_t rank;
        std::uint32_t origin;
        std::string mod;
        toml::table root;
        bool is_whole = false; ///< a player's copy of a stock file

        [[nodiscard]] std::string place_of(const toml::node& node) const {
            return fmt::format("{}:{}", name, std::max(node.source().begin.line, 1U));
        }
    };

    std::deque<File> files; ///< the lowest first
    int entry_depth = 0;
    mutable std::optional<std::set<const toml::node*>> read = {}; ///< only with several files
};

struct Record::Table {
    /// One file's share of the table.
    struct Part {
        const toml::table* values;
        const Document::File* file;
        int generation = 0; ///< 0 for its own keys, 1 for those of the table that it is `like`, ...
    };

    struct Found {
        const toml::node* node = nullptr;
        const Part* part = nullptr;
    };

    std::shared_ptr<const Document> document;
    std::vector<Part> parts; ///< in the order in which they count
    int depth = 0;
    Source source = {}; ///< only with no parts: that of the nearest table above

    [[nodiscard]] Found find(std::string_view key) const {
        Found first;
        for (const Part& part : parts) {
            if (const toml::node* node = part.values->get(key)) {
                first = first.node == nullptr ? Found{node, &part} : first;
                if (document->read) {
                    document->read->insert(node);
                }
            }
        }
        return first;
    }

    [[nodiscard]] toml::node_view<const toml::node> operator[](std::string_view key) const {
        return toml::node_view<const toml::node>{find(key).node};
    }
};

Record::Record(const TextFile& file) : Record(nullptr, std::array{Layer{file}}, 0) {}

Record::Record(const agd_host* host, const std::string& pattern, int entry_depth)
    : Record(host, read_layers(host, pattern), entry_depth) {}

Record::Record(const agd_host* host, std::span<const Layer> layers, int entry_depth) {
    const auto document = std::make_shared<Document>();
    document->entry_depth = entry_depth;
    std::vector<Table::Part> parts;
    std::map<std::string, std::size_t> stock_entries; // by asset
    std::map<std::string, Source> set_by_mods;        // by the key's path
    for (const Layer& layer : layers) {
        Document::File& file = document->files.emplace_back(Document::File{
            layer.file.name, parts.size(), layer.origin, layer.mod, parse_toml(layer.file)});
        parts.insert(parts.begin(), {&file.root, &file});
        if (layer.origin == AGD_ASSET_STOCK) {
            stock_entries[layer.asset] = count_entries(file.root, entry_depth);
            continue;
        }
        document->read.emplace();
        if (layer.origin == AGD_ASSET_PLAYER) {
            file.is_whole = stock_entries.contains(layer.asset) &&
                            2 * count_entries(file.root, entry_depth) >= stock_entries[layer.asset];
            continue;
        }
        each_value(file.root, "", [&](const std::string& path, const toml::node& node) {
            const Source here{.place = file.place_of(node), .mod = file.mod};
            if (const Source earlier = std::exchange(set_by_mods[path], here);
                !earlier.mod.empty() && earlier.mod != here.mod) {
                report_conflict(host, path, {earlier.place, earlier.mod}, {here.place, here.mod});
            }
        });
    }
    table_ = std::make_shared<Table>(Table{document, std::move(parts)});
}

Record::Record(std::shared_ptr<const Table> table, std::string name)
    : table_(std::move(table)), name_(std::move(name)) {}

Record::Source Record::source(std::string_view key) const {
    if (table_->parts.empty()) {
        return table_->source;
    }
    const auto [node, found_in] = table_->find(key);
    const Table::Part& part = node != nullptr ? *found_in : table_->parts.front();
    return {part.file->place_of(node != nullptr ? *node : *part.values), part.file->rank,
            part.file->origin, part.file->mod};
}

bool Record::has(std::string_view key) const {
    const toml::node* node = table_->find(key).node;
    return node != nullptr && !is_false(*node);
}

std::vector<std::string> Record::keys() const {
    std::vector<std::string> result;
    for (const Table::Part& part : table_->parts) {
        for (const auto& entry : *part.values) {
            if (part.generation == 0 && has(entry.first.str())) {
                result.emplace_back(entry.first.str());
            }
        }
    }
    std::ranges::sort(result);
    result.erase(std::ranges::unique(result).begin(), result.end());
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

bool Record::is_text(std::string_view key) const {
    return (*table_)[key].is_string();
}

bool Record::flag(std::string_view key, bool fallback) const {
    if (has(key) && !(*table_)[key].is_boolean()) {
        fail(key, "must be true or false");
    }
    return (*table_)[key].value_or(fallback);
}

std::vector<std::string> Record::words(std::string_view key) const {
    std::vector<std::string> result;
    const auto add = [&](const toml::node& node) {
        if (node.is_integer()) {
            result.push_back(std::to_string(node.as_integer()->get()));
        } else if (node.is_string()) {
            for (const std::string_view word : words_of(node.as_string()->get(), " \t\n,")) {
                result.emplace_back(word);
            }
        } else {
            fail(key, "must be words in quotes, or a list of them");
        }
    };
    if (const toml::array* list = (*table_)[key].as_array()) {
        for (const toml::node& item : *list) {
            add(item);
        }
    } else if (has(key)) {
        add(*table_->find(key).node);
    }
    return result;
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
    const auto found = std::ranges::find(choices, lower_case(text(key, fallback)));
    if (found == choices.end()) {
        fail(key, fmt::format("must be one of: {}", names));
    }
    return found - choices.begin();
}

/// A table merges with those of the files below it, but not with one that it would inherit.
Record Record::child(std::string_view key) const {
    Table table{table_->document, {}, table_->depth + 1};
    if (!has(key)) {
        table.source = source(key);
        return {std::make_shared<Table>(std::move(table)), std::string{key}};
    }
    const auto [first, first_part] = table_->find(key);
    if (!first->is_table()) {
        fail(key, "must be a table");
    }
    for (const Table::Part& part : table_->parts) {
        const toml::node* node = part.values->get(key);
        if (node == nullptr) {
            continue;
        }
        if (!node->is_table() || part.generation != first_part->generation) {
            break;
        }
        table.parts.push_back({node->as_table(), part.file});
        if (part.file->is_whole && table.depth == table.document->entry_depth) {
            break;
        }
    }
    return {std::make_shared<Table>(std::move(table)), std::string{key}};
}

Record Record::inheriting_child(std::string_view key) const {
    Record next = child(key);
    Table table = *next.table_;
    for (std::set<std::string> seen{std::string{key}}; next.has("like");) {
        const std::string parent = next.text("like");
        if (!has(parent) || !seen.insert(parent).second) {
            next.fail("like", "must name another entry here, which is not in turn like this one");
        }
        next = child(parent);
        for (const Table::Part& part : next.table_->parts) {
            table.parts.push_back({part.values, part.file, static_cast<int>(seen.size()) - 1});
        }
    }
    return {std::make_shared<Table>(std::move(table)), std::string{key}};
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
    for (const Table::Part& part : table_->parts) {
        for (const auto& entry : *part.values) {
            if (part.generation == 0 &&
                std::ranges::find(allowed, entry.first.str()) == allowed.end()) {
                fail(entry.first.str(), fmt::format("is not one of the keys here: {}", names));
            }
        }
    }
}

void Record::warn_of_unread(const agd_host* host) const {
    const auto& read = table_->document->read;
    for (const Table::Part& part : table_->parts) {
        each_value(*part.values, "", [&](const std::string& path, const toml::node& node) {
            if (read && part.file->origin != AGD_ASSET_STOCK && !read->contains(&node)) {
                host->log(host, part.file->mod.empty() ? AGD_LOG_WARNING : AGD_LOG_NOTICE,
                          fmt::format("{}: {} is no key of this table, and is ignored",
                                      part.file->place_of(node), path)
                              .c_str());
            }
        });
    }
}

void Record::fail(std::string_view key, std::string_view complaint) const {
    throw Failure{fmt::format(
        "{}: {}{}{} {}", source(key).place, name_, name_.empty() ? "" : ".", key,
        table_->find(key).node != nullptr ? complaint
                                          : fmt::format("is missing; it {}", complaint))};
}

} // namespace support
