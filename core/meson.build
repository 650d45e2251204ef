abi_dep = declare_dependency(include_directories: 'include')
install_subdir('include/agdoom', install_dir: get_option('includedir'))
subdir('data')

# The way to the prefix from each installed folder that must find it, so that the tree can be moved.
pkgconfig_dir = get_option('libdir') / 'pkgconfig'
to_prefix = {}
foreach name, start : {'bindir': get_option('bindir'), 'pkgconfig': pkgconfig_dir}
  way = get_option('prefix')
  if not import('fs').is_absolute(start)
    way = '.'
    foreach folder : start.split('/')
      if folder not in ['', '.']
        way = way / '..'
      endif
    endforeach
  endif
  to_prefix += {name: way}
endforeach

# Meson's own generator makes a relocatable file only from 0.63 on.
configure_file(
  input: 'data/agdoom.pc.in',
  output: 'agdoom.pc',
  configuration: {
    'version': meson.project_version(),
    'prefix': '${pcfiledir}' / to_prefix['pkgconfig'],
    'includedir': '${prefix}' / get_option('includedir'),
    'libdir': '${prefix}' / get_option('libdir'),
  },
  install_dir: pkgconfig_dir,
  install_tag: 'devel',
)

configure_file(
  input: 'src/base/build_info.hpp.in',
  output: 'build_info.hpp',
  configuration: {
    'version': meson.project_version(),
    'assets_from_bindir': to_prefix['bindir'] / asset_dir,
    'plugins_from_bindir': to_prefix['bindir'] / plugin_dir,
  },
)

# Lets the program run from the build tree; see Paths::around.
configure_file(
  input: 'src/base/agdoom.uninstalled.in',
  output: 'agdoom.uninstalled',
  configuration: {'source_root': meson.project_source_root()},
)

core_includes = include_directories('.', 'src')
core_deps = [abi_dep, fmt_dep, dependency('threads'), dl_dep]

core_lib = static_library(
  'core',
  files(
    'src/app/compositor.cpp',
    'src/app/config_edit.cpp',
    'src/app/doctor.cpp',
    'src/app/engine.cpp',
    'src/app/hosts.cpp',
    'src/app/notices.cpp',
    'src/app/options.cpp',
    'src/app/play.cpp',
    'src/app/preferences.cpp',
    'src/app/presenter.cpp',
    'src/app/replay.cpp',
    'src/app/reports.cpp',
    'src/app/settings.cpp',
    'src/app/setup.cpp',
    'src/app/sound.cpp',
    'src/audio/audio_thread.cpp',
    'src/audio/band.cpp',
    'src/audio/host_proxy.cpp',
    'src/audio/mixer.cpp',
    'src/audio/music_queue.cpp',
    'src/audio/sink.cpp',
    'src/audio/worker.cpp',
    'src/base/files.cpp',
    'src/base/log.cpp',
    'src/base/paths.cpp',
    'src/base/replace_file.cpp',
    'src/base/text.cpp',
    'src/checker/audio_trials.cpp',
    'src/checker/check_plugin.cpp',
    'src/checker/fenced.cpp',
    'src/checker/firing_range.cpp',
    'src/checker/journal.cpp',
    'src/checker/mode_trial.cpp',
    'src/checker/renderer_trial.cpp',
    'src/checker/trial.cpp',
    'src/checker/weapon_trial.cpp',
    'src/config/assignments.cpp',
    'src/config/config.cpp',
    'src/config/config_file.cpp',
    'src/config/editor.cpp',
    'src/config/file_watch.cpp',
    'src/config/outline.cpp',
    'src/config/setting.cpp',
    'src/input/actions.cpp',
    'src/input/cadence.cpp',
    'src/input/hold_guesser.cpp',
    'src/input/key_names.cpp',
    'src/input/keyboard.cpp',
    'src/input/layouts.cpp',
    'src/input/script.cpp',
    'src/loader/crash_report.cpp',
    'src/loader/library.cpp',
    'src/loader/plugin.cpp',
    'src/loader/rebuild_watch.cpp',
    'src/loader/registry.cpp',
    'src/saves/save_slot.cpp',
    'src/screen/drafter.cpp',
    'src/screen/encoder.cpp',
    'src/screen/pacer.cpp',
    'src/screen/palette.cpp',
    'src/screen/plane_buffer.cpp',
    'src/screen/screen.cpp',
    'src/screen/scribe.cpp',
    'src/screen/stand_ins.cpp',
    'src/screen/strokes.cpp',
    'src/terminal/abilities.cpp',
    'src/terminal/answers.cpp',
    'src/terminal/input_decoder.cpp',
    'src/terminal/key_protocols.cpp',
    'src/terminal/outlet.cpp',
    'src/terminal/parameters.cpp',
    'src/terminal/paste_guard.cpp',
    'src/terminal/signal_guard.cpp',
    'src/terminal/terminal.cpp',
  ),
  include_directories: core_includes,
  dependencies: [
    core_deps,
    json_dep,
    toml_dep,
    dependency('CLI11', include_type: 'system'),
    dependency('tickit', version: '>= 0.4.1', include_type: 'system'),
  ],
)
core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: core_includes,
  dependencies: core_deps,
)

agdoom = executable('agdoom', 'src/app/main.cpp', dependencies: core_dep, install: true)
