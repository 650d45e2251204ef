#include "wad/info_syntax.hpp"

#include "support/text/files.hpp"
#include "support/text/text.hpp"

#include <algorithm>

namespace doom {
namespace {

struct InfoToken {
    std::string text;
    int line = 0;
    char mark = 0; ///< one of {}=, or a quotation mark for a string; 0 for a word

    [[nodiscard]] bool is_value() const { return mark == 0 || mark == '"'; }
};

class InfoLexer {
public:
    explicit InfoLexer(std::string_view text) : text_(text) {}

    std::vector<InfoToken> tokens() {
        std::vector<InfoToken> all;
        while (!text_.empty()) {
            const char first = text_.front();
            if (text_.starts_with("/*")) {
                take(std::min(text_.find("*/", 2), text_.size()) + 2);
            } else if (text_.starts_with("//") || first == ';' || first == '#') {
                take(text_.find('\n'));
            } else if (static_cast<unsigned char>(first) <= ' ') {
                take(1);
            } else if (first == '"') {
                const int line = line_;
                all.push_back({quoted(), line, first});
            } else if (std::string_view{"{}=,"}.find(first) != std::string_view::npos) {
                all.push_back({std::string{take(1)}, line_, first});
            } else {
                all.push_back({std::string{take(word_length())}, line_});
            }
        }
        return all;
    }

private:
    std::string_view take(std::size_t count) {
        const std::string_view taken = text_.substr(0, count);
        text_.remove_prefix(taken.size());
        line_ += static_cast<int>(std::ranges::count(taken, '\n'));
        return taken;
    }

    [[nodiscard]] std::size_t word_length() const {
        constexpr std::string_view delimiters = " \t\r\n{}=,\";";
        std::size_t length = 1;
        for (; length < text_.size(); ++length) {
            if (const std::string_view rest = text_.substr(length);
                delimiters.find(rest.front()) != std::string_view::npos || rest.starts_with("//") ||
                rest.starts_with("/*")) {
                break;
            }
        }
        return length;
    }

    std::string quoted() {
        std::string result;
        for (take(1); !text_.empty() && text_.front() != '"';) {
            const bool escapes = text_.front() == '\\' && text_.size() > 1;
            const char letter = take(escapes ? 2 : 1).back();
            if (letter != '\r') {
                result += escapes && letter == 'n' ? '\n' : letter;
            }
        }
        take(1);
        return result;
    }

    std::string_view text_;
    int line_ = 1;
};

/// Whether the token at `at` is one more value of the statement, rather than the next key.
bool continues(const InfoStatement& statement, const std::vector<InfoToken>& tokens,
               std::size_t at) {
    const InfoToken& before = tokens[at - 1];
    if (tokens[at].mark == '"') {
        return true;
    }
    if (at + 1 < tokens.size() && tokens[at + 1].mark == '=') {
        return false;
    }
    const bool has_separators = statement.assigns || statement.depth > 0;
    return before.mark == ',' || before.mark == '=' ||
           (before.line == tokens[at].line && (!has_separators || statement.key == "map"));
}

} // namespace

std::string InfoStatement::name(std::size_t index) const {
    constexpr std::size_t longest = 32;
    const std::string whole = text(index);
    const auto words = support::words_of(whole);
    return words.empty() ? "" : support::upper_case(words.front().substr(0, longest));
}

bool InfoStatement::says(std::string_view word) const {
    return !values.empty() && !values.front().is_quoted && support::lower_case(text()) == word;
}

std::string InfoStatement::lines(std::size_t first) const {
    std::string result;
    for (std::size_t i = first; i < values.size(); ++i) {
        result += (i > first ? "\n" : "") + values[i].text;
    }
    return result;
}

std::vector<InfoStatement> read_info_statements(std::string bytes) {
    const std::string text = support::as_utf8(support::with_line_feeds(std::move(bytes)));
    const std::vector<InfoToken> tokens = InfoLexer{text}.tokens();
    std::vector<InfoStatement> statements;
    int depth = 0;
    bool is_open = false;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const InfoToken& token = tokens[at];
        if (token.mark == '{' || token.mark == '}') {
            depth = std::max(depth + (token.mark == '{' ? 1 : -1), 0);
            is_open = false;
        } else if (token.mark == '=' && is_open) {
            statements.back().assigns = true;
        } else if (token.is_value() && is_open && continues(statements.back(), tokens, at)) {
            statements.back().values.push_back({token.text, token.mark == '"'});
        } else if (token.is_value()) {
            statements.push_back({support::lower_case(token.text), {}, token.line, depth});
            is_open = true;
            // A map's block never nests, so here a closing brace has been forgotten.
            depth = statements.back().key == "map" ? 0 : depth;
        }
    }
    return statements;
}

} // namespace doom
