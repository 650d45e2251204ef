# Upstream builds with make and libtool. This gives a static library, and installs nothing.
project('libtickit', 'c', version: '0.4.3', license: 'MIT')

headers = include_directories('include')

tickit_dep = declare_dependency(
  include_directories: headers,
  link_with: static_library(
    'tickit',
    'src/bindings.c',
    'src/debug.c',
    'src/evloop-default.c',
    'src/pen.c',
    'src/rect.c',
    'src/rectset.c',
    'src/renderbuffer.c',
    'src/string.c',
    'src/term.c',
    'src/termdriver-ti.c',
    'src/termdriver-xterm.c',
    'src/tickit.c',
    'src/utf8.c',
    'src/window.c',
    include_directories: headers,
    # Without unibilium it drives only xterms, and so not tmux, screen or the Linux console.
    c_args: '-DHAVE_UNIBILIUM',
    dependencies: [dependency('termkey'), dependency('unibilium', version: '>= 1.1')],
    override_options: ['c_std=c99', 'unity=off', 'warning_level=0', 'werror=false'],
  ),
)
