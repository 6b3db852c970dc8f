## Commands

play = Play
next-section = Next section
continue = Continue
pause = Pause
resume = Resume
quit = Quit
ok = OK
retry = Retry
hold-to-retry = Hold to retry
results = Results
menu = Menu
best-scores = Best scores
help = Help
close = Close
other-language = 中文
mute = Mute
unmute = Sound on
full-screen = Full screen
keep-playing = Keep playing
play-again = Play again
rematch = Rematch
twice-to-retry = Twice to retry
download = Download
open-file = Open a file
leave = Leave

## Keys and buttons

key-space = Space
button-left = Left
button-right = Right
button-down = Down
button-hard_drop = Drop
button-rotate = Rotate
button-rotate_on = Clockwise
button-rotate_back = Anticlockwise
button-flip = Half turn
button-hold = Hold

## Home

name = Fangkuai
tab-play = Play
shelf-modern = Modern
shelf-classics = Classics
shelf-own = Your own
not-played = Not played yet
card-unfinished = Continue your game
card-broken = This file has a fault
card-field = A field of { $width } × { $height }
more-below = More below
unfinished = { $title } · unfinished

## Play

score = Score
level = Level
lines = Lines
time = Time
speed = Pieces a second
garbage = Garbage
your-best = Your best
next = Next
hold = Hold
best-three = Highest Scores:
player = Player { $n }
any-key-starts = Press any key to start
any-key-quits = Press any key to quit
paused = Paused
quit-question = Quit this game?
again-question = Another game?
game-over = Game over
finished = Finished
final-score = Your score: { $score }
new-record = A new record!
player-wins = { $player } wins
wins-so-far = Wins so far: { $first } to { $second }
clear-name = { $count ->
    [0] { "" }
    [1] Single
    [2] Double
    [3] Triple
    [4] Quad
   *[other] { $n } rows
}
spin = { $piece }-spin { $clear }
mini-spin = Mini { $piece }-spin { $clear }
back-to-back = Back-to-back
combo = Combo { $n }
perfect-clear = Perfect clear

## Results and best scores

pieces = Pieces
quads = Quads
spins = Spins
best-combo = Best combo
no-winner = No winner
left-early = Left early
line-count = { $count ->
    [one] { $n } line
   *[other] { $n } lines
}
lines-of-goal = { $lines } of { $goal } lines
new-best = New best
new-best-by = New best  +{ $n }
equals-best = Equals your best
short-of-best = { $n } short of your best
unranked-seed = Seed { $seed }: not ranked
unranked-duplicate = Continued elsewhere: not ranked
last-runs = { $count ->
    [0] Your runs
    [one] Your first run
   *[other] Your last { $n } runs
}
wins = Wins
splits = Each ten lines
winner = Winner
date = Date
game-count = { $count ->
    [one] { $n } game
   *[other] { $n } games
}
no-scores = No ranked games yet
earlier-rules = { $title } (earlier rules)

## Help

help-any-game = Fill a row from wall to wall to clear it, and keep the stack away from the top.
help-in-play = Playing
help-general = Other keys
help-own-window = To add a game of your own, drop its rule file on this window or put it in { $folder }
help-own-terminal = To add a game of your own, put its rule file in { $folder }
help-own-browser = To add a game of your own, or check a record, open its file from the home screen

## Notices

sound-off = Sound off
sound-on = Sound on
notice-taps = No key releases in this terminal: each press is one tap
notice-bad-link = This link cannot be followed
terminal-too-small = Needs { $needed }; this terminal is { $now }. Ctrl+C leaves
notice-unreadable = A file could not be used, and was left as it is
notice-not-saved = Could not save
notice-imported = Imported
notice-not-imported = Could not import
imported-rules = Added the rule set “{ $name }” as { $path }
imported-record = The record verifies (score { $score }, lines { $lines }), and is kept as { $path }
imported-already = Nothing changed: this is already here as { $path }
imported-scores = { $count ->
    [0] Nothing changed: there are no new scores
    [one] Added one score to the table of Tris
   *[other] Added { $n } scores to the table of Tris
}
