scdoc = find_program('scdoc', required: get_option('man'), disabler: true)

foreach page : ['agdoom.6', 'agdoom-colosseum.6', 'agdoom-files.5']
  custom_target(
    page,
    input: page + '.scd',
    output: page,
    command: scdoc,
    feed: true,
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man' + page.split('.')[1],
  )
endforeach
