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
more = More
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
choose = Choose
options = Options
records = Records
settings = Settings
back = Back
change = Change
next-page = Next page
try = Try it
done = Done
cancel = Cancel
watch = Watch
watch-the-bot = Watch the bot
open = Open
folder-up = Folder above
delete = Delete
import = Import
replace = Replace
restore = Restore
keep-both = Keep both
keep-mine = Keep mine

## Keys and buttons

key-space = Space
button-left = Left
button-right = Right
button-down = Soft drop
button-hard_drop = Hard drop
button-rotate = Rotate
button-rotate_on = Turn right
button-rotate_back = Turn left
button-flip = Half turn
button-hold = Hold

## Home

name = Fangkuai
tab-play = Play
shelf-modern = Modern
shelf-classics = Classics
shelf-own = Your own
not-played = Not played yet
not-finished = Not finished yet
no-ranked-game = No ranked game
no-wins-under-these-names = No wins yet
card-unfinished = Continue your game
card-broken = This file has a fault
card-field = A field of { $width } × { $height }
more-below = More below: { $titles }
list-of-two = { $first }, { $second }
unfinished = { $title } · unfinished
shelf-more = More games
shelf-for-two = Two on one keyboard
shelf-side-by-side = Side by side, with garbage
shelf-against = Choose a game and a computer
opponent = Opponent
partner = Partner
computer = { $name } · level { $n }
outsider = Outside bot
is-playing = { $player } plays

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
any-tap-starts = Tap to start
any-key-quits = Press any key to quit
paused = Paused
quit-question = Quit this game?
retry-question = End this game and start again?
again-question = Another game?
game-over = Game over
finished = Finished
out-of-pieces = Out of pieces
finished-together = Finished together
final-score = Your score: { $score }
new-record = A new record!
player-wins = { $player } wins
wins-so-far = Wins so far: { $first } to { $second }
figures-of-winner = figures are the winner's
figures-of-own = figures are yours, or else the winner's
figures-of-first = figures are player 1's
clear-name = { $count ->
    [0] { "" }
    [1] Single
    [2] Double
    [3] Triple
    [4] Quad
   *[other] { $n } rows
}
spin = { $piece }-spin
mini-spin = Mini { $piece }-spin
back-to-back = Back-to-back ×{ $n }
combo = combo
perfect-clear = Perfect clear
perfect-clears = Perfect clears
cascade-of = Chain ×{ $n }
combo-of = { $n } combo
chain-of = B2B ×{ $n }
surge-of = Surge { $n }
round-won = { $player } takes the round
round-number = Round { $n }
round-drawn = A drawn round
time-up = Time is up
rubble = Rubble
time-left = Time left
pieces-left = Pieces left
pace = Against your best
pace-short = Pace
finesse = Finesse
grade = Grade
next-grade = Next grade at
sent = Sent
player-name = Player
rounds = Rounds
seconds = { $n } s

## Results and records

pieces = Pieces
quads = Quads
spins = Spins
best-combo = Best combo
no-winner = No winner
match-won = Won { $own }–{ $other }
match-lost = Lost { $own }–{ $other }
left-early = Left early
line-count = { $count ->
    [one] { $n } line
   *[other] { $n } lines
}
new-best = New best
new-best-by = New best  { $gap }
equals-best = Equals your best
short-of-best = { $gap } short of your best
unranked-seed = Seed { $seed }: not ranked
unranked-duplicate = Continued elsewhere: not ranked
last-runs = { $count ->
    [0] Your runs
    [one] Your first run
   *[other] Your last { $n } runs
}
wins = Matches won so far
splits = Each ten lines
date = Date
game-count = { $count ->
    [one] { $n } game
   *[other] { $n } games
}
no-scores = Nothing to show yet
no-progress = Games of 20 pieces or more are charted here
no-reviews = Reviews of your games of 20 pieces or more show here
earlier-rules = { $title } (earlier rules)
graded = Grade { $grade } · { $score }
grade-earned = Grade { $grade }
keys-a-piece = Keys a piece
sent-a-minute = Sent a minute
unranked-unfinished = Not finished: not ranked
all-games = All games
view-best = Best
view-history = History
view-progress = Progress
view-totals = Totals
next-view = Next view
choose-a-game = Choose a game
result = Result
speed-short = PPS
standing-unfinished = Unfinished
standing-unranked = Not ranked
standing-imported = Imported
games = Games
time-played = Time played
keys-pressed = Keys pressed
unranked-bot = The bot's game: not ranked
unranked-partner = Not ranked: the computer was your partner
standing-bot = The bot
against = vs { $player }

## Replays

slower = Slower
faster = Faster
piece-back = Piece back
piece-on = Next piece
skip-back = 10 s back
skip-on = 10 s on
to-start = Start
to-end = End
seek = Seek
round-back = Round back
round-on = Next round
round-of = Round { $round }/{ $rounds } · Piece { $piece }
doubtful-above = Warning
doubtful-name = Not as played
piece-of = Piece { $piece } of { $pieces }

## Settings

page-handling = Handling
page-keys = Keys
page-pads = Gamepads
page-sound = Sound
page-look = Look
page-files = Files
page-general = General
on = On
off = Off
milliseconds = { $n } ms
instant = Instant
samples = { $n } samples
test-board = Test board
for-player = Player
for-player-note = Each of two players has their own. Player 1 is also whoever plays alone.
preset = Preset
preset-note = Default suits most people. Fast and Sprinter are for practised hands.
preset-default = Default
preset-fast = Fast
preset-sprinter = Sprinter
preset-own = Your own
das = Repeat delay (DAS)
das-note = How long you hold Left or Right before the piece slides. Retro and Master keep their own timing.
arr = Repeat rate (ARR)
arr-note = The time between the steps of a slide. 0 goes straight to the wall.
soft-drop = Soft drop
soft-drop-note = How many times faster the piece falls while you hold Down, in modern games.
das-cut = DAS cut
das-cut-note = How long the piece after a hard drop is kept from sliding.
das-cancel = DAS cancel
das-cancel-note = A held direction waits again after the other one interrupts it.
turn-at-spawn = Turn at spawn
turn-at-spawn-note = A turn that you hold while there is no piece turns the next one as it appears.
hold-at-spawn = Hold at spawn
hold-at-spawn-note = Keep the hold key down, and the next piece is swapped as it appears.
drop-guard = Hard drop guard
drop-guard-note = How long hard drop is ignored after a piece locks by itself.
handling-unused = Held keys repeat at the terminal's own pace here
family = Games
family-note = Games of one family share their keys.
key-note = An action can have up to four. A key with two actions does the one that is listed first.
add-key = Add
remove-key = Remove
press-a-key = Press a key…
press-a-button = Press a button…
key-is-reserved = The game or the system keeps that key for itself. Press another.
button-is-reserved = Select always retries, and Start always pauses. Press another button.
wants-a-key = This row takes a key of the keyboard. Pads are set under Gamepads.
wants-a-button = This row takes a button of a gamepad. Keys are set under Keys.
no-key = Has none
key-clash = Also: { $others }
reset-keys = Restore the usual keys
reset-keys-note = For this family only.
reset-about = What you have bound will be forgotten.
no-pads = No gamepad yet: plug one in, and press a button
pads-unused = Gamepads work in the window and the browser
dead-zone = Stick dead zone
dead-zone-note = How far the left stick must be pushed.
reset-pad = Restore the usual buttons
reset-pad-note = For this player only. Start always pauses, and Select retries.
muted = Mute
muted-note = Turns off music and effects together.
music-volume = Music
music-volume-note = Set it to 0 to play without music.
effects-volume = Effects
effects-volume-note = The sounds of moves, drops and clears.
buffer = Sound buffer
buffer-note = Raise it if the sound crackles. Lower it for less delay.
strength = Effects strength
strength-note = Of shake, trails, flashes and shards.
reduced-motion = Reduced motion
reduced-motion-note = Removes all flash and shake.
ghost = Ghost
ghost-note = Shows where the piece will land, in games that have one.
grid = Grid
grid-note = Lines behind the stack, in looks that have them.
palette = Colours
palette-note = Colours for the pieces that are easier to tell apart with colour blindness.
palette-theme = Each game's own
palette-red-green = For red-green
palette-blue-yellow = For blue-yellow
patterns = Patterns
patterns-note = Each piece has a mark of its own, so that no colour is needed.
language = Language
language-note = English, or Simplified Chinese.
language-auto = Follow the system
name-of = Name of player { $n }
name-note = Shown in matches, and kept in records.
name-pad-note = Right adds a letter, Up and Down change it, and Left takes it away.
export = Export everything
export-note = Saves your games, settings, rule files and themes as one file. Keep it as a backup, or open it in another copy of Fangkuai.
open-file-note = Adds an export, a record, a rule file, a theme, or the shapes.txt or scores.txt of the original Tris.
delete-theme = Delete a theme
delete-theme-note = Lists the themes, pictures and music that you have added.
themes-about = Your themes, pictures and music
no-themes = You have added no theme, picture or music
records-are-in = Your records are in { $folder }
storage-used = This browser's storage is { $n }% full. Safari clears a site that has not been used for seven days, so export now and then.
browser-clears = Safari clears a site that has not been used for seven days. To keep your games safe, export them under Settings, Files.
licences = Licences
licences-note = Fangkuai is free software, and stands on other people's fonts and code.
licences-about = Fangkuai (MIT or Apache-2.0), fonts, then libraries

