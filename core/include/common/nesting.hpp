// Measures the nesting depth of TOML text in one pass, so that it can be refused before it
// overflows the parser's stack. toml++ limits the nesting of brackets, but not that of dotted keys.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace common {

/// Far more than any real file needs, and far too little to overflow a stack.
inline constexpr std::size_t nesting_limit = 32;

struct Nesting {
    std::size_t depth = 0;  ///< the most arrays and tables around a value, excluding the root
    std::size_t line = 1;   ///< where that depth is first reached
    std::size_t values = 0; ///< arrays and tables included
};

/// Stops once more than nesting_limit brackets are open. For invalid text, the figures cover the
/// part that a parser would accept.
class NestingScan {
public:
    explicit NestingScan(std::string_view text) : text_(text) {
        while (at_ < text_.size() && open_.size() <= nesting_limit) {
            take(text_[at_++]);
        }
    }

    [[nodiscard]] const Nesting& result() const { return result_; }

private:
    struct Bracket {
        std::uint32_t depth; ///< of the values inside the bracket
        bool is_table;
    };

    void take(char next) {
        if (next == '\n') {
            end_line();
        } else if (next == '#') {
            at_ = std::min(text_.find('\n', at_), text_.size());
        } else if (next == '[' && in_key_ && open_.empty()) {
            depth_ = in_header_ ? depth_ : 0;
            in_header_ = true;
            deepen();
        } else if (next == '[' || next == '{') {
            open(next == '{');
        } else if (next == ']' || next == '}') {
            close();
        } else if (next == ',' && !open_.empty()) {
            start_element();
        } else if (next == '=') {
            in_key_ = false;
            value_is_due_ = true;
        } else if (next == '.' && in_key_) {
            deepen();
        } else if (next != ' ' && next != '\t' && next != '\r') {
            result_.values += value_is_due_ ? 1 : 0;
            value_is_due_ = false;
            if (next == '"' || next == '\'') {
                skip_string(next);
            }
        }
    }

    void end_line() {
        ++line_;
        if (open_.empty()) {
            header_depth_ = in_header_ ? depth_ : header_depth_;
            depth_ = header_depth_;
            in_header_ = value_is_due_ = false;
            in_key_ = true;
        }
    }

    void deepen() {
        ++result_.values;
        if (++depth_ > result_.depth) {
            result_.depth = depth_;
            result_.line = line_;
        }
    }

    void open(bool is_table) {
        deepen();
        open_.push_back({depth_, is_table});
        start_element();
    }

    void close() {
        if (!open_.empty()) {
            depth_ = open_.back().depth - 1;
            open_.pop_back();
        }
        in_key_ = value_is_due_ = false;
    }

    void start_element() {
        depth_ = open_.back().depth;
        in_key_ = open_.back().is_table;
        value_is_due_ = !in_key_;
    }

    [[nodiscard]] std::size_t run_of(char quote, std::size_t most) const {
        const std::string_view ahead = text_.substr(at_, most);
        return std::min(ahead.find_first_not_of(quote), ahead.size());
    }

    void skip_string(char quote) {
        const bool is_long = run_of(quote, 2) == 2;
        at_ += is_long ? 2 : 0;
        for (bool escaped = false; at_ < text_.size() && (is_long || text_[at_] != '\n');) {
            const char next = text_[at_++];
            line_ += next == '\n' ? 1 : 0;
            if (next == quote && !escaped && (!is_long || run_of(quote, 2) == 2)) {
                at_ += is_long ? run_of(quote, 4) : 0; // Up to 5 quotes can end a long string.
                return;
            }
            escaped = next == '\\' && quote == '"' && !escaped;
        }
    }

    std::string_view text_;
    bool in_key_ = true;
    bool value_is_due_ = false;
    bool in_header_ = false;
    std::size_t at_ = 0;
    std::size_t line_ = 1;
    std::uint32_t depth_ = 0;
    std::uint32_t header_depth_ = 0;
    std::vector<Bracket> open_;
    Nesting result_;
};

inline Nesting nesting_of(std::string_view text) {
    return NestingScan{text}.result();
}

} // namespace common
