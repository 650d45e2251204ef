#include "config/outline.hpp"

#include "common/encodings.hpp"
#include "config/assignments.hpp"

#include <algorithm>

namespace agd {
namespace {

class Scanner {
public:
    /// The parser skips a byte-order mark, of which a file may have a second.
    explicit Scanner(std::string_view text)
        : text_(text), at_(text.size() - common::without_byte_order_mark(text).size()) {}

    std::vector<OutlineTable> scan() {
        OutlineTable table;
        for (skip_blanks(); at_ < text_.size(); skip_blanks()) {
            if (next() != '[') {
                table.entries.push_back(read_entry(table.prefix));
                continue;
            }
            ++at_;
            tables_.push_back(table);
            const std::string name = read_key(']');
            table = {name + '.', false, at_};
        }
        tables_.push_back(std::move(table));
        return std::move(tables_);
    }

private:
    [[nodiscard]] char next() const { return at_ < text_.size() ? text_[at_] : '\0'; }
    [[nodiscard]] bool is_before(char closer) const { return next() != closer && next() != '\0'; }
    [[nodiscard]] bool is_at_quote() const { return next() == '"' || next() == '\''; }

    void skip_to(std::string_view stops) {
        at_ = std::min(text_.find_first_of(stops, at_), text_.size());
    }

    /// Spaces, line ends and comments.
    void skip_blanks() {
        while (true) {
            at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
            if (next() != '#') {
                return;
            }
            skip_to("\n");
        }
    }

    void skip_string() {
        const char quote = next();
        const bool is_long = text_.substr(at_).starts_with(std::string(3, quote));
        const std::string fence(is_long ? 3 : 1, quote);
        at_ += fence.size();
        while (at_ < text_.size() && !text_.substr(at_).starts_with(fence)) {
            at_ += quote == '"' && next() == '\\' ? 2 : 1;
        }
        at_ += fence.size();
        while (is_long && next() == quote) { // Its text may end with quotes of its own.
            ++at_;
        }
    }

    void skip_scalar() {
        if (is_at_quote()) {
            skip_string();
        } else {
            ++at_;
            skip_to(" \t\r\n#,]}");
        }
    }

    /// Stops after the closer. The real parser undoes the quotes and the escapes.
    std::string read_key(char closer) {
        const std::size_t begin = at_;
        while (is_before(closer)) {
            if (is_at_quote()) {
                skip_string();
            } else {
                ++at_;
            }
        }
        const std::string spelling{text_.substr(begin, at_ - begin)};
        ++at_;
        return parse_config(spelling + "=0", "a key").at(0).key;
    }

    OutlineEntry read_entry(const std::string& prefix) {
        const std::size_t begin = at_;
        OutlineEntry entry{prefix + read_key('='), begin};
        skip_blanks();
        entry.value.begin = at_;
        if (next() == '[') {
            entry.items = read_list();
        } else if (next() == '{') {
            read_inline_table(entry.key + '.');
        } else {
            skip_scalar();
        }
        entry.value.end = at_;
        return entry;
    }

    std::vector<Extent> read_list() {
        std::vector<Extent> items;
        ++at_;
        for (skip_blanks(); is_before(']'); skip_blanks()) {
            const std::size_t begin = at_;
            if (next() == ',') {
                ++at_;
            } else {
                skip_scalar();
            }
            items.push_back({begin, at_});
        }
        ++at_;
        return items;
    }

    void read_inline_table(const std::string& prefix) {
        OutlineTable table{prefix, true, ++at_};
        for (skip_blanks(); is_before('}'); skip_blanks()) {
            if (next() == ',') {
                ++at_;
            } else {
                table.entries.push_back(read_entry(prefix));
            }
        }
        ++at_;
        tables_.push_back(std::move(table));
    }

    std::string_view text_;
    std::size_t at_;
    std::vector<OutlineTable> tables_;
};

} // namespace

std::vector<OutlineTable> outline(std::string_view toml) {
    return Scanner{toml}.scan();
}

} // namespace agd
