#include "terminal/glyphs.hpp"

#include "base/paths.hpp"
#include "base/text.hpp"

#include <agdoom/mode.h>

namespace agd {
namespace {

/// No locale at all is usual in a container, whose terminal is most likely UTF-8 even so.
bool locale_allows_utf8() {
    for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        if (const std::string locale = lower_case(environment(variable)); !locale.empty()) {
            return locale.find("utf-8") != std::string::npos ||
                   locale.find("utf8") != std::string::npos;
        }
    }
    return true;
}

} // namespace

std::uint32_t trusted_glyphs(bool headless) {
    if (!locale_allows_utf8()) {
        return AGD_GLYPHS_ASCII;
    }
    // The Linux console's fonts have no braille.
    return !headless && environment("TERM").starts_with("linux") ? AGD_GLYPHS_BLOCKS
                                                                 : AGD_GLYPHS_ALL;
}

} // namespace agd
