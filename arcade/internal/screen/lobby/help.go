package lobby

import "example.com/keycade/arcade/internal/play"

// The help pages, in the form that ui.NewReader reads.

const menuHelp = `# Everywhere
arrows	move; so do h, j, k and l
Enter	choose; or click, or tap
Esc, q	back
?, F1	help for the screen you are on
Ctrl+L	redraw
Ctrl+C	disconnect; every move is already saved

# In the menu
1 to 4	a game, with its levels and best results
c	continue a saved match
d	today's challenges
t	play together: races and tables
w	watch others play
f	hall of fame
m	my statistics
r	history, with the coach's reviews
n	my name
a	account: keys, codes, your data
s	settings; go here if the screen looks wrong
v	view the latest record, when there is one

# Who you are
Your SSH key is your account: there is nothing to sign up for. Without a key you are a guest, and get a recovery code to come back with.

# Screen readers and scripts
Every game can also be played in plain lines of text. Connect with the word help after the arcade's address.`

const levelsHelp = `# Choosing a level
↑ ↓	choose; a digit picks a numbered level
← →	in Mulan, how many people share this keyboard
Enter	play, or continue the level's saved match
f	the level's hall of fame`

const customHelp = `# Controls
↑ ↓	columns, rows or mines
← →	one less, one more
- +	ten less, ten more
digits	type the figure
Enter	play

A custom board is saved like any other, but enters no hall of fame and no statistics. With the figures of a standard level, it is that level.`

const continueHelp = `Every move is saved as you make it, so you can leave a match, or hang up, at any time. Tables that still wait for players are listed first.

The timer stands still while you are away. But a board can be studied meanwhile, so a result's time runs from its first move to its last.

# Controls
↑ ↓	choose
Enter	continue`

const dailyHelp = `Each day has one puzzle of each kind, the same for everyone. New ones come at midnight UTC.

You have one try, with no undo, timed from when you first see the board. Win on days in a row to build a streak. A daily ranks on its day's board, not in the all-time hall of fame.

Nobody can watch or replay a daily before they have finished their own.

# Controls
arrows	choose
Enter	play, continue, or see your result and its line to share
f	the whole board, with replays and earlier days`

const dailyBoardsHelp = `# Controls
Tab	the next game
← →	the day before, the day after
↑ ↓	choose an entry
Enter	its replay, once you have finished your own try or the day is over
b	by time alone
t	tries that were typed in line mode`

const togetherHelp = `# Races
Two to eight players get the same puzzle after a countdown. You see how far the others have come, but not their boards. There is no undo and there are no hints, and a race enters no hall of fame.

# Tables
At a Mulan table, people and computers take turns. If someone drops out, the computer plays for them after a minute, until they return.

# Controls
r	start a race
o	open a Mulan table
c	join by code
Enter	join the listed table under the cursor

There is no chat: small children play here.`

const tableFormHelp = `# Controls
↑ ↓	choose a line
← →	change it; or tap its arrows
Enter	open the table, and get its code

A listed table shows in everyone's lobby, and its match among those to watch. Any other takes its code to join.`

const waitingHelp = `Pass the code on. The table starts by itself when it is full.

Enter starts it sooner. That is for the host, or for anyone if the host has gone.

p lists it for everyone, or hides it.`

const watchHelp = `Watch any listed match live, drawn for your own terminal. You see no more than its player does, and they see how many are watching.

Players who have turned watching off are counted, but not listed. Neither are Mulan matches, unless their players choose so. To watch a daily challenge or a race, finish your own try of it first.

# Controls
↑ ↓	choose a player
Enter	watch
n	watch a player by name`

const fameHelp = `# Controls
Tab	the next game, and last the champions
← →	the level
↑ ↓	choose an entry
Enter	its replay
a	best averages, or best single matches
b	by time alone
m	this month, or all time
t	typed play, or play on screen

# What ranks
A win without undo, hints or practice keys. Each player appears once, with their best, and of equal results the earlier stands higher. A guest ranks after taking a name. Your own place is shown below the top ten.

# Averages
Five ranked matches in a row, or twelve in Mastermind, where one lucky guess proves nothing. The best and the worst are dropped. A loss is the worst, and two spoil the average.

# Typed play
A match with moves from line mode, or with keys faster than fingers, ranks on boards of its own.

# Champions
` + play.ChampionsRule

const statsHelp = `Your ranked matches of each standard level. Turning a match into practice, or giving it up, counts as a loss. Dailies, races, custom boards and shared keyboards are not counted.

# Controls
← →	the game and level
↑ ↓	choose one of your ten best
Enter	its replay
x	reset: count from now on; nothing is deleted`

const historyHelp = `Your finished matches, the newest first.

# Controls
↑ ↓	choose; older matches appear as you go down
Enter	review it move by move, with the coach's remarks
r	replay it`

const accountHelp = `Your SSH key is your account. It can have several keys, one for each machine.

# To link two machines
On one, choose Get a link code. On the other, choose Enter a code. If both have played, the two accounts become one, and every result and save is kept.

# If you lose your key
A recovery code opens your account from anywhere. Get one now and write it down. Letter case, spaces and dashes do not matter.

# Keys
They are listed at the bottom. Enter on one shows all about it, and offers to remove it. The last way into an account cannot be removed.`

const settingsHelp = `Settings take effect at once, and follow your account to every machine.

Colors and Characters are guessed from what your terminal says of itself. If this screen has garbage on its last line, set Characters to ASCII only. If it blinks or is hard to read, set Colors to 16 or none.

# Controls
up, down	choose a line
left, right	change it; so do Enter and a tap on its arrows`
