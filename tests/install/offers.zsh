# offers.zsh COMPLETION LINE: prints what zsh offers at the end of the line.
# It completes only in its line editor, so a second zsh is run on a terminal, and is made to put
# every match on the line.
zmodload zsh/zpty

mkdir -p ~/functions
ln -sf $1 ~/functions/_agdoom
>~/.zshrc <<'END'
fpath=(~/functions $fpath)
autoload -U compinit && compinit -u
all() { _main_complete; compstate[insert]=all }
zle -C all complete-word all
report() {
    local before=(${(z)BUFFER})
    [[ $BUFFER == *' ' ]] || shift -p before
    zle all
    print -rl -- ${(Q)${(z)BUFFER}[$#before+1,-1]} >~/offers
    exit
}
zle -N report
zle-line-init() { BUFFER=$TYPED; CURSOR=$#BUFFER; zle report }
zle -N zle-line-init
END

rm -f ~/offers
export TYPED=$2
zpty editor zsh -d -i
zpty -r editor >/dev/null
<~/offers
