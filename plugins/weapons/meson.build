foreach id : [
  'bfg',
  'chaingun',
  'chainsaw',
  'fist',
  'gravity_gun',
  'pistol',
  'plasma_rifle',
  'rocket_launcher',
  'shotgun',
  'super_shotgun',
]
  stock_plugins += shared_module(id, id / id + '.cpp', dependencies: support_dep, kwargs: warm_plugin)
endforeach
stock_plugins += shared_module(
  'patched',
  ['patched/attacks.cpp', 'patched/patched.cpp'],
  dependencies: support_dep,
  kwargs: warm_plugin,
)
