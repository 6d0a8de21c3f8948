// Package exhibit is what a game brings to the public page. It is apart from
// package web so that a game's folder does not depend on the site.
package exhibit

import (
	"io/fs"

	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
)

// Game is one game, as the site is given it.
type Game struct {
	Rules   *games.Game
	Tagline text.ID
	Words   Narrator
	Art     Art
}

// Narrator puts a match into words, for screen readers and for the plain board.
type Narrator interface {
	Board(language *text.Language, state matchlog.State) string
	Grid(language *text.Language, state matchlog.State) string
	Change(language *text.Language, before, after matchlog.State) string
}

// Reciter is a [Narrator] whose boards are long, and change little from move to move.
type Reciter interface {
	// Boards returns Board for the states of one match. It words no line twice, and is for one goroutine.
	Boards(language *text.Language) func(state matchlog.State) string
}

// Art is how a game looks. The zero Art is a joystick, and replays on the plain board.
type Art struct {
	// Files holds any of [Script], [Style], [Emblem] and [Shapes].
	Files fs.FS
	// Scene returns what the script draws. Without it that is the view, with no caption.
	Scene func(language *text.Language, state matchlog.State) Scene
	// Grid, if set, is drawn by the site in place of a script's picture.
	Grid func(state matchlog.State) Grid
}

// The files of an [Art].
const (
	// Script draws a replay's board, and holds no words. The site's static/replay.js says what it exports.
	Script = "web/board.js"
	// Style is on every page. It gives [data-game="NAME"] its --paint.
	Style = "web/style.css"
	// Emblem is an svg element of the class emblem, 170 by 120.
	Emblem = "web/emblem.svg"
	// Shapes is an svg element of the class shapes, whose definitions the script and the emblem use.
	Shapes = "web/shapes.svg"
)

// Scene is one moment of a replay.
type Scene struct {
	// Board reaches the script as JSON.
	Board games.View
	// Caption stands under the board.
	Caption string
}