## Help

help-any-game = Move and turn the falling pieces. Fill a row to clear it. The game ends when the blocks reach the top.
help-race-for-two = { $help } With two players, the first to the goal wins the round.
help-timed-for-two = { $help } With two players, the higher score wins the round.
help-touch-game = Move and drop with your left thumb, and turn with your right. Keep a button down to repeat it. Pause is at the top right.
help-touch-drill = Move and drop with your left thumb, and turn with your right. The tools that have no button are under More.
help-in-play = Playing
help-general = Other keys
help-here = On this screen
help-records = Every game that you play is saved here. { $device ->
    [touch] Choose a table and a view. Tap a game to pick it, and then watch, review or delete it.
   *[other] Up and Down choose a table, and Left and Right change the view. Move into its list to watch or review a game.
}
help-settings = { $device ->
    [touch] Tap the name of a page, and then a setting. Drag a slider sideways.
   *[other] Left and Right turn the page. Press Down to reach a setting, and then Left and Right to change it.
} Your changes are saved for you.
help-replay = Watch the game again. The keys light up as they were pressed.
help-summary = The coach picks up to three things to work on, and one that you did well. Choose one to see its position. Figures compares both sides, round by round, and shows where each lost round went wrong.
help-review = Step through your game to see where you could have done better. Green shows where the coach would put the piece. A cross marks a covered hole.
replay = Replay
help-own-window = To add your own game, press F on the home screen and open its rule file. Or put the file in { $folder }
help-own-terminal = To add your own game, press F on the home screen, or put its rule file in { $folder }
help-own-browser = To add your own game or watch a friend's replay, choose “Open a file” on the home screen.

## Notices

sound-off = Sound off
sound-on = Sound on
notice-taps = This terminal cannot report held keys: each press is one tap
notice-pad = Gamepad connected
notice-pad-gone = Gamepad unplugged
pad-unmapped = The browser does not know its layout: set its buttons under Settings, Gamepads.
notice-forfeit = The outside bot forfeits
notice-bad-link = This link cannot be followed
notice-not-bound = That cannot be bound
notice-name-cut = A name has 16 characters at most, so the rest was left out
terminal-too-small = Needs { $needed }; this terminal is { $now }. Ctrl+C leaves
terminal-too-small-for-this = Needs { $needed }; this terminal is { $now }. Esc goes back
notice-unreadable = A file could not be used, and was left as it is
notice-checking = Checking the file…
notice-in-play = That game has been taken up in another tab or window
in-play-about = It goes on there, so it has been closed here. Nothing is lost.
notice-not-saved = Could not save
notice-imported = Imported
notice-not-imported = Could not import
notice-partly-imported = Only some could be imported
notice-nothing-new = Nothing new was imported
notice-exported = Exported
notice-partly-exported = Exported, but not every file could be read
notice-not-exported = Could not export
notice-deleted = Deleted
notice-not-deleted = Could not delete
notice-clearing = This browser may clear your games
notice-nearly-full = This browser's storage is nearly full
nearly-full-about = It is { $n }% full. Export everything under Settings, Files, and then delete old games under Records.
and-more = …and { $n } more
exported = { $count ->
    [one] Your files, with one game, are in { $path }
   *[other] Your files, with { $n } games, are in { $path }
}
ask-tris = Is this a file of Tris?
maybe-shapes = { $name } could hold the pieces of the original Tris, as its shapes.txt does. Importing it makes a new game with those pieces.
maybe-scores = { $name } could hold the best scores of the original Tris, as its scores.txt does. Importing it adds these to Tris's table: { $scores }
ask-replace = Replace what you have?
already-differs = You already have another version of { $files }. “Keep both” leaves yours as it is.
settings-differ = Some of this export's settings differ from yours.
games-come-anyway = Its games are added with either answer.
ask-delete-record = Delete this game?
delete-record-about = Its score, replay and puzzles go for good.
ask-delete-score = Delete this score?
delete-score-about = It was imported, and importing its file again brings it back.
ask-delete-card = Delete “{ $title }”?
delete-card-about = Its rule file, { $name }, goes for good, and a game that extends it will stop working. The games that you played stay under Records.
delete-theme-about = The file goes for good, and a game that uses it will stop working.
kept-beside = Kept beside yours: { $files }. Whatever names the first version uses yours.
card-is-at = The card for { $name } is under Your own, at the foot of the Play tab.
theme-is-at = To use the theme, put theme = "{ $name }" in a rule file.
media-is-at = A theme can now use { $name }.
notice-doubtful = A board does not come out as its file says
notice-name-taken = The coach will follow this name in TETR.IO replays
ask-whose-name = Which player are you?
whose-name-about = The coach will follow your side of every TETR.IO match, and make puzzles from those that you import. To change this later, choose This is me in a review.
neither = Neither
ask-take-name = Are you { $name }?
take-name-about = The coach will follow this name in every TETR.IO match. Any puzzles from the other side of those matches will go.
match-is-at = { $first } vs { $second }: { $count ->
    [0] every board agrees with its totals.
    [one] one board differs from its totals, and is marked.
   *[other] { $n } boards differ from their totals, and are marked.
} It is listed under Records.
imported-match = The match is kept as { $path }
record-is-at = The record verifies. It is listed under Records, in History.
imported-theme = Added the theme “{ $name }” as { $path }
imported-media = Added { $path }, for a theme to use
imported-nothing = Nothing changed: all of it is here already
imported-archive = Games added: { $games }. Rule files and themes added: { $files }. { $settings ->
    [changed] Its settings were merged with yours.
   *[unchanged] Your settings are as they were.
}
imported-rules = Added the rule set “{ $name }” as { $path }
imported-record = The record verifies (score { $score }, lines { $lines }), and is kept as { $path }
imported-already = Nothing changed: this is already here as { $path }
imported-scores = { $count ->
    [0] Nothing changed: there are no new scores
    [one] Added one score to the table of Tris
   *[other] Added { $n } scores to the table of Tris
}

## The coach

