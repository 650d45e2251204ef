# offers.fish COMPLETION LINE: prints what fish offers at the end of the line.
source $argv[1]
complete --do-complete $argv[2] | cut -f 1
