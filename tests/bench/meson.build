benchmark(
  'speed',
  executable(
    'speed',
    files('crowds.cpp', 'fidelity.cpp', 'game.cpp', 'huge.cpp', 'main.cpp', 'sound.cpp', 'terminal.cpp'),
    dependencies: [harness_dep, benchmark_dep],
  ),
  depends: [agdoom, stock_plugins],
  timeout: 1800,
)