review = Review
view-coach = Coach
judging = Thinking
reviewing = Reviewing: { $n }%
nothing-to-review = No pieces to review
accuracy = Accuracy
accuracy-word = accuracy
accuracy-of = { $n }% accuracy
lost-most = Where you lost most
bot-lost-most = Where the bot lost most
mistakes-of = { $player }: mistakes
piece-number = Piece { $n }
losing-piece = The piece that ended the game
whole-game = Whole game
best-or-close = Best or close
inaccuracies = Inaccuracies
mistakes = Mistakes
verdict-best = Best
verdict-good = Good
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
about-best = The coach finds nothing better.
about-good = A sound placement.
play-from-here = Play from here
show-the-better-line = Show the better line
show-what-you-played = Show what you played
the-better-line = The better line
line-step = Step { $step } of { $steps }, with the pieces that you could see.
line-end = This is where it leads.
fault-back = Mistake back
fault-on = Next mistake
other-player = Other player
better-holds = Use hold, and play the { $piece }.
better-without-hold = Hold was used. Play the { $piece } without it.
was-held = The { $piece } went into hold first.
keep-held = { $button }, held
summary = Summary
view-advice = Advice
view-figures = Figures
all-rounds = All
show-position = Show it
every-piece = Every piece
this-is-me = This is me
nothing-to-say = The game was too short to learn much from.
to-work-on = To work on
done-well = Done well
where-it-was-lost = Where it was lost
fault-times = { $count ->
    [one] { $fault }
   *[other] { $fault } ×{ $n }
}
praise-perfect = You cleared every block from the field.
spike-of = A spike of { $n }
praise-spike = One run of clears attacked with { $n } rows, your most in this game.
praise-opener = You built this opener and spun it in, without a fault.
steady-stacking = Steady stacking
praise-run = You placed { $n } pieces in a row without a fault.
overwhelmed = Overwhelmed by garbage
ran-out-of-room = Ran out of room
no-one-piece = No one placement was to blame.
lasted-after = { $count ->
    [0] It was the last piece.
    [one] One piece later it was over.
   *[other] { $n } pieces later it was over.
}
garbage-after = { $count ->
    [one] One row of garbage came in from here on.
   *[other] { $n } rows of garbage came in from here on.
}
round-outcome = Round { $n } · { $outcome ->
    [won] Won
    [lost] Lost
   *[undecided] No winner
}
match-outcome = Whole match · { $own }–{ $other }
figure-pps = Pieces a second
figure-apm = Attack a minute
figure-app = Attack a piece
figure-vs = VS score
figure-dug = Rows dug
figure-spins = Spins
heights-and-attacks = Stack heights and attacks
stack-height = Stack height
doubtful-rounds = Not as played, in round { $rounds }: a board differs from the totals in the file.
doubtful-about = This board does not come out as its file says, so it may not be what was played. It counts for nothing in the review.
costliest-habit = Over your last { $n } games, this habit cost you most: { $fault }. My mistakes starts with it.
costs-you-most = Costliest in { $n } games
puzzle-of-habit = This is the habit that costs you most: { $fault }.
part-of = Part of a plan: { $plan }.
plan-opener = { $opener }, { $count ->
    [1] first bag
    [2] second bag
   *[other] third bag
}
plan-donation = Donation
plan-combo-well = Combo well
plan-combo = Combo
plan-digging = Digging
plan-other = Set-up
commonest-fault = Commonest mistake
no-faults = None
in-a-hundred = { $n } in 100 pieces
fault-topped-out = Topped out
why-topped-out = This { $piece } tops out.
better-topped-out = The green placement does not.
fault-blocked-well = Blocked the well
why-blocked-well = This { $piece } blocks the well in column { $n }.
better-blocked-well = The green placement leaves it open.
fault-covered-hole = Covered a hole
why-covered-hole = This { $piece } covers a hole in column { $n }.
better-covered-hole = The green placement keeps the stack more open.
fault-missed-spin = Missed a spin
why-missed-spin = { $count ->
    [one] A spin was there, for one row.
   *[other] A spin was there, for { $n } rows.
}
better-missed-spin = Turn the piece into the green place.
fault-missed-clear = Missed a clear
why-missed-clear = { $count ->
    [one] A row was there to clear.
   *[other] { $n } rows were there to clear.
}
better-missed-clear = The green placement clears now.
fault-buried-hole = Buried a hole
why-buried-hole = This { $piece } buries the hole in column { $n } deeper.
better-buried-hole = The green placement adds nothing over it.
fault-too-high = Built too high
why-too-high = This { $piece } raises the stack to row { $n }.
better-too-high = The green placement stays lower.
fault-deep-gap = Left a deep gap
why-deep-gap = This { $piece } leaves a deep gap in column { $n }.
better-deep-gap = Few pieces fit such a gap; the green placement leaves fewer.
fault-wasted-hold = Wasted the hold
why-wasted-hold = Hold brought this { $piece }, and it clears nothing.
better-wasted-hold = The piece that you put away had the green place.
fault-uneven = Left it uneven
why-uneven = This { $piece } leaves the surface uneven.
better-uneven = The green placement leaves it flatter.
fault-broke-opener = Broke an opener
why-broke-opener = This { $piece } breaks the opener: { $opener }.
better-broke-opener = The green placement goes on with it.
fault-blocked-spin = Blocked a spin
why-blocked-spin = This { $piece } spoils a spin of { $n } rows.
better-blocked-spin = The green placement keeps it alive.
fault-covered-garbage = Covered the garbage
why-covered-garbage = This { $piece } covers the way down to the garbage, in column { $n }.
better-covered-garbage = The green placement leaves it open.
fault-missed-cancel = Missed a cancel
why-missed-cancel = The stack was high, and an attack would have cancelled { $n } rows.
better-missed-cancel = The green placement attacks, and keeps the garbage out.
fault-kept-surge = Kept a surge too long
why-kept-surge = The stack was in danger, with a surge of { $n } rows in hand.
better-kept-surge = The green placement clears, and sends it.
fault-broke-chain = Broke back-to-back
why-broke-chain = This plain clear ends a chain of { $n } back-to-backs, with the stack safe.
better-broke-chain = The green placement keeps the chain.
fault-missed-dig = Put off digging
why-missed-dig = { $count ->
    [one] The stack was high, and a row of garbage was there to clear.
   *[other] The stack was high, and { $n } rows of garbage were there to clear.
}
better-missed-dig = The green placement digs now.
fault-broke-combo = Broke the combo
why-broke-combo = This clears nothing, so the combo ends here.
better-broke-combo = The green placement clears a row, and keeps it going.
fault-combo-dead-end = Combo dead end
why-combo-dead-end = { $count ->
    [0] This keeps the combo, but the next piece cannot clear on what is left.
   *[other] This keeps the combo, but only { $n } more can clear on what is left.
}
better-combo-dead-end = The green placement leaves a shape that the coming pieces fit.
fault-missed-chain = Missed a chain
why-missed-chain = A chain of { $n } clears was ready to go.
better-missed-chain = The green placement sets it off.
tip-topped-out = Near the top, keep the middle clear for the next piece.
tip-blocked-well = Keep your well open, unless a spin will open it again.
tip-covered-hole = Before you cover a cell, know which piece will fill it.
tip-missed-spin = When a slot is ready, look in hold and the queue for its piece.
tip-missed-clear = When the stack is high or the well is full, take the clear.
tip-buried-hole = Stack away from the next hole, so that there is less to dig.
tip-too-high = Fill the low side first, and keep the middle lowest.
tip-deep-gap = Keep one well only. A second needs an I of its own.
tip-wasted-hold = Hold a piece when it has no good place, not from habit.
tip-uneven = Leave a place for each piece that is coming.
tip-broke-opener = Drill this opener slowly, until each piece has its place.
tip-blocked-spin = Leave the T a way in, and stack on the other side until it comes.
tip-covered-garbage = Find the garbage's hole first, and stack round it.
tip-missed-cancel = Watch the bar. When it is tall, attack before you stack.
tip-kept-surge = A surge is also a defence. Send it before you are buried.
tip-broke-chain = While you are safe, wait for a quad or a spin.
tip-missed-dig = Above half the field, dig first and build later.
tip-broke-combo = Before you drop, check whether the piece in hold clears a row.
tip-combo-dead-end = When two placements clear, look at which suits the next piece.
tip-missed-chain = Look for a row whose clearing lets blocks fall into a gap below.
tip-extra-keys = Finesse practice teaches the shortest way for each piece.
fault-extra-keys = Too many keys
why-extra-keys = { $count ->
    [one] This { $piece } took one key too many.
   *[other] This { $piece } took { $n } keys too many.
}
better-extra-keys = This is all it takes to get there:

## Practice

