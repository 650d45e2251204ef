agdoom-terminal(7)

# NAME

agdoom-terminal - keys, colours and slow links in the terminals that agdoom runs in

# DESCRIPTION

agdoom asks the terminal what it can do, and waits 40 ms at most for the answers.
*--doctor* prints them. Ctrl+L draws the screen afresh.

*Colours*
	With *video.colors* at *auto*: none if *NO_COLOR* is set; truecolor if
	*COLORTERM*, *TERM* or the terminal itself claims it; 16 on the Linux console;
	otherwise 256. With 256, browns are mixed from shade characters.

*Characters*
	With *video.glyphs* at *auto*, ASCII stands in for blocks and lines if the
	locale is not UTF-8, or if blocks prove to be two columns wide. Without UTF-8
	the game's text is English.

*True pixels*
	*bitmap* needs the kitty graphics protocol or sixel, and so does not work in GNOME
	Terminal or tmux. On the same machine, kitty's images go by shared memory; otherwise they are
	PNG, and need about 12 Mbit/s. Where images cannot be shown, or under a third of them get
	through in time, it says why and draws in cells.

*Moving pictures*
	Only what changes is sent, and a moving picture's colours may be a few levels
	off. It is exact within about a second of coming to rest. Text is always right.

*Slow links*
	The terminal reports each frame's arrival. When it falls behind, the picture
	gets coarser and then frames are dropped, while the game keeps its speed.
	At 100x40, 2 Mbit/s with a round trip of 100 ms carries 33 frames a second. tmux and mosh answer for
	themselves, so behind them it is they that drop frames.

# KEY RELEASES

The help screen says whether releases are reported. If they are, any keys can be
held together, and a key is named by its place on a US keyboard, whatever the layout.
Caps Lock and Num Lock change nothing: the keypad's digits are always its arrows.

*From the terminal*
	One with the kitty keyboard protocol or win32-input-mode reports them itself.

*From the desktop*
	In any other terminal on a local X server, such as GNOME Terminal, xterm or tmux,
	agdoom asks the server whether a key is still down. It looks only at keys that came
	through the terminal, and at Shift and Ctrl while its window has the focus and
	the game is not paused. The server is trusted once it confirms a press, and until
	it misses three in a row. *input.desktop_keys = false* turns all this off.

	X sees no key of a Wayland terminal. There, start the game with *--window*.

# WITHOUT RELEASES

Over ssh and in a Wayland terminal, holds are inferred from key repeat. A short repeat
delay is crisper. The rules are these:

- A tap is a small step or turn, and a held key speeds up once it repeats. Letting go
  stops you.
- Quick taps turn further: three make 30 degrees, and six a corner. A tap toward a monster within 45
  degrees turns all the way to it.
- A held direction goes on after another key, until S or a new direction ends it. So does
  any W that you steer within half a second. A direction pressed while the first still
  repeats makes a diagonal. A reverses D at once, and W reverses S.
- After another key, a held F keeps firing at any monster in your sights, until none has
  been there for two seconds. Space climbs a little more, and hovers for a moment.
- Capitals run, and Ctrl with a key fires as well.

The layout is inferred from what you type: AZERTY once you walk with Z, and the German,
Russian, Greek, Hebrew, Arabic and Korean layouts by their characters. A character that
you bind yourself keeps its binding. A Hangul input method holds each letter back until
the next, so switch it off.

# A WINDOW OF ITS OWN

*agdoom --window* needs *DISPLAY* or *WAYLAND_DISPLAY*. The first of these
that opens is used: kitty, foot, Ghostty, WezTerm; then Alacritty, GNOME Terminal, Konsole,
Xfce's terminal or xterm, on X11 or XWayland so that releases are known; and last the
desktop's own terminal. The desktop entry starts the game this way.

# TROUBLESHOOTING

*The colours are coarse*
	Many terminals have truecolor and do not say so. Try
	*--set video.colors=truecolor*. tmux also needs
	*set -as terminal-features ',\*:RGB'*.

*The picture is torn into stripes, or full of boxes*
	The font lacks blocks, or draws them two columns wide. Try
	*--set video.glyphs=ascii*.

*Keys lag over ssh*
	Connect with *ssh -C*, whose compression lets two or three times the detail through.
	A smaller *--size* helps too. Fewer colours do little for the lag.

*The terminal is left in a mess*
	Only a kill that cannot be caught does this. Type *reset*.

# SEE ALSO

*agdoom*(6), *agdoom.toml*(5)
