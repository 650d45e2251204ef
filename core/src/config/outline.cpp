#include "config/outline.hpp"

#include "base/text.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <map>

namespace agd {
namespace {

/// toml++ gives a tree of values with their lines and columns. This sorts them back into the tables
/// as they are written.
class OutlineBuilder {
public:
    /// Line 1 starts after any byte-order mark, which the parser skips. Decoding has removed one,
    /// but a file may have two.
    explicit OutlineBuilder(std::string_view text)
        : text_(text), line_starts_{text.size() - common::without_byte_order_mark(text).size()} {
        for (std::size_t at = 0; (at = text.find('\n', at) + 1) != 0;) {
            line_starts_.push_back(at);
        }
    }

    std::vector<OutlineTable> build() {
        std::vector<OutlineEntry> loose;
        visit(toml::parse(text_), "", loose);
        OutlineTable top;
        for (OutlineEntry& entry : in_order(std::move(loose))) {
            const auto next_header = headed_.upper_bound(entry.value.begin);
            OutlineTable& home =
                next_header == headed_.begin() ? top : std::prev(next_header)->second;
            home.entries.push_back(std::move(entry));
        }
        tables_.push_back(std::move(top));
        for (auto& [place, table] : headed_) {
            tables_.push_back(std::move(table));
        }
        return std::move(tables_);
    }

private:
    static std::vector<OutlineEntry> in_order(std::vector<OutlineEntry> entries) {
        std::ranges::sort(entries, {}, [](const OutlineEntry& entry) { return entry.value.begin; });
        return entries;
    }

    /// Columns count characters, and not bytes.
    [[nodiscard]] std::size_t offset_of(toml::source_position position) const {
        std::size_t at = line_starts_.at(position.line - 1);
        for (std::uint32_t column = 1; column < position.column && at < text_.size(); ++column) {
            agd_next_glyph(text_.data(), text_.size(), &at);
        }
        return at;
    }

    [[nodiscard]] Extent extent_of(const toml::node& node) const {
        return {offset_of(node.source().begin), offset_of(node.source().end)};
    }

    [[nodiscard]] std::vector<Extent> items_of(const toml::array& list) const {
        std::vector<Extent> items;
        for (const toml::node& element : list) {
            items.push_back(extent_of(element));
            std::size_t next = text_.find_first_of(",#]", items.back().end);
            while (text_[next] == '#') {
                next = text_.find_first_of(",#]", text_.find('\n', next));
            }
            if (text_[next] == ',') {
                items.push_back({next, next + 1});
            }
        }
        return items;
    }

    void visit(const toml::table& table, const std::string& prefix,
               std::vector<OutlineEntry>& entries) {
        for (const auto& [name, node] : table) {
            const std::string key = prefix + lower_case(name.str());
            const Extent extent = extent_of(node);
            const char first = text_[extent.begin];
            if (const toml::array* list = node.as_array()) {
                entries.push_back({key, extent, items_of(*list)});
            } else if (!node.is_table()) {
                entries.push_back({key, extent});
            } else if (first == '{') {
                std::vector<OutlineEntry> inside;
                visit(*node.as_table(), key + '.', inside);
                tables_.push_back({key + '.', true, extent.begin + 1, in_order(std::move(inside))});
                entries.push_back({key, extent});
            } else {
                // [a.b] makes two tables that begin at one header. The inner one is visited last.
                if (first == '[') {
                    headed_[extent.begin] = {key + '.', false, extent.begin};
                }
                visit(*node.as_table(), key + '.', entries);
            }
        }
    }

    std::string_view text_;
    std::vector<std::size_t> line_starts_;
    std::map<std::size_t, OutlineTable> headed_; ///< by the offset of the header
    std::vector<OutlineTable> tables_;
};

} // namespace

std::vector<OutlineTable> outline(std::string_view toml) {
    return OutlineBuilder{toml}.build();
}

} // namespace agd
