scdoc = find_program('scdoc', required: get_option('man'), disabler: true)

man_pages = []
foreach page : [
  'agdoom.6',
  'agdoom-colosseum.6',
  'agdoom-colosseum-data.5',
  'agdoom-files.5',
  'agdoom-map.5',
  'agdoom-mod.7',
  'agdoom-plugin.7',
  'agdoom-terminal.7',
  'agdoom-wads.7',
  'agdoom.toml.5',
]
  man_pages += custom_target(
    page,
    input: page + '.scd',
    output: page,
    command: [find_program('typeset'), scdoc],
    feed: true,
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man' + page.split('.')[-1],
  )
endforeach
