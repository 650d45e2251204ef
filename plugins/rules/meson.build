stock_plugins += shared_module('grapple', 'grapple/grapple.cpp', 'grapple/hook.cpp', dependencies: support_dep, kwargs: warm_plugin)
