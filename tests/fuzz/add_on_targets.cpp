// The targets for what add-ons bring: their ZIPs, their map info and their recordings.

#include "fuzz/stage.hpp"
#include "fuzz/targets.hpp"
#include "harness/recordings.hpp"
#include "harness/zip_builder.hpp"
#include "plugin/archive_choice.hpp"
#include "wad/recordings.hpp"

#include <fmt/format.h>

namespace fuzz {
namespace {

bool use_map_info(std::string_view input) {
    static const support::Record route{
        support::read_asset(stage().plugin_host().host(), "doom/campaign.toml")};
    harness::Lumps lumps = lumps_from(input, {"UMAPINFO", "MAPINFO", "MUSINFO"});
    std::ranges::copy(harness::two_rooms("MAP01"), std::back_inserter(lumps));
    const doom::Wad wad = wad_from({harness::wad_of(lumps)});
    const doom::MapCatalog maps{wad, {}, 1};
    const doom::Campaign campaign{route, stage().game().content().rules.patch, maps};
    for (const doom::Exit exit : {doom::Exit::normal, doom::Exit::secret}) {
        const std::string next = campaign.after("MAP01", exit).next;
        require(next.empty() || maps.has(next), "an exit leads to a map that is there");
    }
    require(!campaign.episodes().empty(), "there is an episode to start");
    return !maps.infos().maps.empty();
}

Seeds map_info_seeds() {
    return {R"(MAP MAP01 { levelname = "Porch" label = clear next = "MAP01" nextsecret = MAP02
            episode = "M_A", "First", "f" partime = 45 intertext = "Once", "upon \"a\" time"
            bossaction = Fatso, 23, 666 endpic = "CREDIT" /* a comment */ })",
            fmt::format(R"({0}defaultmap {{ sky1 = "SKY1", 0 }} map 1 lookup HUSTR_1
            next EndPic, CREDIT
            cluster 1
            map07special
            specialaction = "Fatso", "Door_Open", 3
            clusterdef 1 exittext "Onward"
            clearepisodes
            episode MAP01 name "First"{0}MAP01 1 D_RUNNIN)",
                        lump_break)};
}

bool use_archive(std::string_view input) {
    static const harness::Scratch folder;
    const doom::Archive archive{folder.write("add-on.zip", input)};
    doom::Wad wad;
    for (const doom::WadFile& file : doom::choose_from(archive).taken) {
        wad.add(file);
    }
    return !wad.empty();
}

Seeds archive_seeds() {
    const std::string wad = harness::wad_of(harness::two_rooms("MAP01"));
    return {harness::zip_of({{"a/ADD-ON.WAD", wad}, {"a/add-on.deh", "Thing 1"}, {"dm.wad", wad}})};
}

bool use_recording(std::string_view input) {
    constexpr std::size_t most_samples = 20'000;
    const auto sound = doom::decode_recording(
        {reinterpret_cast<const std::uint8_t*>(input.data()), input.size()}, most_samples);
    require(!sound || sound->samples.size() <= most_samples, "decoding stops at the limit");
    return sound.has_value();
}

Seeds recording_seeds() {
    Seeds seeds;
    for (const std::string& format : harness::recording_formats()) {
        seeds.push_back(harness::recording_of(format, 0.1));
    }
    return seeds;
}

} // namespace

std::vector<Target> add_on_targets() {
    std::vector<Target> targets{{"map_info", use_map_info, map_info_seeds},
                                {"add_on_zip", use_archive, archive_seeds}};
    if (doom::can_decode_recordings()) {
        targets.push_back({"recording", use_recording, recording_seeds});
    }
    return targets;
}

} // namespace fuzz
