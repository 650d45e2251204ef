foreach id : ['aplay', 'null', 'wav']
  stock_plugins += shared_module(id, id / id + '.cpp', dependencies: support_dep, kwargs: warm_plugin)
endforeach

# These take only their libraries' headers; see support/abi/library.hpp.
sound_libraries = {
  'pulse': dependency('libpulse-simple', required: get_option('pulse'), include_type: 'system'),
  'recording': sndfile_dep,
  'music': dependency(
    'fluidsynth',
    version: ['>= 2.2', '< 3'],
    required: get_option('music'),
    include_type: 'system',
  ),
}
foreach id, library : sound_libraries
  if library.found()
    stock_plugins += shared_module(
      id,
      id / id + '.cpp',
      dependencies: [
        support_dep,
        dl_dep,
        library.partial_dependency(compile_args: true, includes: true),
      ],
      kwargs: warm_plugin,
    )
  endif
endforeach
