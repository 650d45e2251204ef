# Upstream builds with make and libtool. This gives a static library, and installs nothing.
project('libtermkey', 'c', version: '0.22', license: 'MIT')

termkey_dep = declare_dependency(
  include_directories: '.',
  link_with: static_library(
    'termkey',
    'driver-csi.c',
    'driver-ti.c',
    'termkey.c',
    c_args: '-DHAVE_UNIBILIUM',
    dependencies: dependency('unibilium'),
    override_options: ['c_std=c99', 'unity=off', 'warning_level=0', 'werror=false'],
  ),
)
