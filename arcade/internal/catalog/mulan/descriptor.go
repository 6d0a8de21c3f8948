// Package mulan brings the dice race for small children to the arcade: its board, its words and its pictures.
package mulan

import (
	"embed"

	"example.com/keycade/arcade/internal/catalog/descriptor"
	"example.com/keycade/games"
	"example.com/keycade/games/message"
	rules "example.com/keycade/games/mulan"
)

//go:embed messages
var wordings embed.FS

func init() { message.Register(wordings) }

// Descriptor is all that the arcade knows of Mulan.
var Descriptor = descriptor.Game{
	Rules: rules.Game(),
	Look:  look,
	Words: narrator{},
	Web:   webArt,
	Win:   win,
}

// win plays as well as the computer. The dice do the rest.
func win(match games.Match) []string {
	if move, ok := match.Choose(); ok {
		return []string{move.Text}
	}
	return []string{"roll"}
}
