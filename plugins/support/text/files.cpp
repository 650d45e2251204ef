#include "support/text/files.hpp"

#include "common/encodings.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/mods.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <exception>
#include <fstream>

namespace support {
namespace {

constexpr std::uintmax_t largest_file_in_megabytes = 4;

} // namespace

TextFile read_text(const std::filesystem::path& path, std::string label) {
    label = label.empty() ? path.string() : label;
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (!error && size > largest_file_in_megabytes << 20U) {
        throw Failure{
            fmt::format("{}: larger than the limit of {} MB", label, largest_file_in_megabytes)};
    }
    std::string text(error ? 0 : size, '\0');
    if (!error && !std::ifstream{path}.read(text.data(), std::ssize(text))) {
        error = {errno, std::generic_category()};
    }
    if (error) {
        throw Failure{fmt::format("{}: cannot read it: {}", label, error.message())};
    }
    if (common::is_broken_utf16(text)) {
        throw Failure{fmt::format("{}: cannot read it as UTF-16; save it as UTF-8", label)};
    }
    return {label, with_line_feeds(std::move(text))};
}

std::string with_line_feeds(std::string bytes) {
    std::string text = common::decode_text(std::move(bytes));
    if (text.find('\n') == std::string::npos) {
        std::ranges::replace(text, '\r', '\n'); // CR line endings, as Mac spreadsheets may save
    }
    std::erase(text, '\r');
    return text;
}

std::string as_utf8(std::string_view text) {
    return is_utf8(text) ? std::string{text}
                         : common::convert(std::string{text}, "CP1252", "UTF-8");
}

void each_asset(const agd_host* host, const std::string& pattern,
                const std::function<void(const agd_asset&)>& visit) {
    // An exception must not pass through the core, so it waits here.
    struct Visit {
        const std::function<void(const agd_asset&)>& call;
        std::exception_ptr error;
    } context{visit, nullptr};
    const auto forward = [](void* pointer, const agd_asset* asset) {
        auto& [call, error] = *static_cast<Visit*>(pointer);
        try {
            if (!error) {
                call(*asset);
            }
        } catch (...) {
            error = std::current_exception();
        }
    };
    extension<agd_host_assets>(host, AGD_HOST_ASSETS)
        .each(host, pattern.c_str(), forward, &context);
    if (context.error) {
        std::rethrow_exception(context.error);
    }
}

std::vector<Layer> find_layers(const agd_host* host, const std::string& pattern) {
    std::vector<Layer> layers;
    each_asset(host, pattern, [&](const agd_asset& asset) {
        layers.push_back({read_text(asset.path, asset.label), asset.origin, asset.name, asset.mod});
    });
    return layers;
}

std::vector<Layer> read_layers(const agd_host* host, const std::string& pattern) {
    std::vector<Layer> layers = find_layers(host, pattern);
    if (layers.empty()) {
        throw Failure{fmt::format("the game's file {} is missing; install agdoom again", pattern)};
    }
    return layers;
}

TextFile read_asset(const agd_host* host, const std::string& name) {
    std::vector<Layer> layers = read_layers(host, name);
    if (layers.size() > 1 && !layers.end()[-2].mod.empty()) {
        report_conflict(host, name, {layers.end()[-2].file.name, layers.end()[-2].mod},
                        {layers.back().file.name, layers.back().mod});
    }
    return std::move(layers.back().file);
}

void report_conflict(const agd_host* host, std::string_view what, const ModPlace& earlier,
                     const ModPlace& later) {
    for (const Mod& mod : mods_in_play(host)) {
        if ((mod.id == later.mod && std::ranges::count(words_of(mod.needs), earlier.mod) > 0) ||
            (mod.id == earlier.mod && mod.is_episode)) {
            return;
        }
    }
    host->log(
        host, AGD_LOG_NOTICE,
        fmt::format("two mods set {}: {} overrides {}", what, later.place, earlier.place).c_str());
}

} // namespace support
