abi_dep = declare_dependency(include_directories: 'include')
install_subdir('include/agdoom', install_dir: get_option('includedir'))
import('pkgconfig').generate(
  name: 'agdoom',
  description: 'The C interface for plugins of agdoom',
  variables: {'plugindir': '${libdir}/agdoom'},
)
subdir('data')

# The way from the installed program to another installed folder.
prefix = get_option('prefix')
to_prefix = prefix
if not import('fs').is_absolute(get_option('bindir'))
  to_prefix = '.'
  foreach folder : get_option('bindir').split('/')
    if folder not in ['', '.']
      to_prefix = to_prefix / '..'
    endif
  endforeach
endif

configure_file(
  input: 'src/base/build_info.hpp.in',
  output: 'build_info.hpp',
  configuration: {
    'version': meson.project_version(),
    'assets_from_bindir': to_prefix / asset_dir,
    'plugins_from_bindir': to_prefix / plugin_dir,
  },
)

# Lets the program run from the build tree; see Paths::around.
configure_file(
  input: 'src/base/agdoom.uninstalled.in',
  output: 'agdoom.uninstalled',
  configuration: {'source_root': meson.project_source_root()},
)

core_includes = include_directories('.', 'src')
core_deps = [abi_dep, fmt_dep, dependency('threads'), dependency('dl')]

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
    dependency('tickit', version: '>= 0.4.3', include_type: 'system'),
  ],
)
core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: core_includes,
  dependencies: core_deps,
)

agdoom = executable('agdoom', 'src/app/main.cpp', dependencies: core_dep, install: true)
