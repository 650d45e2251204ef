# check.sh is not among these: it needs the whole build, and a mount namespace. .ci/run calls it.
data = meson.project_source_root() / 'core' / 'data'

foreach shell : ['bash', 'fish', 'zsh']
  test(
    'completion_' + shell,
    find_program('completions.sh'),
    args: [shell, data / 'completions' / 'agdoom.' + shell, agdoom],
    depends: stock_plugins,
    timeout: 120,
  )
endforeach

test('desktop_entry', find_program('desktop_entry.sh'), args: data / 'agdoom.desktop')

test('packages', find_program('packages.sh'), args: meson.project_source_root(), timeout: 120)
