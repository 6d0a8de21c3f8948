package board

import (
	"embed"

	"example.com/keycade/games/message"
)

//go:embed messages
var files embed.FS

func init() { message.Register(files) }
