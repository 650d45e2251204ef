#include "data/merged_list.hpp"

#include "support/text/text.hpp"

#include <fmt/format.h>

#include <map>
#include <set>
#include <utility>

namespace colosseum {

MergedFile::MergedFile(const agd_host* host, const std::string& asset, std::string_view lists)
    : host_(host), layers_(support::read_layers(host, asset)) {
    for (const support::Layer& layer : layers_) {
        files_.emplace_back(layer.file).allow_only(lists);
    }
}

std::vector<JsonObject> MergedFile::list(std::string_view key) const {
    std::vector<JsonObject> merged;
    std::map<std::string, std::size_t> places;
    std::map<std::string, support::ModPlace> set_by_mods; // from an entry's key to the file
    for (std::size_t i = 0; i < files_.size(); ++i) {
        const support::Layer& layer = layers_[i];
        const std::vector<JsonObject> entries = files_[i].list(key);
        const bool is_whole =
            layer.origin == AGD_ASSET_PLAYER && 2 * entries.size() >= merged.size();
        std::set<std::string> ids;
        for (const JsonObject& entry : entries) {
            const std::string id = support::lower_case(entry.text("id"));
            if (id.empty() || !ids.insert(id).second) {
                entry.fail("its id is empty, or is taken by an earlier entry");
            }
            if (const auto [place, is_new] = places.emplace(id, merged.size()); is_new) {
                merged.push_back(entry);
            } else {
                merged[place->second] = is_whole ? entry : entry.laid_over(merged[place->second]);
            }
            for (const std::string& path :
                 layer.mod.empty() ? std::vector<std::string>{} : entry.paths()) {
                const std::string what = id + path;
                const support::ModPlace here{layer.file.name, layer.mod};
                if (const auto earlier = std::exchange(set_by_mods[what], here);
                    !earlier.mod.empty() && path != ".id") {
                    support::report_conflict(host_, what, earlier, here);
                }
            }
        }
    }
    std::erase_if(merged, [](const JsonObject& entry) { return entry.flag("removed"); });
    return merged;
}

} // namespace colosseum