shelf-training = Training
practise = Practise
drill-free = Practice
drill-free-about = Undo, hints, your own boards
drill-free-help = Fill a row to clear it, and take your time: you can undo, ask for a hint or paint your own field. To practise another game, open its options on the home screen and choose Practise.
drill-finesse = Finesse
drill-finesse-about = Every piece in the fewest keys
drill-finesse-help = Place each piece with as few key presses as you can. If you use too many, you get the piece back and see the shortest way.
drill-perfect = Perfect clear
drill-perfect-about = Empty the field in four rows
drill-perfect-help = Clear every block from the field, within four rows. After each piece, you are told whether you still can.
drill-mistakes = My mistakes
drill-mistakes-about = Puzzles from your own games
drill-mistakes-help = Each puzzle is a moment where you went wrong in a game. Find a better place for the piece. Puzzles that you miss come back.
undo = Undo
redo = Redo
restart = First piece
deal = New pieces
new-game = New game
next-position = Next position
try-again = Try again
hint = Hint
gravity-on = Start gravity
gravity-off = Stop gravity
paint = Paint
paint-cell = Toggle
next-colour = Next colour
painting-in = Colour: { $colour }
grey = grey
wipe = Clear all
paint-about = { $device ->
    [touch] Drag over the field to fill cells. Start on a filled cell to empty them.
    [pad] The D-pad moves the cursor.
   *[keys] The arrows move the cursor, and a piece's letter or G paints in its colour. The mouse paints at any time.
}
set-pieces = Set pieces
paste-fumen = Paste a fumen
copy-fumen = Copy as fumen
copy-all = Copy the game
page-back = Page back
page-on = Next page
page-of = Page { $page } of { $pages }
tools = Tools
ask-pieces = Type the letters, the falling piece first.
ask-pieces-and-hold = Type the hold in brackets, and then the queue: [T] IOL
ask-fumen = A fumen is a board as a line of text. Paste one, bare or as a link.
no-such-piece = “{ $letter }” does not belong there. The pieces are { $letters }, and hold takes one.
queue-too-long = A queue has { $n } pieces at most.
practice-counts = Pieces: { $pieces } · Lines: { $lines }
practice-about = No score is kept. The field is kept when you leave.
any-move-starts = Gravity starts with your first move.
undo-to-go-on = Undo to go on.
clean-run = { $n } in a row
best-run = Longest run: { $n }
finesse-about = Place each piece anywhere, with the fewest keys.
keys-too-many = { $count ->
    [one] One key too many
   *[other] { $n } keys too many
}
finesse-again = Here it is again. This is all it takes:
perfect-yes = Still possible
perfect-in = { $count ->
    [one] One piece empties the field. Hint shows it.
   *[other] { $n } pieces empty the field. Hint shows the next.
}
perfect-no = No way left
perfect-no-about = These pieces cannot empty the field within four rows. Undo, and try another place.
perfect-maybe = Too soon to say
perfect-maybe-about = The pieces in view give none, but later ones may.
perfect-done = Play on, or take the next position.
puzzle-task = Find a better place
puzzle-about = You went wrong here. Place this piece, or the one that hold brings.
puzzle-about-no-hold = You went wrong here. Place this piece.
puzzle-solved = Solved
puzzle-hinted = Solved with the hint
puzzle-retried = Solved on a retry
puzzle-missed = Not yet
puzzle-comes-back = This puzzle is still owed, and will come back.
puzzles-left = { $n } to solve
puzzles-done = All done
puzzles-solved = Solved this time: { $n }. New games bring new puzzles.
puzzles-none = No puzzles
puzzles-none-about = Play any game. The mistakes that the coach finds in it come here.
notice-bad-pieces = The pieces were not changed
notice-bad-fumen = This fumen cannot be used
notice-copied = Copied as a fumen
notice-partly-copied = Copied, but not all of it
notice-not-copied = Could not copy
fumen-none = this is not a fumen: it has no `v115@` or `v110@`
fumen-too-long = a fumen is 1 MiB at most
fumen-pages = a fumen has { $n } pages at most
fumen-character = the fumen is broken: it has `{ $character }`, which no fumen has
fumen-cut-short = the fumen is broken at page { $n }: it is cut short
fumen-bad-field = the fumen is broken at page { $n }: its field cannot be read
fumen-bad-piece = the fumen is broken at page { $n }: its piece lies outside the field
fumen-width = a fumen's field is 10 columns wide, and this game's is { $n }
fumen-height = a fumen's field is 23 rows high, and this stack is { $n }
fumen-too-high = its stack is higher than this game's field
fumen-no-pieces = no piece was placed in this game
left-out-pieces = A fumen has only the seven usual pieces, so the hold and the queue were left out.
left-out-queue = A fumen holds about 4,000 pieces of a queue, so the end was left out.
left-out-comment = A fumen's comment holds about 4,000 characters, so the end was left out.
left-out-top = Some pieces stood higher than a fumen's field, and were left out.
fumen-in-puzzles = A puzzle cannot be changed. Paste the fumen under Practice.
also-saved = It is also in { $path }

## Rooms: the ways in

rooms = Rooms
help-rooms = Play with other people, in a window, a terminal or a browser, with no account. One of you hosts a room. The others find it on the same network, or open its link. The game opens no connection until you host, join or look for a room.
host-a-room = Host a room
host-note = Friends on your network can join with the game, or scan a code and play in a browser. If the system asks, let Fangkuai through the firewall.
return-to-room = Go back to your room { $code }
return-note = Your room stays open for as long as anyone is in it, and this program runs.
rejoin-room = Rejoin room { $code }
rejoin = Rejoin
rejoin-note = A room holds your seat for 30 seconds. After that you can still come in for the next match.
find-rooms = Find rooms on this network
find-note = Lists the rooms that are open on your Wi-Fi or cable network.
looking-for-rooms = Looking for rooms
looking-for-room = Looking for room { $code }
looking-note = Some networks hide their rooms. If yours does not appear, ask its host for the link.
join-by-link = Join by link, address or code
link-note = You can also paste a link straight onto this page.
link-note-browser = A browser can join a room, but not host one. Scan the host's code, or give its link here.
join-a-room = Join a room
ask-link = Give the room's link, its code, or the host's address.
ask-code = Give the code that the host's screen shows, such as KXW-7PD.
link = Link
join-as = Take part
as-player = As a player
as-watcher = As a watcher
join-as-note = A watcher sees every board and can chat.
your-name = Your name
name-label = Name
ask-name = Others see this name, and keep their history against you under it.
player-count = { $count ->
    [one] 1 player
   *[other] { $n } players
}
link-no-address = The link has no address.
link-bad-address = That is not a link or an address. An address looks like 192.168.1.5:7460.
link-no-code = The link has no room code. A whole link ends like /#join=KXW-7PD.
link-bad-code = A room code is six letters and digits, such as KXW-7PD.
notice-not-hosted = Could not open a room
notice-no-search = Cannot look for rooms here. Join by link instead
notice-not-joined = Could not join the room
notice-left-room = You are no longer in the room

## Rooms: why a connection has ended

parted-unreachable = Nothing answers at { $address }. Check that the room is still open, that you are on the same network, and that the host's firewall lets Fangkuai in.
parted-unreachable-secure = Could not make a secure connection to { $address }. Check the address, and that its certificate is in order.
parted-not-a-room = Something answers at { $address }, but it is not a Fangkuai room.
parted-lost = The connection dropped, and could not be made again.
parted-bad-host = The host sent something that makes no sense.
parted-bad-rules = The room's rules cannot be read here: { $cause }
parted-disagreement = This program plays the match differently from the host's. Update both to the same release.
parted-closed = The host has closed the room.
parted-too-old = Your Fangkuai is too old for this room. Update it, or open the link in a browser.
parted-too-new = The host's Fangkuai is too old for yours. Ask them to update it, or open the link in a browser.
parted-wrong-code = No room at { $address } has the code { $code }. Each new room has a new code.
parted-too-many-guesses = Too many wrong codes were tried from here. Wait ten seconds, and try again.
parted-full = Every seat is taken. You can still join as a watcher.
parted-full-of-watchers = The room has as many watchers as it can take.
parted-kicked = The owner has sent you out.
parted-banned = The owner has banned you from this room.
parted-replaced = You have joined again from somewhere else.
parted-malformed = The host could not read a message from this program.
parted-too-large = This program sent the host a message that was too large.
parted-too-frequent = This program sent the host too many messages.
parted-out-of-order = This program sent the host a message out of order.
parted-against-rules = This program did something that the room does not allow.
parted-out-of-step = Your board kept coming out differently on the host. Update both programs to the same release.
parted-silent = The connection was too slow to say hello.
parted-left = You have left.

## Rooms: the lobby

room = Room
help-room = Share the link or the code, and get ready. A match starts when every player is ready. Choose a player to set their team or handicap, or to mute them. The owner chooses the rules, adds computers, and can send someone out.
room-title = Room { $code }
room-code = Room code
room-rules = Rules
connecting = Connecting
connecting-to = Connecting to { $address }
reconnecting = Connection lost. Trying again
in-a-match = Match
invite-scan = Scan with a phone on this network
invite-no-site = Friends join from Rooms in their own Fangkuai. This copy has no browser version to give them.
invite-this-machine = Only this machine can reach the room.
copy-link = Copy the link
notice-link-copied = Copied the link
players-caption = Players · { $n }
players-of = Players · { $n } of { $seats }
chat-caption = { $count ->
    [0] Chat
   *[other] Chat · { $n } watching
}
chat = Chat
say = Say
send = Send
ask-chat = Say something to the room.
chat-hint = { $device ->
    [keys] Press T to type
    [pad] Press LT for a phrase
   *[touch] Tap to type
}
phrases = Phrases
phrases-only = Set phrases only
phrase-hello = Hello!
phrase-good-luck = Good luck!
phrase-good-game = Good game!
phrase-one-more = One more?
phrase-one-moment = One moment, please
phrase-thanks = Thanks!
phrase-goodbye = I have to go
start = Start
start-without-them = Start without them
ready = Ready
not-ready = Not ready
take-a-seat = Take a seat
watch-the-match = Watch the match
change-rules = Change rules
add-computer = Add a computer
player-options = Player
you = You
owner = Owner
member-muted = Muted
nameless = Unnamed players
level-number = Level { $n }
device-window = Window
device-terminal = Terminal
device-browser = Browser
win-count = { $count ->
    [one] 1 win
   *[other] { $n } wins
}
state-away = Away
state-playing = Playing
state-watching = Watching
status-in-match = A match is being played.
status-too-few = Waiting for someone to play with.
status-one-team = Everyone is in the same team.
status-waiting = { $count ->
    [one] Waiting for 1 player to be ready.
   *[other] Waiting for { $n } players to be ready.
}
status-waiting-for-you = Everyone else is ready.
status-all-ready = Everyone is ready.
notice-alone = Nobody to play with yet
alone-about = Share the link, or add a computer.
notice-no-seat = Every seat is taken
no-seat-about = The room is set to { $n } players.
notice-seat-lost = You were away for too long
seat-lost-about = A seat is held for 30 seconds. You are back in the room for the next match.
ask-leave-room = Leave the room?
leave-room-about = The room's running score is lost. Your matches stay in Records.
ask-leave-match = Leave the match?
leave-match-about = Leaving counts as a loss.
ask-close-room = Close the room?
close-room-about = This program is the room's host. If you leave it open, the others can play on for as long as it runs.
close-room = Close it
leave-it-open = Leave it open

