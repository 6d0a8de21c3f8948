package minesweeper

// View is what may be shown of a match.
type View struct {
	// Cells holds a string a row: '0' to '8' for an open cell, or one of the letters below.
	Cells []string `json:"cells"`
	// MinesLeft is the mines minus the flags. It may be below zero.
	MinesLeft int `json:"mines_left"`
	// ThreeBV is the fewest clicks that clear the board. It is 0 until the match is over.
	ThreeBV int `json:"3bv,omitempty"`
	Mines   int `json:"-"`
	// Laid is true once the mines are laid. Until then any cell is safe to open.
	Laid bool `json:"-"`
	// Sealed is set if the match is lost, and its mines are kept back for those who still play for them.
	Sealed bool `json:"sealed,omitempty"`
}

// The letters of [View.Cells]. The last three appear only after a loss.
const (
	Closed    = '#'
	Flag      = 'F'
	Question  = '?'
	Mine      = '*'
	HitMine   = 'X'
	WrongFlag = 'x'
)

// Game implements games.View.
func (View) Game() string { return "minesweeper" }
