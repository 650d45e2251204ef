benchmark(
  'speed',
  executable('speed', 'speed.cpp', dependencies: [harness_dep, benchmark_dep]),
  depends: [agdoom, stock_plugins],
  timeout: 600,
)