## Rooms: the owner's choices

room-game = Game
first-to = { $count ->
    [one] One round
   *[other] First to { $n }
}
rounds-note = How many rounds win a match.
mode = Way to play
mode-battle = Battle
mode-race = Race
two-at-a-time = Two on one field
mode-note = In a battle, clears attack. In a race, all get the same pieces and nobody attacks.
teams = Teams
team = Team
team-number = Team { $n }
teams-note = A team wins a round when any of its players does.
seats = Seats
seats-note = The most players. Others can still come in to watch.
chat-free = Anything
chat-phrases = Set phrases only
chat-note = Set phrases suit a room of strangers, or of children.
listed = Listed on this network
listed-note = Anyone on the network can join a listed room. Otherwise they need its link.
handicap = Handicap
handicap-rows = { $count ->
    [0] None
    [one] +1 row
   *[other] +{ $n } rows
}
handicap-note = Rows of garbage to start each round on, for a stronger player.
mute-member = Mute
mute-note = Hides what they say, for you alone.
computer-note = It plays on the host's machine, and is always ready.
remove = Remove
kick = Kick
ban = Ban
ask-kick = Kick { $name }?
kick-about = They can come back in with the link.
ask-ban = Ban { $name }?
ban-about = Nobody new can join this room from their address.

## Rooms: a match and its results

target-even = Even
target-random = Random
target-finish-off = Finish off
target-pay-back = Pay back
badge-target = Target
badge-attacking = Attacking
badge-both = Duelling
badge-ally = Ally
players-left = Left
knockouts = Knockouts
knockouts-short = KOs
apm-short = APM
watching-player = Watching { $name }
next-player = Next player
last-player = Previous
match-menu = Menu
match-goes-on = The match goes on
keep-watching = Keep watching
give-up = Give up
stop-the-match = Stop the match for all
ask-stop = Stop the match?
stop-about = It ends for everyone, with no winner.
stop = Stop
player-away = { $name } has lost the connection
left-and-right = { $left } (left) vs { $right }
watching-instead = You are watching. Take a seat when one is free.
leave-the-room = Leave the room
to-the-room = Room
catching-up = Catching up
you-are-out = You are out
you-win = You win
match-stopped = The match was stopped
by-walkover = { $name } gave up
your-place = You are #{ $n } of { $players }
place-of = #{ $n } of { $players }
play-next = Play next
room-wins = Wins here
wants-rematch = { $name } is ready for a rematch
want-rematch = { $n } are ready for a rematch
head-to-head = won { $wins }, lost { $losses }

## Online

online = Online
not-connected = No server
help-online = A server has rated matches, rooms and leaderboards for all who know its address. There is no sign-up. Anyone can run one, with the program fangkuai-server. The game opens no connection until you choose a server here, or open a link to one.
connect-to = Connect to { $address }
connect-note = There is no sign-up. While you are connected, the games that have leaderboards go on them, under your name.
choose-a-server = Choose a server
choose-a-server-note = A school, a club or a friend can run one. Ask them for its address. You can also paste a link straight onto this page.
ask-server = Give the server's address, such as https://blocks.example or 192.168.1.5.
server-address = Address
connecting-note = Choose this to give up.
disconnect-from = Disconnect from { $address }
disconnect-note = Your games then stay on this device, and you can choose another server.
quick-match = Quick match
quick-match-note = A rated League match, against the nearest rating that is waiting. Each of you must accept it first.
looking-for-opponent = Looking for an opponent · { $time }
search-about = Looking for an opponent near { $rating }. You can do anything else meanwhile, and will be called.
joining-the-queue = Joining the queue. Choose this to stop looking.
search-note = { $count ->
    [0] Nobody else is waiting yet.
    [one] 1 other is waiting, and the range is now ±{ $range }.
   *[other] { $n } others are waiting, and the range is now ±{ $range }.
} Choose this to stop looking.
warm-up = Play { $computer } while you wait
warm-up-note = This game is not rated. It is put aside when an opponent is found.
notice-still-looking = Still looking for an opponent
your-rating = Rating and matches
your-rating-note = Everyone starts at 1500. A rating moves fast at first, and less as it becomes sure.
not-rated-yet = Not rated yet
server-name-note = Everyone on this server sees this name, and no two players can have the same.
unnamed-player = Guest { $digits }
asking-the-server = Asking the server
notice-no-server = Could not connect
notice-left-server = You are no longer connected to the server
notice-refused = The server could not do that
server-unreachable = No Fangkuai server answers at { $address }. If you typed that, check it, and begin it with https:// if the server has that.
server-not-one = Something answers at { $address }, but it is not a Fangkuai server. To join a friend's room, use Rooms.
server-too-new = Your Fangkuai is too old for this server. Update it, or open { $address } in a browser.
server-too-old = The server is too old for your Fangkuai. Open { $address } in a browser.
link-bad-id = The link is cut short or changed. A whole one ends in 16 letters and digits.
parted-needs-secret = The room is on a server, which could not tell who you are.
parted-not-accepted = The match was not accepted in time. No rating has changed.
parted-banned-from-server = Whoever runs this server has banned you, or your network.
parted-server-full = The server can take no new players.
parted-deleted = Your identity on this server has been deleted. Connect again to start afresh.
refused-not-understood = The server and this program do not understand each other. Update the older one.
refused-connection-lost = The connection to the server was lost.
refused-database-away = The server cannot reach its database. Try again in a moment.
refused-too-frequent = That was asked too often. Wait a minute, and try again.
refused-not-found = The server does not have that. It may have been deleted.
refused-full = The server has no space left.
refused-name-taken = Another player has that name.
refused-name-locked = Whoever runs the server has set your name.
refused-bad-rules = The server cannot play those rules.
refused-forged = Forged: the keys do not give the game that was claimed.
refused-replayed = Replayed: that seed, or that very game, has been used before.
refused-slowed-down = Slowed down: the game took longer than its own clock says. A long wait at the start, or a stalled connection, does that too.
refused-sped-up = Sped up: the game ran ahead of real time.
refused-unfinished = The game ended with no result.
refused-too-long = The game is too long for a leaderboard.

## Online: a rated match

match-found = Match found
one-vs-other = { $left } vs { $right }
opponent-is-coming = Your opponent is on the way.
accept = Accept
status-accept = Match found! Accept, to play it for your rating.
status-accepted = Waiting for the match to be accepted.
status-rated-over = This rated match is over.
rounds-won = Rounds won
next-match = Next match
new-rating = Rating { $rating } ({ $change })
notice-stood-up = Your opponent did not accept
stood-up-about = No rating has changed. Looking for another.
match-resumes = The server is back
match-resumes-about = Play goes on from when it was lost.
invite-to-watch = Anyone with the link can watch

## Online: rooms

server-rooms = Rooms, and matches to watch
help-server-rooms = A server's room works like one on your own network, from anywhere. Its matches are not rated. A public room is in this list, and a private one needs its code or its link.
server-rooms-note = Make a room, join one, or watch a match that is being played.
new-public-room = New public room
new-public-room-note = Anyone on this server can find it and join.
new-private-room = New private room
new-private-room-note = Only those who have its code or its link can join.
join-by-code = Join by code or link
ask-server-code = Give the room's code, such as KXW-7PD, or its link.
no-public-rooms = No public room is open, and no rated match is being played
watch-rated-match = Watch { $left } vs { $right }
rated-match-note = A rated match, which you can watch.
room-in-match-note = A match is being played. You can watch it, and play in the next.
room-waiting-note = This room is between matches.
invite-public = A public room: it is in the server's list
invite-private = A private room: share its code or link
listed-on-server = Public
listed-on-server-note = Anyone on the server can join a public room. Otherwise they need its code or its link.
notice-no-computer = No more computers
no-computer-about = The server is running as many as it can.

