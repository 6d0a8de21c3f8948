package phrase

import (
	"strings"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
	"example.com/keycade/games/message"
)

// Title is a game's name, as people read it.
func Title(game *games.Game) text.Message { return Verbatim(game.Title) }

// Level spells a variant so that a bare number is not left to explain itself.
func Level(game *games.Game, name string) text.Message {
	variant, err := game.Variant(name)
	switch {
	case err == nil && variant.Seats > 1:
		return Verbatim(variant.Summary)
	case strings.Trim(name, "0123456789") == "":
		return text.New("phrase.level", text.Arg("number", name))
	}
	return Verbatim(name)
}

// Match names a game and its level, as in "Mastermind level 2".
func Match(game *games.Game, variant string) text.Message {
	return text.New("phrase.match", text.Arg("game", Title(game)), text.Arg("variant", Level(game, variant)))
}

// Variant names a game and its variant as commands and addresses spell that, as in "Mastermind 2".
func Variant(game *games.Game, variant string) text.Message {
	return text.New("phrase.match", text.Arg("game", Title(game)), text.Arg("variant", variant))
}

// Unranked says in a few words why a match enters no hall of fame.
func Unranked(state play.State) text.Message { return Verbatim(state.Unranked) }

// Share is a line about a finished daily challenge that gives nothing away.
func Share(sitting *play.Sitting) text.Message { return Verbatim(sitting.Share()) }

// Rematch says who waits for a rematch.
func Rematch(names []string) text.Message {
	switch len(names) {
	case 0:
		return text.Message{}
	case 1:
		return text.New("phrase.rematch_one", text.Arg("name", names[0]))
	}
	return text.New("phrase.rematch_several", text.Arg("names", message.And(message.Texts(names))))
}

// You marks a name as the reader's own, if it is.
func You(name string, you bool) text.Message {
	if !you {
		return Verbatim(name)
	}
	return text.New("phrase.you", text.Arg("name", name))
}
