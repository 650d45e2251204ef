#include "map/wad_map.hpp"

#include "support/abi.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <set>

namespace doom {
namespace {

constexpr std::string_view map_lump_names = "THINGS LINEDEFS SIDEDEFS VERTEXES SEGS SSECTORS NODES "
                                            "SECTORS REJECT BLOCKMAP BEHAVIOR TEXTMAP";
constexpr std::size_t no_side = 0xFFFF;
constexpr std::size_t most_records = 500'000;

bool is_map_lump(const Lump& lump) {
    static const auto names = support::words_of(map_lump_names);
    return std::ranges::find(names, lump.name) != names.end();
}

/// A map is a marker, of any name, followed by its lumps.
bool is_marker(std::span<const Lump> lumps, std::size_t at) {
    return at + 1 < lumps.size() && lumps[at + 1].file == lumps[at].file &&
           is_map_lump(lumps[at + 1]) && !is_map_lump(lumps[at]) && lumps[at].name != "ENDMAP";
}

/// A lump that is an array of records.
class Records {
public:
    Records(Bytes bytes, std::size_t record_size) : bytes_(std::move(bytes)), size_(record_size) {}

    [[nodiscard]] std::size_t count() const { return bytes_.size() / size_; }
    Fields operator[](std::size_t index) const { return Fields{bytes_}.from(index * size_); }

private:
    Bytes bytes_;
    std::size_t size_;
};

class WadMapReader {
public:
    WadMapReader(const Wad& wad, const std::string& name) : wad_(wad) {
        map_.name = name;
        const std::span<const Lump> all = wad.lumps();
        for (std::size_t at = 0; at < all.size(); ++at) {
            if (all[at].name == name && is_marker(all, at)) {
                const auto rest = all.subspan(at + 1);
                const auto belongs = [&](const Lump& lump) {
                    return lump.file == all[at].file && is_map_lump(lump);
                };
                lumps_ = {rest.begin(), std::ranges::find_if_not(rest, belongs)};
            }
        }
        if (lumps_.empty()) {
            throw support::Failure{fmt::format("there is no map {}", name)};
        }
    }

    Map read() {
        if (find("TEXTMAP") != nullptr || find("BEHAVIOR") != nullptr) {
            fail(fmt::format("is in the {} format, and only Doom's is supported",
                             find("TEXTMAP") != nullptr ? "UDMF" : "Hexen"));
        }
        read_sectors(records("SECTORS", 26));
        read_lines(records("LINEDEFS", 14), records("SIDEDEFS", 30), records("VERTEXES", 4));
        read_things(records("THINGS", 10));
        map_.finish(wad_.file_of(lumps_.front()));
        return std::move(map_);
    }

private:
    [[noreturn]] void fail(std::string_view complaint) const {
        throw support::Failure{
            fmt::format("{}: map {} {}", wad_.file_of(lumps_.front()), map_.name, complaint)};
    }

    [[nodiscard]] const Lump* find(std::string_view name) const {
        const auto found = std::ranges::find(lumps_, name, &Lump::name);
        return found != lumps_.end() ? &*found : nullptr;
    }

    [[nodiscard]] Records records(std::string_view name, std::size_t record_size) const {
        const Lump* lump = find(name);
        if (lump == nullptr || lump->size < record_size) {
            fail(fmt::format("has no {}", name));
        }
        if (lump->size / record_size > most_records) {
            fail(fmt::format("has over {} {}", most_records, name));
        }
        return {wad_.read(*lump), record_size};
    }

    void read_sectors(const Records& sectors) {
        for (std::size_t i = 0; i < sectors.count(); ++i) {
            const Fields record = sectors[i];
            map_.sectors.push_back({
                .floor = static_cast<double>(record.i16(0)),
                .ceiling = static_cast<double>(record.i16(2)),
                .floor_flat = map_.flats.add(record.name(4)),
                .ceiling_flat = map_.flats.add(record.name(12)),
                .light = record.i16(20),
                .special = record.u16(22),
                .tag = record.u16(24),
            });
        }
    }

    static Vec2 point(const Fields& record) {
        return {static_cast<double>(record.i16(0)), static_cast<double>(record.i16(2))};
    }

    Side read_side(const Records& sides, std::size_t index) {
        const Fields record = sides[index];
        if (index == no_side || index >= sides.count() ||
            record.u16(28) >= std::ssize(map_.sectors)) {
            return {};
        }
        return {
            .sector = record.u16(28),
            .offset = point(record),
            .upper = map_.walls.add(record.name(4)),
            .middle = map_.walls.add(record.name(20)),
            .lower = map_.walls.add(record.name(12)),
        };
    }

    void read_lines(const Records& lines, const Records& sides, const Records& vertices) {
        int dropped = 0;
        for (std::size_t i = 0; i < lines.count(); ++i) {
            const Fields record = lines[i];
            const std::size_t from = record.u16(0);
            const std::size_t to = record.u16(2);
            Line line{
                .a = point(vertices[from]),
                .b = point(vertices[to]),
                .sides = {read_side(sides, record.u16(10)), read_side(sides, record.u16(12))},
                .flags = static_cast<unsigned>(record.u16(4)),
                .special = record.u16(6),
                .tag = record.u16(8),
            };
            if (line.sides[0].sector == no_sector) { // only a back side: turn the line around
                std::swap(line.a, line.b);
                std::swap(line.sides[0], line.sides[1]);
            }
            if (std::max(from, to) < vertices.count() && line.sides[0].sector != no_sector) {
                map_.lines.push_back(line);
            } else {
                ++dropped;
            }
        }
        if (dropped > 0) {
            map_.flaws.push_back(
                fmt::format("lines left out for want of an end or a side: {}", dropped));
        }
    }

    void read_things(const Records& things) {
        for (std::size_t i = 0; i < things.count(); ++i) {
            const Fields record = things[i];
            map_.things.push_back({point(record), static_cast<double>(record.i16(4)), record.u16(6),
                                   static_cast<unsigned>(record.u16(8))});
        }
    }

    const Wad& wad_;
    std::span<const Lump> lumps_;
    Map map_;
};

} // namespace

std::vector<std::string> map_names(const Wad& wad) {
    std::set<std::string> names;
    for (std::size_t at = 0; at < wad.lumps().size(); ++at) {
        if (is_marker(wad.lumps(), at)) {
            names.insert(wad.lumps()[at].name);
        }
    }
    return {names.begin(), names.end()};
}

Map read_wad_map(const Wad& wad, const std::string& name) {
    return WadMapReader{wad, name}.read();
}

} // namespace doom
