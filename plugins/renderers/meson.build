foreach id : ['ascii', 'bitmap', 'block', 'gritty', 'pixel', 'red_mist']
  stock_plugins += shared_module(id, id / id + '.cpp', dependencies: support_dep, kwargs: stock_plugin)
endforeach
