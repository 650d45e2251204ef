#include "harness/wad_builder.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include <zlib.h>

namespace harness {
namespace {

std::string long_word(std::size_t value) {
    return words({static_cast<int>(value & 0xFFFFU), static_cast<int>(value >> 16U)});
}

std::string side(std::string_view upper, std::string_view lower, std::string_view middle,
                 int sector) {
    return words({8, 4}) + lump_name(upper) + lump_name(lower) + lump_name(middle) +
           words({sector});
}

std::string sector(int floor, int ceiling, int light, int tag) {
    return words({floor, ceiling}) + lump_name("GROUND") + lump_name("GROUND") +
           words({light, 0, tag});
}

std::string big_endian(std::size_t value) {
    std::string bytes = long_word(value);
    std::ranges::reverse(bytes);
    return bytes;
}

const Bytef* bytes_of(const std::string& text) {
    return reinterpret_cast<const Bytef*>(text.data());
}

std::string png_chunk(const std::string& type, const std::string& data) {
    const std::string body = type + data;
    return big_endian(data.size()) + body + big_endian(crc32_z(0, bytes_of(body), body.size()));
}

constexpr int city_block = 256;
constexpr int hall_side = 8;

bool is_city_wall(int x, int y) {
    const bool is_arch = x % hall_side == hall_side / 2 || y % hall_side == hall_side / 2;
    return (x % hall_side == 0 || y % hall_side == 0) && !is_arch;
}

/// The THINGS lump: the player's start, and monsters in rings around it.
std::string city_things(int side, int monsters) {
    constexpr std::array kinds{3004, 9,    65, 3001, 3002, 58, 3006, 3005,
                               69,   3003, 68, 71,   66,   67, 64};
    const int middle = side / 2 / hall_side * hall_side + hall_side / 2;
    const auto thing = [&](int x, int y, int type) {
        const auto place = [&](int block) {
            return (block - side / 2) * city_block + city_block / 2;
        };
        return words({place(x), place(y), (x + y) % 8 * 45, type, 7});
    };
    std::string things = thing(middle, middle, 1);
    int count = 0;
    for (int ring = 1; ring < side / 2 - hall_side; ++ring) {
        for (int y = middle - ring; y <= middle + ring; ++y) {
            const bool is_edge = std::abs(y - middle) == ring;
            for (int x = middle - ring; x <= middle + ring; x += is_edge ? 1 : 2 * ring) {
                if (!is_city_wall(x, y) && count < monsters) {
                    things += thing(x, y, kinds[count++ % kinds.size()]);
                }
            }
        }
    }
    return things;
}

} // namespace

std::string wad_of(const Lumps& lumps, std::string_view magic) {
    constexpr std::size_t header_size = 12;
    std::string body;
    std::string directory;
    for (const auto& [name, contents] : lumps) {
        directory += long_word(header_size + body.size()) + long_word(contents.size());
        directory += lump_name(name);
        body += contents;
    }
    return std::string{magic} + long_word(lumps.size()) + long_word(header_size + body.size()) +
           body + directory;
}

std::string& lump_in(Lumps& lumps, std::string_view name) {
    const auto found = std::ranges::find(lumps, name, &Lumps::value_type::first);
    return lumps.at(found - lumps.begin()).second;
}

std::string words(std::initializer_list<int> values) {
    std::string bytes;
    for (const int value : values) {
        bytes += static_cast<char>(value);
        bytes += static_cast<char>(static_cast<unsigned>(value) >> 8U);
    }
    return bytes;
}

std::string lump_name(std::string_view name) {
    return std::string{name}.append(8 - name.size(), '\0');
}

std::string palette_lump() {
    std::string bytes;
    for (int i = 0; i < 256; ++i) {
        bytes += {static_cast<char>(i), 0x40, static_cast<char>(255 - i)};
    }
    return bytes;
}

std::uint32_t color_of(int index) {
    return index * 0x10000 + 0x4000 + 255 - index;
}

std::string patch_lump(const std::vector<std::string>& rows, int origin_x, int origin_y) {
    const std::size_t width = rows.at(0).size();
    std::string header =
        words({static_cast<int>(width), static_cast<int>(rows.size()), origin_x, origin_y});
    std::string posts;
    for (std::size_t x = 0; x < width; ++x) {
        header += long_word(8 + 4 * width + posts.size());
        std::string column;
        for (const std::string& row : rows) {
            column += row.at(x);
        }
        for (std::size_t top = 0; (top = column.find_first_not_of(' ', top)) < column.size();) {
            const std::string run = column.substr(top, column.find(' ', top) - top);
            posts += {static_cast<char>(top), static_cast<char>(run.size()), '\0'};
            posts += run + '\0';
            top += run.size();
        }
        posts += '\xFF';
    }
    return header + posts;
}

std::string png_lump(const std::vector<std::string>& rows, int origin_x, int origin_y) {
    std::string pixels;
    for (const std::string& row : rows) {
        pixels += '\0'; // no filter
        for (const unsigned char index : row) {
            pixels += big_endian(color_of(index) * std::size_t{256} + (index == ' ' ? 0 : 255));
        }
    }
    uLongf size = compressBound(pixels.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, bytes_of(pixels), pixels.size());
    const std::string eight_bit_rgba{8, 6, 0, 0, 0};
    return "\x89PNG\r\n\x1A\n" +
           png_chunk("IHDR",
                     big_endian(rows.at(0).size()) + big_endian(rows.size()) + eight_bit_rgba) +
           png_chunk("grAb", big_endian(origin_x) + big_endian(origin_y)) +
           png_chunk("IDAT", packed.substr(0, size)) + png_chunk("IEND", "");
}

std::string patch_names_lump(const std::vector<std::string>& names) {
    std::string bytes = long_word(names.size());
    for (const std::string& name : names) {
        bytes += lump_name(name);
    }
    return bytes;
}

std::string texture_lump(std::string_view name, int width, int height,
                         const std::vector<PatchPlace>& patches) {
    std::string bytes = long_word(1) + long_word(8) + lump_name(name) +
                        words({0, 0, width, height, 0, 0, static_cast<int>(patches.size())});
    for (const auto& [x, y, patch] : patches) {
        bytes += words({x, y, patch, 0, 0});
    }
    return bytes;
}

std::string sound_lump(int rate, std::string_view samples) {
    const std::string padding(16, '\x11');
    return words({3, rate}) + long_word(samples.size() + 2 * padding.size()) + padding +
           std::string{samples} + padding;
}

Lumps two_rooms(const std::string& name) {
    const auto wall = [](int from, int to, int front) {
        return words({from, to, 1, 0, 0, front, -1});
    };
    return {
        {name, ""},
        {"THINGS", words({64, 128, 0, 1, 7}) + words({448, 128, 180, 3004, 4})},
        {"LINEDEFS", wall(0, 1, 0) + wall(1, 2, 0) + wall(2, 3, 1) + wall(3, 4, 1) + wall(4, 5, 1) +
                         wall(5, 0, 0) + words({2, 5, 4, 88, 7, 2, 3})},
        {"SIDEDEFS", side("-", "-", "WALL", 0) + side("-", "-", "WALL", 1) +
                         side("-", "step", "-", 0) + side("-", "-", "-", 1)},
        {"VERTEXES", words({0, 0, 0, 256, 256, 256, 512, 256, 512, 0, 256, 0})},
        {"SECTORS", sector(0, 128, 256, 0) + sector(16, 112, 160, 7)},
    };
}

Lumps city(const std::string& name, int side_length, int monsters) {
    const int last = side_length;
    const auto block = [&](int x, int y) {
        return std::min(x, y) >= 0 && std::max(x, y) < last ? y * last + x : -1;
    };
    std::string lines;
    const auto border = [&](int from, int to, int right, int left) {
        lines += right >= 0 ? words({from, to, left >= 0 ? 4 : 1, 0, 0, right, left})
                            : words({to, from, 1, 0, 0, left, -1});
    };
    std::string vertices;
    std::string sides;
    std::string sectors;
    for (int y = 0; y <= last; ++y) {
        for (int x = 0; x <= last; ++x) {
            const int corner = y * (last + 1) + x;
            vertices += words({(x - last / 2) * city_block, (y - last / 2) * city_block});
            if (x < last) {
                border(corner, corner + 1, block(x, y - 1), block(x, y));
            }
            if (y < last) {
                border(corner, corner + last + 1, block(x, y), block(x - 1, y));
            }
            if (block(x, y) >= 0) {
                sides += side("STARTAN3", "STEP1", "-", block(x, y));
                sectors += words({(x * 7 + y * 3) % 3 * 8, is_city_wall(x, y) ? 0 : 160}) +
                           lump_name("FLOOR4_8") + lump_name("CEIL3_5") +
                           words({144 + (x + y) % 4 * 16, 0, 0});
            }
        }
    }
    return {{name, ""},
            {"THINGS", city_things(last, monsters)},
            {"LINEDEFS", lines},
            {"SIDEDEFS", sides},
            {"VERTEXES", vertices},
            {"SECTORS", sectors}};
}

Lumps tiny_game() {
    Lumps lumps{
        {"PLAYPAL", palette_lump()},
        {"PNAMES", patch_names_lump({"STONE"})},
        {"TEXTURE1", texture_lump("WALL", 8, 4, {{0, 0, 0}, {4, 0, 0}})},
        {"STONE", patch_lump({"abcd", "efgh", "ijkl", "mnop"})},
        {"DSPISTOL", sound_lump(11025, std::string(200, '\xF0'))},
        {"S_START", ""},
        {"POSSA0", patch_lump({" zz ", "zzzz", "z  z"}, 2, 40)},
        {"S_END", ""},
        {"F_START", ""},
        {"GROUND", std::string(4096, 'g')},
        {"F_END", ""},
    };
    std::ranges::copy(two_rooms("E1M1"), std::back_inserter(lumps));
    return lumps;
}

} // namespace harness
