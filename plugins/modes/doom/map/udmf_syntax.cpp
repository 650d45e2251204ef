#include "map/udmf_syntax.hpp"

#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace doom {
namespace {

constexpr std::size_t most_fields = 1000; // in a block

/// Compares without regard to case. `lower` must be in lower case.
bool is_spelled(std::string_view word, std::string_view lower) {
    return std::ranges::equal(word, lower, [](char given, char wanted) {
        return (given >= 'A' && given <= 'Z' ? given - 'A' + 'a' : given) == wanted;
    });
}

class Scanner {
public:
    explicit Scanner(std::string_view text) : text_(support::without_byte_order_mark(text)) {}

    bool at_end() {
        skip_blanks();
        return at_ >= text_.size();
    }

    /// Consumes the character if it comes next.
    bool accept(char mark) {
        const bool found = !at_end() && text_[at_] == mark;
        at_ += found ? 1 : 0;
        return found;
    }

    std::string_view name() { return word("a name"); }

    /// The rest of an assignment, after its name.
    std::string_view value() {
        if (!accept('=')) {
            fail(accept('{') ? "a block in a block, and the limit is one deep"
                             : "no = after a name");
        }
        const std::string_view found = accept('"') ? quoted() : word("a value");
        if (!accept(';')) {
            fail("no ; after a value");
        }
        return found;
    }

    [[noreturn]] void fail(std::string_view complaint) const {
        const auto line = 1 + std::ranges::count(text_.substr(0, at_), '\n');
        throw support::Failure{fmt::format("has {}, in line {} of its TEXTMAP", complaint, line)};
    }

private:
    static bool is_blank(char letter) { return static_cast<unsigned char>(letter) <= ' '; }

    void skip_blanks() {
        while (at_ < text_.size()) {
            if (is_blank(text_[at_])) {
                ++at_;
            } else if (text_[at_] == '/' && text_.substr(at_, 2) == "//") {
                at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
            } else if (text_[at_] == '/' && text_.substr(at_, 2) == "/*") {
                at_ = std::min(text_.find("*/", at_ + 2), text_.size() - 2) + 2;
            } else {
                return;
            }
        }
    }

    std::string_view word(std::string_view what) {
        const auto ends_it = [](char letter) {
            return is_blank(letter) || letter == ';' || letter == '=' || letter == '{' ||
                   letter == '}' || letter == '"' || letter == '/';
        };
        skip_blanks();
        const std::size_t start = at_;
        while (at_ < text_.size() && !ends_it(text_[at_])) {
            ++at_;
        }
        if (at_ == start) {
            fail(fmt::format("{} where {} belongs",
                             at_end() ? "its end" : "an unexpected character", what));
        }
        return text_.substr(start, at_ - start);
    }

    std::string_view quoted() {
        std::size_t end = at_;
        while (end < text_.size() && text_[end] != '"') {
            end += text_[end] == '\\' ? 2 : 1;
        }
        if (end >= text_.size()) {
            fail("a quote that is never closed");
        }
        const std::string_view found = text_.substr(at_, end - at_);
        at_ = end + 1;
        return found;
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

} // namespace

bool UdmfBlock::is(std::string_view wanted) const {
    return is_spelled(name, wanted);
}

std::string_view UdmfBlock::text(std::string_view key) const {
    std::string_view last;
    for (const Field& field : fields) {
        last = is_spelled(field.key, key) ? field.value : last;
    }
    return last;
}

bool UdmfBlock::flag(std::string_view key) const {
    return is_spelled(text(key), "true");
}

double UdmfBlock::number(std::string_view key, double fallback) const {
    std::string_view digits = text(key);
    digits.remove_prefix(digits.starts_with('+') ? 1 : 0);
    if (digits.starts_with("0x") || digits.starts_with("0X")) {
        const auto whole = support::to_integer(digits.substr(2), 16);
        return whole ? *whole : fallback;
    }
    double value = fallback;
    if (!digits.empty()) {
        std::from_chars(digits.begin(), digits.end(), value);
    }
    return std::isfinite(value) ? value : fallback;
}

int UdmfBlock::integer(std::string_view key, int fallback) const {
    return static_cast<int>(std::clamp(number(key, fallback), -1e9, 1e9));
}

void read_udmf_blocks(std::string_view text, const std::function<void(const UdmfBlock&)>& visit) {
    UdmfBlock block;
    for (Scanner scanner{text}; !scanner.at_end(); visit(block)) {
        block.name = scanner.name();
        block.fields.clear();
        if (!scanner.accept('{')) {
            block.fields.push_back({block.name, scanner.value()});
            block.name = "";
            continue;
        }
        while (!scanner.accept('}')) {
            if (block.fields.size() == most_fields) {
                scanner.fail(fmt::format("a block of over the limit of {} keys", most_fields));
            }
            const std::string_view key = scanner.name();
            block.fields.push_back({key, scanner.value()});
        }
    }
}

} // namespace doom
