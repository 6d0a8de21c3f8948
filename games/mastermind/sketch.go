package mastermind

import "strings"

// Sketch implements games.Sketcher: the answer to each guess, and none of its colors.
func (v View) Sketch() string {
	rows := make([]string, len(v.Guesses))
	for i, guess := range v.Guesses {
		rows[i] = strings.Repeat("●", guess.Exact) + strings.Repeat("○", guess.Near) + strings.Repeat("·", v.Pegs-guess.Exact-guess.Near)
	}
	return strings.Join(rows, " ")
}