## Online: leaderboards

leaderboards = Leaderboards and ladder
leaderboard = Leaderboard
for-the-leaderboard = For the leaderboard
help-leaderboards = While you are connected, each of these games goes on its leaderboard. The server deals the pieces and follows every key, so a pause ends the game there. That proves a legal game in real time, but not that a person played it. Days and weeks go by UTC.
leaderboards-note = The best games and the highest ratings. Every game can be watched and reviewed.
ladder = Ladder
all-time = All time
this-week = This week
today = Today
rating = Rating
won = Won
lost = Lost
share-won = Win %
rating-doubt = Give or take
players-heading = Seats
empty-ladder = Nobody has played a rated match yet. Try Quick match.
empty-leaderboard = Nobody is on this leaderboard yet. Play, and be the first.
your-place-here = You are #{ $n }
no-place-here = You are not on it yet
place-in-period = { $period } #{ $n }
notice-entered = On the leaderboard
notice-best-stands = Your best still stands on the leaderboard
notice-entered-to-pause = Paused: the leaderboard has the game up to here
notice-paused-out = Paused: this game is not for the leaderboard
notice-out-of-contest = No server: this game is not for the leaderboard
notice-entered-later = The server has your game
entered-later-about = It goes on the leaderboard when the database is back.
notice-not-entered = Not on the leaderboard
outcome-entered = Leaderboard: #{ $n }
outcome-best-stands = Leaderboard: still #{ $n }
outcome-to-pause = Leaderboard: up to the pause
not-entered-about = { $cause } { $kept }
kept-here = Your own records keep it all the same.
about-player = Player
help-about-player = A player's latest matches, their rating after each, and their best game on each leaderboard. Only they see their matches in private rooms.
past-matches = Matches
best-games = Best games
rating-by-match = Rating after each match
rating-and-place = Rating { $rating } · #{ $n }
no-rated-matches = No rated match yet
no-past-matches = No match yet
no-best-games = On no leaderboard yet
copy-players-link = Player's link

## Online: identity

identity = Your identity
help-identity = A server knows you by a secret code that this device has drawn. There is no password and no e-mail, so write the code down if you care for your rating. A browser forgets it when its site data is cleared, and an export does not have it.
identity-note = Who you are on a server. Carry it to another device, or delete it.
notice-no-server-yet = You are not connected to a server
no-server-yet-about = You have an identity on each. Connect on the Online tab first.
show-code = Show your code
copy-code = Copy your code
code-warning = Give it on another device, to be the same player there. Whoever has it is you, so show it to nobody.
notice-code-copied = Copied your code
carry-in = Use a code from another device
carry-in-note = This device then plays as that player, with their rating and their entries.
ask-identity-code = Give the code that the other device shows under Your identity.
identity-code = Code
ask-carry-in = Become the other player?
carry-in-about = You would stop being { $name } on this device. To be that player again, you will need the code that it has now.
use-the-code = Use the code
notice-identity-taken = This device now plays as
notice-code-refused = Could not use that code
code-malformed = A code is 30 letters and digits, in six groups. It has no vowels.
code-unknown = No player on this server has it. Check it for a slip.
delete-identity = Delete your identity
ask-delete-identity = Delete { $name } from this server?
delete-identity-note = The server forgets your name, your rating, your entries and your matches, for good. The records on this device stay.
notice-identity-deleted = Your identity is deleted
identity-deleted-about = The server has nothing of yours now.
notice-no-identity = Could not keep your identity for this server

## The top of the home screen, and the computers

tab-versus = Versus
tab-versus-online = Versus •
shelf-computers = Ten computers
shelf-people = With other people
lead-new-here = New here?
lead-welcome-back = Welcome back
lead-up-next = Up next
lead-next-opponent = Your next opponent
lead-first-game = Play your first game
lead-first-game-about = { $title }: fill a row to clear it
lead-try = Try { $title }
lead-beat-best = Beat your best at { $title }
challenge = { $title } challenge
challenge-first = Set your first best
challenge-time = Finish in { $target }
challenge-reach = Reach { $target }
challenge-met = Done
achievements = Achievements
achievements-summary = Something to aim for
rooms-summary = Play your friends
online-summary = Rated matches and leaderboards
sign-daily = 日
sign-challenge = 战
sign-achievements = 成
sign-rooms = 友
sign-online = 网
earned = Earned
go-to-its-game = Go to its game
notice-finish-first = First finish or leave the game that is open
computer-1 = Tortoise
computer-1-sign = 龟
computer-1-manner = Very slow, and makes a mess
computer-2 = Panda
computer-2-sign = 熊
computer-2-manner = Unhurried, and often slips
computer-3 = Carp
computer-3-sign = 鲤
computer-3-manner = Keeps low, and only tries to last
computer-4 = Rabbit
computer-4-sign = 兔
computer-4-manner = The first to hold, and to build an attack
computer-5 = Monkey
computer-5-sign = 猴
computer-5-manner = Likes a T-spin, and still slips
computer-6 = Crane
computer-6-sign = 鹤
computer-6-manner = Steady and tidy, and seldom slips
computer-7 = Fox
computer-7-sign = 狐
computer-7-manner = Quick, and plans well ahead
computer-8 = Tiger
computer-8-sign = 虎
computer-8-manner = Fast and fierce, and hardly ever slips
computer-9 = Phoenix
computer-9-sign = 凤
computer-9-manner = Never slips, and faster than most people
computer-10 = Dragon
computer-10-sign = 龙
computer-10-manner = Full strength, at full speed
next-opponent = Next opponent
next-is = Next: { $name }

## Rewards, ghosts, figures and exact times

knockout = Knockout
knocked-out = K.O.
race-ghost = Race it
race-your-best = Race your best
ghost-short = Ghost
against-the-ghost = Against the ghost
picture = Picture
notice-picture = The picture is saved
notice-picture-copied = The picture is copied, and saved
lead = Lead
quad-rate = Quad rate
drought = Drought
longest-drought = Longest drought
burn = Burn
uncapped = Past the cap
sections = Sections
keys-a-piece-short = KPP
attack-a-minute-short = APM
attack-a-piece-short = APP
attack-a-piece = Sent a piece
page-figures = Figures
figure-alone = Beside the field, { $n }
figure-alone-note = What stands to the left of the field in the modern games, from the top down.
figure-in-match = In a match, { $n }
figure-in-match-note = What stands under each well in a match, from the left.
figure-nothing = Nothing
uncapped-score = Score past the cap
uncapped-score-note = Shows Retro's score past 999,999. The records keep the capped score.
scenery = Scenery
scenery-note = Automatic draws less of it where the machine is slow. Plain has none.
scenery-auto = Automatic
scenery-full = Full
scenery-plain = Plain
soft-drop-delay = Soft-drop delay
soft-drop-delay-note = With a delay, a tap moves the piece one row, and only a hold this long soft-drops it.
times-in-frames = Times in frames
times-in-frames-note = Shows these times in frames, of which a second has 60.
frames = { $n } F
type-a-time = Type a time
ask-milliseconds = Type milliseconds, such as 83, or frames, such as 5F.
ask-frames = Type frames, such as 5.5, or milliseconds, such as 83 ms.
notice-not-a-time = The time is unchanged
not-a-time-about = “{ $typed }” is not a time from 0 to { $n } ms, such as 83 ms or 5F.

## Learn

tab-learn = Learn
help-tab-learn = Take the course a lesson at a time, solve puzzles, or train. The large card at the top is what we would do next, going by your latest games.
lead-first-steps = Learn in three minutes
lead-first-steps-about = Six short steps, then a real game
lead-from-your-games = From your games
habit-lately = { $count ->
    [one] { $fault }: once lately
   *[other] { $fault }: { $n } times lately
}
next-lesson-in = Your next lesson in { $chapter }
shelf-course = The course
shelf-packs = Your packs
shelf-openers = Openers
shelf-your-openers = For you
shelf-book = The book
board-count = { $count ->
    [one] One board
   *[other] { $n } boards
}
import-pack = Open a pack
import-pack-summary = Lessons that someone else has written
sign-import-pack = 添
sign-pack = 课
sign-broken = 误
delete-pack-about = This deletes { $name }. Your progress in it is kept.
pack-is-at = { $name } is under Learn.
imported-pack = Added the pack “{ $name }” as { $path }
imported-packs = Packs added: { $n }.
imported-progress = Its progress in Learn was merged with yours.
notice-no-such-lesson = That lesson is no longer here
notice-no-solution = This board has no solution to show
glossary = Glossary
glossary-summary = What the game's words mean
sign-glossary = 词
open-lesson = Lesson

## Learn: a lesson

