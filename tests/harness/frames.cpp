#include "harness/frames.hpp"

#include "support/text/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace harness {
namespace {

std::string arguments_of(std::string_view call) {
    const char* key = call.ends_with(']') ? "Unknown " : "Args";
    const auto words = support::words_of(call, "[](),");
    std::string lines;
    for (std::size_t i = 1; i < words.size(); ++i) {
        const double scale = words[i].find('.') != std::string_view::npos ? 65536 : 1;
        lines += fmt::format("{}{} = {}\n", key, i,
                             std::lround(std::stod(std::string{words[i]}) * scale));
    }
    return lines;
}

std::string body_of(int thing, int id, int first_frame, int health) {
    return fmt::format("Thing {}\nID # = {}\nInitial frame = {}\nHit points = {}\nWidth = 1310720\n"
                       "Height = 3670016\nMass = 1000000\nBits = SOLID+SHOOTABLE\n\n",
                       thing, id, first_frame, health);
}

} // namespace

std::string frames(int first, std::string_view notation) {
    std::string blocks;
    std::string pointers = "[CODEPTR]\n";
    const std::string all = std::string{notation} + ";-1";
    int number = first;
    for (const std::string_view frame : support::words_of(all, ";\n")) {
        const auto words = support::words_of(frame);
        const bool jumps = words.back().starts_with('>');
        blocks += fmt::format(
            "Frame {}\nSprite number = 0\nDuration = {}\nNext frame = {}\n", number, words.front(),
            jumps ? std::string{words.back().substr(1)} : std::to_string(number + 1));
        if (words.size() > (jumps ? 2 : 1)) {
            blocks += arguments_of(words[1]);
            pointers += fmt::format("FRAME {} = {}\n", number,
                                    words[1].substr(0, words[1].find_first_of("[(")));
        }
        blocks += '\n';
        ++number;
    }
    return blocks + pointers + '\n';
}

std::string test_patch(std::string_view subject, std::string_view second, std::string_view weapon) {
    return "Patch File for DeHackEd v3.0\nDoom version = 2021\nPatch format = 6\n\n" +
           frames(1900, "-1 BrainDie; 99 >1901; 1 >0; 5 >1900") + frames(2000, subject) +
           frames(2100, second) + body_of(200, 7000, 2000, 100) + body_of(204, 7004, 2100, 100) +
           body_of(201, 7001, 1901, 1) +
           "Thing 201\nDeath frame = 1900\n\n"
           "Thing 202\nInitial frame = 1901\nDeath frame = 1902\nSpeed = 655360\nWidth = 393216\n"
           "Height = 524288\nMissile damage = 1\nBits = MISSILE+NOBLOCKMAP+DROPOFF+NOGRAVITY\n\n"
           "Thing 203\nInitial frame = 1903\nBits = NOBLOCKMAP+NOGRAVITY\n\n" +
           (weapon.empty() ? "" : frames(2200, weapon) + "Weapon 1\nShooting frame = 2200\n\n");
}

} // namespace harness
