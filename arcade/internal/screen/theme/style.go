package theme

// Style is an ink, a background and attributes, all as roles that a [Theme]
// turns into what one terminal can show. A color alone is that ink on whatever
// background is already there; combine with [Style.On] and with |.
type Style uint32

// The colors. The first four are for surfaces and rules.
const (
	Page Style = iota + 1
	Panel
	Raised
	line
	Text
	Muted
	Accent
	Red
	Orange
	Yellow
	Green
	Cyan
	Blue
	Purple
	Pink
	White
	Black
	Grey
	Brown
	Tile
	TileAlt
	colors
)

// The attributes.
const (
	Bold Style = 1 << (16 + iota)
	Underline
	Reverse
	// Art draws a glyph in the color that the role has as a background. Without
	// it an ink is shifted until it is readable where it stands.
	Art
)

// Colors by what they mean.
const (
	Good = Green
	Bad  = Red
	Gold = Yellow
	Line = line | Art
)

const (
	inkMask    Style = 0xff
	groundMask Style = 0xff00
	// deep is a bit in a color's byte.
	deep Style = 0x20
)

// Fill returns a background of color with an ink that is readable on it.
func Fill(color Style) Style { return Text.On(color) }

// On returns s with color as its background.
func (s Style) On(color Style) Style { return s&^groundMask | (color&inkMask)<<8 }

// Deep returns a color that is shifted, if need be, until large letters painted
// in it can be read on the page.
func (s Style) Deep() Style {
	if color := s.Ink(); color == White || color == Black {
		return color
	}
	return s.Ink() | deep
}

// Ink returns the color of the glyph.
func (s Style) Ink() Style { return s & inkMask }

// Ground returns the color of the background, or 0 if s lets the old one through.
func (s Style) Ground() Style { return s & groundMask >> 8 }

// Over returns s with the background of below, if it has none of its own.
func (s Style) Over(below Style) Style {
	if s&groundMask == 0 {
		return s | below&groundMask
	}
	return s
}

// Solid tells whether a color stands out from the page. Without colors, such a
// background is shown in reverse video.
func (s Style) Solid() bool {
	switch s.Ink() &^ deep {
	case 0, Page, Panel, Black, Tile, TileAlt:
		return false
	}
	return true
}
