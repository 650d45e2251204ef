#include "fuzz/stage.hpp"

#include "fuzz/targets.hpp"
#include "plugin/mod_content.hpp"
#include "screen/plane_buffer.hpp"

#include <sys/mman.h>
#include <unistd.h>

namespace fuzz {
namespace {

/// A file that lives in memory until the last who has opened it lets go.
class MemoryFile {
public:
    explicit MemoryFile(std::string_view contents) : descriptor_(memfd_create("fuzz", 0)) {
        require(write(descriptor_, contents.data(), contents.size()) == std::ssize(contents),
                "a file can be made in memory");
    }
    ~MemoryFile() { close(descriptor_); }
    MemoryFile(const MemoryFile&) = delete;
    MemoryFile& operator=(const MemoryFile&) = delete;

    [[nodiscard]] std::string path() const {
        return "/proc/self/fd/" + std::to_string(descriptor_);
    }

private:
    int descriptor_;
};

doom::View view_of(const doom::Graphics& graphics) {
    return doom::View{{stage().plugin_host().host(), graphics, {}}};
}

void play_and_draw(doom::Game& game, doom::View& view) {
    using doom::Action;
    constexpr int ticks_a_move = 6;
    constexpr std::array moves{
        bit(Action::use) | bit(Action::forward) | bit(Action::run),
        bit(Action::fire) | bit(Action::forward) | bit(Action::run),
        bit(Action::gravity) | bit(Action::boost) | bit(Action::forward) | bit(Action::use),
        bit(Action::kick) | bit(Action::turn_left) | bit(Action::look_up),
    };
    agd::PlaneBuffer buffer;
    view.forget_level();
    for (const std::uint64_t move : moves) {
        for (int tick = 0; tick < ticks_a_move; ++tick) {
            game.tick(
                std::array{doom::PlayerInput{move, 0, {.turn_speed = 900, .look_speed = 90}}});
        }
        if ((move & bit(Action::use)) == 0) {
            view.draw({game.level(), 0}, buffer.prepare({24, 8}, 1, 2, 2), {true, false, 90});
        }
    }
}

void play_under(const doom::Rules& rules, std::span<const doom::WeaponPlugin> weapons,
                const doom::Wad& wad, const doom::MapSource& source, bool own_pictures) {
    static const support::Record signposts{
        support::read_asset(stage().plugin_host().host(), "doom/campaign.toml")};
    static doom::View shared_view = view_of(stage().game().content().map_catalog.graphics());

    const doom::Content& stock = stage().game().content();
    static const doom::TextMaps texts =
        doom::find_text_maps(stage().plugin_host().host(), {}, stock.rules, stock.weapons);
    const doom::MapCatalog map_catalog{wad, texts, source.ceiling_scale};
    const doom::Campaign campaign{signposts, rules.patch, map_catalog};
    doom::Game game{{rules, map_catalog, campaign, weapons}, {{.skill = 4}, source}};
    if (own_pictures) {
        doom::View view = view_of(map_catalog.graphics());
        play_and_draw(game, view);
    } else {
        play_and_draw(game, shared_view);
    }
}

} // namespace

harness::Lumps lumps_from(std::string_view input, std::initializer_list<const char*> names) {
    harness::Lumps lumps;
    for (const char* name : names) {
        const std::size_t end = input.find(lump_break);
        lumps.emplace_back(name, input.substr(0, end));
        if (end == std::string_view::npos) {
            break;
        }
        input.remove_prefix(end + lump_break.size());
    }
    return lumps;
}

doom::Wad wad_from(std::initializer_list<std::string_view> files) {
    doom::Wad wad;
    for (const std::string_view contents : files) {
        wad.add(MemoryFile{contents}.path());
    }
    return wad;
}

harness::Playground& stage() {
    static harness::Playground playground{"@"};
    return playground;
}

void play_level(const doom::Wad& wad, const doom::MapSource& source, bool own_pictures) {
    const doom::Content& stock = stage().game().content();
    play_under(stock.rules, stock.weapons, wad, source, own_pictures);
}

bool play_patched(const doom::Wad& wad) {
    const agd_host* host = stage().plugin_host().host();
    const doom::Rules rules{host, wad};
    const doom::PluginRegistry plugins{host, rules.weapons};
    play_under(rules, plugins.weapons, wad, {"MAP01", {}, 1}, false);
    return !rules.patch.edits().empty() || !rules.patch.title("MAP01", 0).empty();
}

} // namespace fuzz
