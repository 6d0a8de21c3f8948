package line

import (
	"strings"

	"example.com/keycade/arcade/internal/line/speech"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
)

// shelf is the arcade's games, in menu order.
type shelf []speech.Game

func (s shelf) names() []string {
	names := make([]string, len(s))
	for i, game := range s {
		names[i] = game.Rules.Name
	}
	return names
}

// find returns the game of a name in lower case.
func (s shelf) find(name string) (speech.Game, error) {
	for _, game := range s {
		if game.Rules.Name == name {
			return game, nil
		}
	}
	return speech.Game{}, wrong("play.unknown_game", text.Arg("name", text.Quoted(name)), text.Arg("games", strings.Join(s.names(), ", ")))
}

// of returns the game of some rules. The wiring gives the shelf every game that can be played.
func (s shelf) of(rules *games.Game) speech.Game {
	found, _ := s.find(rules.Name)
	return found
}
