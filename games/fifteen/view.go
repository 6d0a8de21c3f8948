package fifteen

// View is what may be shown of a match.
type View struct {
	// Tiles holds the rows, with 0 for the gap.
	Tiles [][]int `json:"tiles"`
	// Shuffled is false until the match begins.
	Shuffled bool `json:"-"`
	// Moves counts the tiles slid so far.
	Moves int `json:"-"`
	// Skipped is true once the practice key has jumped to one move from solved.
	Skipped bool `json:"-"`
}

// Game implements games.View.
func (View) Game() string { return "fifteen" }