lesson = Lesson
help-lesson = Do what the yellow line asks. Nothing falls or locks by itself, and any answer that works is right. Show me plays the next piece for you to watch.
lesson-of = Lesson { $n } of { $all }
step-of = Step { $n } of { $all }
show-me = Show me
skip = Skip
start-again = Start again
next-lesson = Next lesson
once-more = Again
play-a-game = Play a game
well-done = Well done
lesson-done = Lesson done
ready-to-play = That is all you need. In a real game the pieces fall by themselves, slowly at first.
boards-skipped = { $count ->
    [one] You skipped one board. It will wait for you.
   *[other] You skipped { $n } boards. They will wait for you.
}
last-lesson = That was the last lesson.
two-sentences = { $first } { $second }
step-left = { $count ->
    [one] Move it left
    [2] Move it left twice
   *[other] Move it left { $n } times
}
step-right = { $count ->
    [one] Move it right
    [2] Move it right twice
   *[other] Move it right { $n } times
}
step-rotate = { $count ->
    [one] Turn it right
    [2] Turn it right twice
   *[other] Turn it right { $n } times
}
step-rotate_back = { $count ->
    [one] Turn it left
    [2] Turn it left twice
   *[other] Turn it left { $n } times
}
step-flip = { $count ->
    [one] Give it a half turn
    [2] Give it a half turn twice
   *[other] Give it a half turn { $n } times
}
step-down = { $count ->
    [one] Tap it down
    [2] Tap it down twice
   *[other] Tap it down { $n } times
}
step-slide-left = Hold left until it stops
step-slide-right = Hold right until it stops
step-floor = Lower it until it lands
step-hard_drop = Drop it
step-hold = Hold it for later
step-undo = Undo, and try again
aim-outline = Fill each outline with its piece.
aim-spin = { $count ->
    [1] Make a T-spin single.
    [2] Make a T-spin double.
   *[other] Make a T-spin triple.
}
aim-clear = { $count ->
    [one] Clear a row.
   *[other] Clear { $n } rows with one piece.
}
aim-lines = { $count ->
    [one] Clear a row.
   *[other] Clear { $n } rows.
}
aim-dig = { $count ->
    [one] Clear a grey row.
   *[other] Clear { $n } grey rows.
}
aim-combo = Make a combo of { $n }: each piece must clear.
aim-back-to-back = { $count ->
    [one] Make a back-to-back clear.
   *[other] Make { $n } back-to-back clears.
}
aim-attack = { $count ->
    [one] Send one row of attack.
   *[other] Send { $n } rows of attack.
}
aim-cancel = Cancel all the garbage before any comes in.
aim-perfect-clear = Empty the field.
aim-every-piece = Place every piece.
aim-height = { $count ->
    [one] Get the stack down to one row, counting any garbage that waits.
   *[other] Get the stack down to { $n } rows, counting any garbage that waits.
}
aim-step = { $count ->
    [0] End with a level stack.
    [one] End with no step higher than one row.
   *[other] End with no step higher than { $n } rows.
}
limit-no-holes = Leave no holes.
limit-well = Keep column { $n } open.
limit-well-until-then = Until then, keep column { $n } open.
limit-finesse = Use the fewest presses.
limit-keep-chain = Keep the back-to-back chain.
chain-label = Back-to-back
surge-label = Surge
stuck-after-hold = In this order, the pieces cannot do it. Undo the hold.
own-way = On your own
own-way-about = That leaves the way that we know. Play on if you see another, or undo.
tip-hold = Hold it, and place the { $piece } first.
tip-lower = It cannot fall into its place: lower it until it lands, and then slide or turn it.
tip-turn = Try it turned another way.
miss-off-outline = This { $piece } is not on an outline.
miss-broke-chain = This { $piece } makes a plain clear, which ends the chain.
miss-let-garbage-in = { $count ->
    [one] This { $piece } clears nothing, so a row of garbage comes in.
   *[other] This { $piece } clears nothing, so { $n } rows of garbage come in.
}
miss-no-spin = That is no spin. The T must turn into the slot, as its last move.
miss-mini-spin = That is only a mini spin. Both corners beside the T's point must be filled.
miss-small-spin = { $count ->
    [one] That spin clears only one row.
   *[other] That spin clears only { $n } rows.
}
miss-spent-the-t = That was your last T, and it cleared nothing. Look for a slot that it can turn into.
miss-small-clear = { $count ->
    [one] This { $piece } clears only one row, and too little is left for more.
   *[other] This { $piece } clears only { $n } rows, and too little is left for more.
}
miss-broke-combo = This { $piece } clears nothing, so there can be no combo that long.
miss-above-the-clear = This { $piece } starts a row that the other pieces cannot fill.
miss-no-place = After this { $piece }, the { $next } has no good place.
miss-high-step = { $count ->
    [one] That leaves a step of one row between columns { $left } and { $right }.
   *[other] That leaves a step of { $n } rows between columns { $left } and { $right }.
}
miss-fell-short = { $aim ->
    [spin] The pieces are used up, with no such spin.
    [clear] The pieces are used up, and none cleared { $wanted } rows.
    [lines] The pieces are used up, with { $n } of { $wanted } rows cleared.
    [dig] The pieces are used up, with { $n } of { $wanted } grey rows cleared.
    [combo] The pieces are used up, and only { $n } in a row cleared.
    [back-to-back] The pieces are used up, with { $n } of { $wanted } back-to-back clears.
    [attack] The pieces are used up, with { $n } of { $wanted } rows of attack.
    [cancel] The pieces are used up, and garbage is still waiting.
    [perfect-clear] The pieces are used up, and some cells are left.
    [height] The stack and its garbage come to { $n } rows, not { $wanted }.
   *[other] The pieces are used up.
}
miss-dead-end = { $aim ->
    [spin] With this { $piece } there, the T is left with no slot to spin into.
    [back-to-back] With this { $piece } there, too few quads or spins are left for the chain.
    [clear] With this { $piece } there, no piece can clear that many rows.
    [lines] This { $piece } leaves gaps that the other pieces do not fit.
    [dig] With this { $piece } there, the other pieces cannot reach the gaps.
    [combo] This { $piece } leaves a shape in which the combo runs out.
    [perfect-clear] This { $piece } leaves a gap that the other pieces do not fit.
    [height] With this { $piece } there, the other pieces cannot clear enough.
    [step] With this { $piece } there, the other pieces must leave a hole or a high step.
    [every-piece] With this { $piece } there, a later piece has no good place.
    [outline] This { $piece } is in the way of another outline.
   *[other] With this { $piece } there, the other pieces cannot attack hard enough.
}

## Learn: puzzles

puzzles = Puzzles
puzzles-summary = Chosen by your rating
sign-puzzles = 谜
help-puzzles = Do what the yellow line asks, with the pieces that you are given. You may use hold. Your first try at a puzzle moves your rating up or down, and Show me counts as a miss. Skipping costs nothing.
daily-puzzle = Daily puzzle
sign-daily-puzzle = 题
puzzle-kind-spin = Find the spin
puzzle-kind-spin-summary = Build the slot, then turn in
sign-puzzle-spin = 旋
puzzle-kind-dig = Dig out
puzzle-kind-dig-summary = Get down through the garbage
sign-puzzle-dig = 挖
puzzle-kind-survive = Survive garbage
puzzle-kind-survive-summary = Clear and cancel near the top
sign-puzzle-survive = 守
puzzle-kind-combo = Keep the combo
puzzle-kind-combo-summary = A clear with every piece
sign-puzzle-combo = 连
puzzle-kind-clear = Clear the field
puzzle-kind-clear-summary = Find the perfect clear
sign-puzzle-clear = 清
puzzle-kind-stack = Stack it flat
puzzle-kind-stack-summary = No holes and no high steps
sign-puzzle-stack = 平
your-puzzle-rating = Your rating
this-puzzle = This puzzle
solved-so-far = Solved
next-puzzle = Next puzzle
more-puzzles = More puzzles
another-tomorrow = Everyone has the same puzzle today, and a new one tomorrow.
only-first-try-counts = Only your first try at a puzzle counts for your rating.

## Learn: openers

