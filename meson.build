project(
  'agdoom',
  'cpp',
  'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: [
    'buildtype=release',
    'cpp_std=c++20',
    'c_std=c11',
    'warning_level=3',
    # Most of a file's compile time is the library's headers, which this reads once a target.
    # So names must differ between the files of a target. An editor may want -Dunity=off.
    'unity=on',
    'unity_size=100',
  ],
)

cpp = meson.get_compiler('cpp')
if cpp.get_id() == 'gcc' and cpp.version().version_compare('< 11')
  error('GCC', cpp.version(), 'is too old. Install GCC 11 or later, and name it: CXX=g++-11 ./run')
endif
add_project_arguments(
  cpp.get_supported_arguments(
    # Not of globals, since a unity build makes each file's constants the next one's globals.
    '-Wshadow=local',
    '-Wconversion',
    '-Wno-sign-conversion',
    '-Wold-style-cast',
    # GCC 12 raises these falsely, inside std::string and fmt.
    '-Wno-restrict',
    '-Wno-stringop-overflow',
    # Fused multiplies round differently, and a replay must not depend on the processor.
    '-ffp-contract=off',
    # These change no result, and let loops become vector code; see core/include/common/vectors.hpp.
    '-fno-math-errno',
    '-fno-trapping-math',
    '-fopenmp-simd',
    # With --gc-sections, a plugin keeps only the functions of plugins/support that it uses.
    '-ffunction-sections',
  ),
  language: 'cpp',
)

# Compiling is most of a first start, so code is optimized only as far as it repays: `vector` for
# loops over cells and samples, `hot` for a tick, `warm` for a frame or a file, `cold` for a launch.
optimization = {
  'vector': [],
  'hot': get_option('optimization') == '3' ? ['optimization=2'] : [],
  'warm': get_option('optimization') in ['2', '3'] ? ['optimization=1'] : [],
  'cold': ['optimization=0'],
}

plugin_dir = get_option('libdir') / 'agdoom'
asset_dir = get_option('datadir') / 'agdoom'
doc_dir = get_option('datadir') / 'doc' / 'agdoom'

dl_dep = cpp.find_library('dl', required: false) # part of the C library since glibc 2.34
fmt_dep = dependency('fmt', version: '>= 8', include_type: 'system')
json_dep = dependency('nlohmann_json', include_type: 'system')
toml_dep = dependency(
  'tomlplusplus',
  include_type: 'system',
  # For the wrap. It installs nothing, so an installed game would not find a shared library.
  default_options: ['default_library=static', 'warning_level=0', 'werror=false'],
)
zlib_dep = dependency('zlib', include_type: 'system')
minizip_dep = dependency('minizip', include_type: 'system')
sndfile_dep = dependency('sndfile', required: get_option('recordings'), include_type: 'system')
png_dep = dependency('libpng', required: get_option('png'), include_type: 'system')

subdir('core')
subdir('plugins')
alias_target('game', agdoom, stock_plugins)
subdir('man')
subdir('tests')

install_subdir(
  'assets',
  exclude_directories: ['screenshots'],
  strip_directory: true,
  install_dir: asset_dir,
  install_tag: 'runtime',
)
install_data('LICENSE', 'README.md', install_dir: doc_dir, install_tag: 'doc')
install_subdir(
  'plugins/examples',
  exclude_directories: [
    'filter/build',
    'mode/build',
    'renderer/build',
    'rules/build',
    'sound/build',
    'weapon/build',
  ],
  install_dir: doc_dir,
  install_tag: 'doc',
)

summary(
  {
    'PNG pictures': png_dep.found(),
    'PulseAudio': sound_libraries['pulse'].found(),
    'Music': sound_libraries['music'].found(),
    'Ogg, FLAC and MP3': sndfile_dep.found(),
    'Manual': scdoc.found(),
    'Tests': has_tests,
  },
  bool_yn: true,
)
