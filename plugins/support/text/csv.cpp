#include "support/text/csv.hpp"

#include <algorithm>
#include <optional>

namespace support {
namespace {

/// Each method consumes what it parses from the front of the text.
class Reader {
public:
    Reader(std::string_view text, char separator)
        : text_(text), ends_{separator, '\n'}, blanks_(separator == '\t' ? " " : " \t") {}

    [[nodiscard]] std::string_view rest() const { return text_; }

    std::vector<std::string> row() {
        std::vector<std::string> fields;
        for (bool more = true; more;) {
            text_ = after_blanks(text_);
            std::optional<std::string> field = quoted();
            fields.push_back(field ? std::move(*field) : bare());
            more = text_.starts_with(ends_[0]);
            text_.remove_prefix(text_.empty() ? 0 : 1);
        }
        return fields;
    }

private:
    [[nodiscard]] std::string_view after_blanks(std::string_view text) const {
        return text.substr(std::min(text.find_first_not_of(blanks_), text.size()));
    }

    std::string bare() {
        const std::string_view field = text_.substr(0, text_.find_first_of(ends_));
        text_.remove_prefix(field.size());
        return std::string{field.substr(0, field.find_last_not_of(blanks_) + 1)};
    }

    std::optional<std::string> quoted() {
        std::string field;
        for (std::string_view rest = text_; rest.starts_with('"'); field += '"') {
            const std::size_t close = rest.find('"', 1);
            if (close == std::string_view::npos) {
                break;
            }
            field += rest.substr(1, close - 1);
            rest.remove_prefix(close + 1);
            if (const auto next = after_blanks(rest); next.empty() || ends_.find(next[0]) < 2) {
                text_ = next;
                return field;
            }
        }
        return std::nullopt;
    }

    std::string_view text_;
    std::string ends_; ///< the characters that end a field: the separator and the newline
    std::string_view blanks_;
};

std::vector<CsvRow> rows_of(std::string_view text, char separator) {
    std::vector<CsvRow> rows;
    Reader reader{text, separator};
    for (int line = 1; !text.empty(); text = reader.rest()) {
        CsvRow row{line, reader.row(), separator};
        line += static_cast<int>(std::count(text.begin(), text.end() - reader.rest().size(), '\n'));
        if (!std::ranges::all_of(row.fields, &std::string::empty)) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

} // namespace

std::vector<CsvRow> parse_csv(std::string_view text, bool (*makes_sense)(const CsvRow& row)) {
    return std::ranges::max(
        {rows_of(text, ','), rows_of(text, ';'), rows_of(text, '\t')}, {},
        [&](const auto& rows) { return std::ranges::count_if(rows, makes_sense); });
}

} // namespace support