opener-trainer = Opener trainer
opener-trainer-summary = Build the first bags by heart
help-opener-trainer = Build an opener from a real bag, in any order and either way round. The guides fade as you succeed, and come back after a slip. An opener that you slip in joins your weak ones.
any-opener = Let the bag choose
any-opener-summary = See which openers a bag can build
weak-openers = Your weak openers
weak-openers-summary = Those that you slipped in lately
sign-weak-openers = 练
notice-no-weak-openers = You have no weak openers
no-weak-openers-about = An opener comes here when you slip in it, and stays until you need no guides for it.
add-opener = Add your own
add-opener-summary = Copy a fumen, then choose this
sign-add-opener = 添
ask-opener-fumen = Paste a fumen of the opener.
fumen-label = Fumen
ask-opener-name = What is this opener called?
my-opener = My opener
opener-no-pieces = it has no coloured pieces
opener-too-high = page { $n } is more than 12 rows high
opener-broken-pieces = the colours on page { $n } do not make whole pieces
opener-unknown-stack = page { $n } has grey cells that no earlier page builds
opener-unbuildable = its pieces cannot be built in any order, or it has more than four bags, or more than 12 shapes for one
bag-count = { $count ->
    [one] One bag
   *[other] { $n } bags
}
try-count = { $count ->
    [one] One try
   *[other] { $n } tries
}
a-piece = { $time } a piece
bag-number = Bag { $n }
mirrored = Mirrored
new-bag = New bag
for-this-bag = Other openers
bag-can-build = { $bag } can build
opener-task = Build it from these pieces, either way round.
opener-keep-the-slot = Only a T-spin is left. Keep its slot open until the T comes.
opener-clear = Now empty the field. Any perfect clear will do.
built-lately = Built lately
time-a-piece = Time a piece
guides = Guides
guide-whole-shape = All
guide-next-piece = Next piece
guide-after-a-pause = If you pause
guide-none = None
not-this-bag = Not with this bag
not-this-bag-about = { $bag } cannot build it, even with hold or as its mirror.
opener-built = Built
opener-built-with-help = Built, with help
opener-complete = That is the whole opener.
opener-no-clear = These pieces gave no perfect clear, so it ends here.
opener-variation-complete = The book has no more of this variation. Others go on to the next bag.
opener-cannot-go-on = All right so far. The next pieces cannot build the next bag, so it ends here.
slip-off-the-shape = That piece does not go there in this opener.
slip-wrong-order = That fits the opener or its mirror, but the pieces to come cannot finish it that way. Try hold, or the other way round.
slip-lost-the-slot = That takes the T's slot away.
slip-lost-the-clear = After that piece, those in view give no perfect clear.

## Create

tab-create = Create
help-tab-create = Make a game or a puzzle of your own, or start from any other. Your games also stand on the Play tab. To add a game that a friend has sent, paste its code here.
create-begin = Begin
create-yours = Your games
create-from = Start from any game
create-game = New game
create-game-summary = Draw pieces, set a goal
sign-create-game = 创
create-puzzle = New puzzle
create-puzzle-summary = Paint a field to solve
sign-create-puzzle = 谜
open-code = Open a code
open-code-summary = Copy a friend's code first
sign-open-code = 添
ask-game-code = Paste the code or the link. Any words round it do no harm.
game-code = Code
my-game = My game
my-puzzle = My puzzle
my-version = My { $title }
copy-of = { $title } copy
start-from-it = Start from this
edit-game = Edit
play-it = Play it
share-game = Share
rename-game = Rename
copy-game = Make a copy
ask-title = Give the game a new name. Its scores stay with it.
make-puzzle = Make a puzzle
editor = Editor
help-editor = Each page sets one side of your game, and every change is saved as you make it. The bot plays along and says whether the game works. For a puzzle, the solver looks for a solution; if it finds none, solve it yourself.
page-pieces = Pieces
page-field = Field
page-speed = Speed
page-goal = Goal
page-garbage = Garbage
page-score = Score
page-about = About
editor-pages-note = Each page sets one side of the game. Changes are saved as you make them.
editor-pieces-note = Choose a piece to change it, or add one with +.
editor-drawing-note = Paint the cells of the piece. They need not touch.
editor-undo-note = Undo brings it back.
editor-hold = Hold
editor-hold-note = Whether the player can put a piece aside for later.
editor-gravity = Falling speed
editor-gravity-note = How long a piece takes to fall one row. By level, it gets faster as the level rises.
gravity-by-level = By level
gravity-none = It does not fall
gravity-instant = Instant
time-a-row = { $time } a row
wall-kicks = Wall kicks
wall-kicks-note = Where the piece tries to go when something is in the way of a turn.
kicks-like = Like the { $letter }
usual-kicks = The usual
no-kicks = None
in-a-bag = { $n } in a bag
automatic = Automatic
as-drawn = Only as drawn
an-hour = An hour
players-one = One player
players-against = Two, against each other
players-together = Two, together
theme-rush = Rush
theme-race = Race
new-piece = New piece
next-piece = Next piece
remove-piece = Remove piece { $letter }
wipe-start = Empty the starting field
how-it-turns = How it turns
piece-colour = Colour
piece-named = Piece { $letter }
drawing = Drawing
colour-cyan = Cyan
colour-yellow = Yellow
colour-purple = Purple
colour-green = Green
colour-red = Red
colour-blue = Blue
colour-orange = Orange
colour-pink = Pink
paint-by-keys = Click or press Space to paint
paint-by-pad = Press A to paint
paint-by-touch = Tap a cell to paint it
type-it = Type it
in-seconds = Seconds
saved-as = Saved as “{ $title }”
not-saved-yet = Not saved yet
no-changes-yet = No changes yet
fault-of = { $name }: { $cause }
fault-on-page = { $page } → { $name }: { $cause }
piece-is-empty = Piece { $letter } needs at least one cell.
piece-does-not-fit = Piece { $letter } has no room to appear. Make it smaller, or the field larger.
remove-faulty-key = Remove the faulty key
trial-faulty = It cannot be played yet
trial-bot = The bot is trying it
trial-bot-done = The bot has tried it
trial-solver = The solver
trial-going = Trying it
trial-far-off = It cleared { $n } lines, and is far from the goal
notice-option-dropped = That was an option of the game, and the option has gone with it
notice-saved-beside = Something else changed the file, so your changes are in a new one
leave-unsaved = Leave anyway
leave-unsaved-about = If you leave now, your latest changes are lost. You can still share the game, to keep it as a code.
trial-won = Playable: it reached the goal
trial-lines = Playable: it has cleared { $n } lines
trial-hard = Hard: it lost after { $n } lines
trial-too-hard = { $count ->
    [one] Too hard: it lost after { $n } piece
   *[other] Too hard: it lost after { $n } pieces
}
trial-few-lines = { $count ->
    [one] It cleared only { $n } line
   *[other] It cleared only { $n } lines
}
trial-out-of-pieces = It ran out of pieces before the goal
trial-solving = Looking for a solution
trial-solved = { $count ->
    [one] Solvable with { $n } piece
   *[other] Solvable with { $n } pieces
}
trial-makers-solution = { $count ->
    [one] Solvable: its maker did it with { $n } piece
   *[other] Solvable: its maker did it with { $n } pieces
}
trial-impossible = These pieces cannot reach the goal
trial-gave-up = No solution found. Solve it to prove it
test-play = Not scored
back-to-editor = Back to the editor
test-won = Goal reached
test-solved = Solved
test-out-of-pieces = Out of pieces
help-share-game = The code holds the whole game, so it needs no server. Send it in any chat. Your friend pastes it into Fangkuai, or opens the link.
share-with-link = Send the code or the link, or let a phone scan the square.
share-without-link = Send the code, or let a phone scan it. Your friend pastes it into Fangkuai. For a link, connect to a server first.
share-no-qr-code = This game is too large for a QR code.
share-no-media = Its own picture and music are not in the code.
qr-code-needs-room = Make the terminal larger to see the QR code.
copy-game-code = Copy the code
notice-game-code-copied = Code copied
notice-not-shared = This game cannot be shared
shared-game = A shared game
shared-puzzle = A shared puzzle
help-shared-game = Nothing is saved until you add the game. It gets a file of its own, and never replaces one of yours.
shared-with-a-look = It comes with a look of its own.
add-and-play = Add and play
add-game = Add to my games
notice-game-added = Added to your games
notice-game-known = You have this game already
notice-bad-game-code = That code cannot be opened
host-has-a-room = Your room is still open. Go back to it from Rooms, and choose the game in its settings.
host-needs-a-server = A browser needs a server to host a room. Connect to one under Versus, or send the code to a friend who has the program.
kinds-of-piece = { $count ->
    [one] { $n } kind of piece
   *[other] { $n } kinds of piece
}
pieces-to-play = { $count ->
    [one] { $n } piece to play
   *[other] { $n } pieces to play
}
goal-is = Goal: { $goal }
goal-dig = { $count ->
    [one] dig { $n } row
   *[other] dig { $n } rows
}
goal-spins = { $count ->
    [one] { $n } spin
   *[other] { $n } spins
}
goal-attack = { $n } attack
goal-perfect-clears = { $count ->
    [one] { $n } perfect clear
   *[other] { $n } perfect clears
}
goal-points = { $n } points
goal-level = level { $level }
