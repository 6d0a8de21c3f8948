package line

import (
	"slices"

	"example.com/keycade/arcade/internal/play"
)

// command is a line of the help page, and what it does.
type command struct {
	name    string
	aliases []string
	// form is its arguments, if it takes any, and needs says which cannot be left out.
	form, needs string
	flags       []flag
	meaning     string

	// run answers in lines. A command without it speaks what open opens.
	run  func(*console, request) error
	open func(*play.Visit, request) (*Opening, error)
	// screen commands are opened on a screen if there is one.
	screen bool
	// aside commands also work in the middle of a match.
	aside bool
}

// The names of the commands that are written without one.
const (
	noCommand   = ""
	gameCommand = "GAME"
)

var commands []*command

// The list is made here because it refers to itself: the menu and help read it.
func init() {
	const aGame, aMatch = "a game", "a match's id, as history and scores give it"
	const variant = "[VARIANT|daily]"
	playFlags, grid, yes := []flag{peopleFlag, gridFlag}, []flag{gridFlag}, []flag{yesFlag}
	commands = []*command{
		{name: noCommand, flags: grid, run: (*console).menu, open: opens(Opening{}), screen: true},
		{name: "play", form: "GAME " + variant, needs: aGame, flags: playFlags, open: openMatch,
			meaning: "resume or start a match, and play it a move a line"},
		{name: gameCommand, form: variant, flags: playFlags, open: openMatch, screen: true,
			meaning: "the same, but on a screen if there is a terminal"},
		{name: "games", run: (*console).games, meaning: "list the games and their variants"},
		{name: "daily", aliases: []string{"dailies"}, run: (*console).dailies, meaning: "list today's challenges, and your streaks"},
		{name: "unfinished", aliases: []string{"continue", "saves"}, run: (*console).unfinished, meaning: "list your unfinished matches and waiting tables"},
		{name: "resume", form: "MATCH", needs: "a match's id, as unfinished gives it", flags: grid, open: openSaved, screen: true,
			meaning: "go on with one of those matches"},
		{name: "hint", form: "GAME " + variant, needs: "a game, or type it during a match", run: (*console).hint,
			meaning: "ask the coach for a move; the match becomes practice"},
		{name: "history", form: "[COUNT]", run: (*console).history, meaning: "list your last finished matches"},
		{name: "replay", form: "MATCH", needs: aMatch, flags: grid, open: openReplay, screen: true, meaning: "go through a match, move by move"},
		{name: "review", form: "MATCH", needs: aMatch, flags: grid, open: openReview, screen: true, meaning: "hear the coach on a finished match"},

		{name: "scores", form: "GAME [VARIANT|daily [DATE]]", needs: aGame, flags: []flag{typedFlag, monthFlag, averageFlag, fastestFlag},
			run: (*console).scores, aside: true, meaning: "read a hall of fame"},
		{name: "champions", flags: []flag{typedFlag}, run: (*console).champions, aside: true, meaning: "read the standings across all games"},
		{name: "stats", aliases: []string{"statistics"}, form: "[GAME [VARIANT]|reset]", flags: yes, run: (*console).stats, aside: true,
			meaning: "read your statistics, or count them from now"},

		{name: "who", aliases: []string{"tables"}, run: (*console).who, meaning: "list who is playing, and the open tables"},
		{name: "table", aliases: []string{"race"}, form: "GAME [VARIANT]", needs: aGame, flags: []flag{seatsFlag, listedFlag, gridFlag}, open: openTable, screen: true,
			meaning: "open a table for Mulan, or for a race at a puzzle"},
		{name: "join", form: "CODE", needs: "a table's code", flags: grid, open: openSeat, screen: true, meaning: "take a seat at a table, or take yours back"},
		{name: "watch", form: "NAME", needs: "a player's name, as who gives it", flags: grid, open: openWatch, screen: true, meaning: "follow a player's match"},

		{name: "whoami", run: (*console).whoami, aside: true, meaning: "say your name and your keys"},
		{name: "name", form: "NAME", needs: "the name that you want", run: (*console).rename, aside: true, meaning: "take a name"},
		{name: "settings", aliases: []string{"set"}, form: "[SETTING VALUE]", run: (*console).settings, aside: true,
			meaning: "list your settings or change one, as in settings watching off"},
		{name: "link", form: "[CODE]", flags: yes, run: (*console).link, meaning: "get a link code, or give one to join this key to its account"},
		{name: "recovery", run: (*console).recovery, meaning: "get a recovery code, which replaces the last"},
		{name: "recover", flags: yes, run: (*console).recover, open: opens(Opening{Recover: true}), screen: true,
			meaning: "read a recovery code from standard input, and open its account"},
		{name: "keys", form: "[remove FINGERPRINT]", run: (*console).keys, meaning: "list your keys, or remove one"},
		{name: "export", run: (*console).export, meaning: "print everything stored about you, as JSON"},
		{name: "delete-account", form: "NAME", needs: "your name, to be sure", flags: yes, run: (*console).deleteAccount, meaning: "delete your account for good"},

		{name: "menu", flags: grid, run: (*console).menu, meaning: "read commands a line at a time, even with a terminal"},
		{name: "help", aliases: []string{"?"}, form: "[COMMAND|GAME]", run: (*console).help, meaning: "list the commands, or explain one or a game"},
	}
}

// listed returns the commands that help shows.
func listed() []*command { return commands[1:] }

// lookUp finds a command by its lower-case name, or returns nil.
func lookUp(name string) *command {
	if _, err := findGame(name); err == nil {
		name = gameCommand
	}
	for _, c := range commands {
		if c.name == name || slices.Contains(c.aliases, name) {
			return c
		}
	}
	return nil
}
