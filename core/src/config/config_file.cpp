#include "config/config_file.hpp"

#include "base/files.hpp"
#include "base/replace_file.hpp"
#include "common/encodings.hpp"
#include "config/editor.hpp"

#include <fmt/format.h>

namespace agd {

ConfigFile::ConfigFile(std::filesystem::path path) : path_(std::move(path)) {
    if (path_.empty()) {
        throw Error{"config.toml: there is no home folder for it; set HOME or XDG_CONFIG_HOME"};
    }
    if (has_regular_file(path_)) {
        bytes_ = read_bytes(path_, config_limit_in_megabytes);
    }
    text_ = common::decode_text(bytes_);
    if (common::is_broken_utf16(bytes_)) {
        throw Error{fmt::format("{}: it is not valid UTF-16; save it as UTF-8", path_.string())};
    }
}

std::vector<Assignment> ConfigFile::assignments() const {
    return parse_config(text_, path_.string());
}

void ConfigFile::set(const std::string& key, const Value& value) {
    text_ = with_value(text_, key, value, path_.string());
}

void ConfigFile::save() const {
    if (const std::string bytes = common::encode_like(text_, bytes_); bytes != bytes_) {
        require_within_limit(path_, bytes.size(), config_limit_in_megabytes);
        replace_file(path_, bytes);
    }
}

} // namespace agd
