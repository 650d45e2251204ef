#include "info/weapon_plugin.hpp"

#include "support/abi/plugin.hpp"

namespace doom {

WeaponInstance::WeaponInstance(const WeaponPlugin& plugin)
    : self_(plugin.call(plugin.functions->create, plugin.host), Destroy{&plugin}) {
    if (!self_) {
        throw support::Failure{plugin.plugins->why_failed(plugin.mode_host, plugin.host)};
    }
}

} // namespace doom
