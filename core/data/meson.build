# What the desktop and the shells need to know of the game: each file, and its place under datadir.
foreach file, place : {
  'agdoom.desktop': 'applications/agdoom.desktop',
  'agdoom.svg': 'icons/hicolor/scalable/apps/agdoom.svg',
  'completions/agdoom.bash': 'bash-completion/completions/agdoom',
  'completions/agdoom.fish': 'fish/vendor_completions.d/agdoom.fish',
  'completions/agdoom.zsh': 'zsh/site-functions/_agdoom',
}
  install_data(file, rename: place, install_dir: get_option('datadir'), install_tag: 'runtime')
endforeach
