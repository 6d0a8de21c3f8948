package cabinet

import (
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/text"
)

// CustomBoard is the form on which a player makes up a variant from a few numbers.
// The game's rules judge them, and About and Sketch are given only those that pass.
type CustomBoard struct {
	// Labels name the numbers, and First is what they start at.
	Labels []text.ID
	First  []int
	// Variant spells the numbers as the name of a variant.
	Variant func(figures []int) string
	About   func(figures []int) text.Message
	// Sketch draws in pixels, beside the form.
	Sketch func(c ui.Canvas, figures []int)
}
