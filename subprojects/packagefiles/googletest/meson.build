# Upstream builds with CMake. This gives GoogleTest and GoogleMock as one static
# library, and installs nothing.
project('googletest', 'cpp', version: '1.12.1', license: 'BSD-3-Clause')

headers = include_directories('googletest/include', 'googlemock/include')
threads = dependency('threads')

gmock_dep = declare_dependency(
  include_directories: headers,
  dependencies: threads,
  link_with: static_library(
    'gmock',
    'googlemock/src/gmock-all.cc',
    'googletest/src/gtest-all.cc',
    include_directories: [headers, include_directories('googletest', 'googlemock')],
    cpp_args: ['-include', 'cstdint'], # which it uses without including
    dependencies: threads,
    override_options: ['optimization=0', 'unity=off', 'warning_level=0', 'werror=false'],
  ),
)
