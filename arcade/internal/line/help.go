package line

import (
	"fmt"
	"slices"
	"strings"

	"example.com/keycade/arcade/internal/catalog"
	"example.com/keycade/arcade/internal/line/speech"
	"example.com/keycade/games"
)

var flagMeanings = map[flag]string{
	yesFlag:     "do not ask first",
	gridFlag:    "draw the board after every move",
	typedFlag:   "the board for matches played in line mode",
	monthFlag:   "this month only",
	averageFlag: "the best average of several matches in a row",
	fastestFlag: "by time alone",
	listedFlag:  "show the table to everyone",
	seatsFlag:   "how many people to wait for",
	peopleFlag:  "how many people share this keyboard, in Mulan",
}

// manual is help as JSON.
type manual struct {
	Rules    string         `json:"rules,omitempty"`
	Commands []speech.Usage `json:"commands"`
}

func usages(commands []*command) (list []speech.Usage) {
	for _, c := range commands {
		list = append(list, speech.Usage{Form: c.synopsis(), Meaning: c.meaning})
	}
	return list
}

func sayUsages(list []speech.Usage) string {
	var lines []string
	for _, usage := range list {
		lines = append(lines, usage.Form+": "+stop(usage.Meaning))
	}
	return strings.Join(lines, "\n")
}

func (c *console) help(req request) error {
	topic := strings.Join(req.words(), " ")
	if game, err := findGame(topic); err == nil {
		words := catalog.Words(game)
		list := gameUsages(game)
		c.answer(manual{words.Rules(nil), list}, words.Rules(nil), sayVariants(game), sayUsages(list))
		return nil
	}
	about := lookUp(topic)
	if about == nil {
		return wrong("there is no command or game %.40q", topic)
	}
	c.explain(about)
	return nil
}

// explain gives one command's help, or else the list of all.
func (c *console) explain(about *command) {
	if about.name == noCommand {
		var names []string
		for _, game := range catalog.Games() {
			names = append(names, game.Name)
		}
		list := usages(listed())
		c.answer(manual{Commands: list}, "Usage: ssh HOST COMMAND. The games are "+speech.List(names)+". The commands are:", sayUsages(list),
			"Add --json to any command for one JSON object a line. With ssh -t and no command, the arcade opens on a screen.",
			when(c.inMenu, "Here, type the command alone, or quit to leave."))
		return
	}
	list := usages([]*command{about})
	for _, f := range about.flags {
		list = append(list, speech.Usage{Form: "--" + string(f) + when(f.takesNumber(), " N"), Meaning: flagMeanings[f]})
	}
	c.answer(manual{Commands: list}, sayUsages(list))
}

// gameUsages lists a game's moves, and the ways to read its board.
func gameUsages(game *games.Game) []speech.Usage {
	words := catalog.Words(game)
	list := slices.Concat(words.Moves(nil), []speech.Usage{
		{Form: "board", Meaning: "read the whole board"},
		{Form: "grid [on|off]", Meaning: "draw the board, once or after every move"},
	})
	for _, question := range words.Questions(nil) {
		list = append(list, question.Usage)
	}
	return list
}

func sayVariants(game *games.Game) string {
	lines := []string{game.Title + " has these variants:"}
	for _, variant := range game.Variants {
		lines = append(lines, fmt.Sprintf("%s %s: %s%s.", game.Name, variant.Name, variant.Summary, when(variant.Name == game.Default, ", the default")))
	}
	if game.Daily != "" {
		lines = append(lines, game.Name+" daily: today's challenge.")
	}
	return strings.Join(lines, "\n")
}

func (c *console) games(request) error {
	type listing struct {
		Game     string   `json:"game"`
		Variants []string `json:"variants"`
		Default  string   `json:"default"`
		Daily    string   `json:"daily,omitempty"`
	}
	var all []listing
	var lines []string
	for _, game := range catalog.Games() {
		entry := listing{Game: game.Name, Default: game.Default, Daily: game.Daily}
		for _, variant := range game.Variants {
			entry.Variants = append(entry.Variants, variant.Name)
		}
		all, lines = append(all, entry), append(lines, sayVariants(game))
	}
	c.answer(map[string][]listing{"games": all}, lines...)
	return nil
}

// usages lists the lines that make sense at this match.
func (m *match) usages() []speech.Usage {
	state := m.told
	list := gameUsages(state.Game)
	add := func(applies bool, form, meaning string) {
		if applies {
			list = append(list, speech.Usage{Form: form, Meaning: meaning})
		}
	}
	playing, puzzle := !state.Watching(), state.Variant.Seats == 1
	if !playing {
		list = list[len(m.words.Moves(nil)):]
	}
	add(true, "status", "say how the match stands"+when(state.Race, ", and the other racers"))
	add(playing && puzzle && !state.Race, "hint", "ask the coach for a move; the match becomes practice")
	add(playing && puzzle, "review", "hear the coach on the match, once it is over")
	add(playing, "resign", "give up, which is a loss once the match has begun")
	add(playing && state.Table == "" && state.Day == "", "new", "start another match, resigning this one")
	add(playing && state.Table != "", "rematch", "play the same people again, once the match is over")
	add(true, "scores, stats, whoami, name, settings", "as in the menu")
	add(true, "quit", "leave"+when(playing, "; the match is saved at every move"))
	return list
}
