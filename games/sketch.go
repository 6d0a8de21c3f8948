package games

// Sketcher is a [View] that can draw its finished match for sharing.
type Sketcher interface {
	// Sketch is one short line of the marks ● ○ · and spaces, which helps nobody with the same puzzle.
	Sketch() string
}
