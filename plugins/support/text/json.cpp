#include "support/text/json.hpp"

#include <nlohmann/json.hpp>

namespace support {
namespace {

/// The SAX handler. Each callback returns whether parsing should continue.
class Summarizer final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit Summarizer(const JsonLimits& limits) : limits_(limits) {}

    bool null() override { return count(); }
    bool boolean(bool /*value*/) override { return count(); }
    bool binary(binary_t& /*value*/) override { return count(); }
    bool number_integer(number_integer_t value) override {
        return number(static_cast<double>(value));
    }
    bool number_unsigned(number_unsigned_t value) override {
        return number(static_cast<double>(value));
    }
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        return number(value);
    }

    bool string(string_t& value) override {
        if (is_top_member()) {
            summary.texts[key_] = value;
        }
        return count();
    }

    bool key(string_t& name) override {
        if (depth_ == 1) {
            key_ = name;
        }
        return true;
    }

    bool start_object(std::size_t /*size*/) override {
        is_object_ = is_object_ || depth_ == 0;
        return open();
    }

    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        return false;
    }

    JsonSummary summary;

private:
    [[nodiscard]] bool is_top_member() const {
        constexpr std::size_t most_members = 1000;
        return is_object_ && depth_ == 1 &&
               summary.texts.size() + summary.numbers.size() < most_members;
    }

    bool number(double value) {
        if (is_top_member()) {
            summary.numbers[key_] = value;
        }
        return count();
    }

    /// Counts a value. Past the limits, parsing continues only to collect a top-level object's
    /// members.
    bool count() {
        if (++values_ > limits_.values || depth_ > limits_.depth) {
            summary.is_within_limits = false;
        }
        return summary.is_within_limits || is_object_;
    }

    bool open() {
        ++depth_;
        return count();
    }

    bool close() {
        --depth_;
        return true;
    }

    JsonLimits limits_;
    bool is_object_ = false;
    std::size_t depth_ = 0;
    std::size_t values_ = 0;
    std::string key_;
};

} // namespace

JsonSummary summarize_json(std::string_view text, const JsonLimits& limits) {
    Summarizer summarizer{limits};
    nlohmann::json::sax_parse(text, &summarizer, nlohmann::json::input_format_t::json, true,
                              limits.allows_comments);
    return std::move(summarizer.summary);
}

nlohmann::json parse_json(std::string_view text, bool allows_comments) {
    return nlohmann::json::parse(text, nullptr, true, allows_comments);
}

} // namespace support
