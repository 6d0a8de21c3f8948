package exhibit

import "slices"

// Grid is a board of square cells, which the site draws for a game that has no script.
type Grid struct {
	// Rows all have the same length.
	Rows [][]Cell
	// Left and Top count the columns and rows that lie outside the field, for clues. They get no ground and no rules.
	Left, Top int
	// BoxWidth and BoxHeight count the cells from one heavy rule to the next. Zero is for none.
	BoxWidth, BoxHeight int
}

// EmptyRows returns the Rows of a grid with nothing on it.
func EmptyRows(width, height int) [][]Cell {
	return slices.AppendSeq(make([][]Cell, 0, height), slices.Chunk(make([]Cell, width*height), width))
}

// Cell is one square of a [Grid]. The zero Cell is empty.
type Cell struct {
	// Text is one or two characters. If Small is set it is up to nine, set three to a line.
	Text  string `json:"text,omitempty"`
	Small bool   `json:"small,omitempty"`
	Fill  Color  `json:"fill,omitempty"`
	Ink   Color  `json:"ink,omitempty"`
}

// Color is one of the site's. The zero Color is the usual ground, or the usual ink.
// It is a byte, since a replay makes a whole grid for each move.
type Color byte

// The colors. Paint is the game's own, and Dim is for what matters less.
const (
	Paint Color = iota + 1
	Dim
	White
	Red
	Orange
	Yellow
	Green
	Cyan
	Blue
	Purple
	Pink
	Brown
)

var colorNames = [...]string{
	Paint: "paint", Dim: "dim", White: "white", Red: "red", Orange: "orange", Yellow: "yellow",
	Green: "green", Cyan: "cyan", Blue: "blue", Purple: "purple", Pink: "pink", Brown: "brown",
}

// MarshalText is the color's name in the site's styles.
func (c Color) MarshalText() ([]byte, error) { return []byte(colorNames[c]), nil }
