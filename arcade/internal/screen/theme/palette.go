package theme

// swatch is a role's two entries in the terminal's palette: one for letters and
// one for surfaces. On a light page, yellow letters must be brown.
type swatch struct{ ink, paint uint8 }

type palette [colors]swatch

// Choice is a theme that a player can pick.
type Choice struct {
	// Name is the stored spelling.
	Name  string
	full  palette
	basic *palette
}

// Choices lists the themes. The first is the default.
func Choices() []Choice { return choices }

// Every color comes from the 256-color palette's fixed part, which looks the
// same everywhere and costs half the bytes of a 24-bit color.
var choices = []Choice{
	{"neon", neon, &basicDark},
	{"paper", paper, &basicLight},
	{"ocean", neon.with(palette{
		Page: {17, 17}, Panel: {18, 18}, Raised: {19, 19}, line: {26, 26}, Muted: {111, 111},
		Accent: {87, 87}, Blue: {117, 39}, Tile: {32, 32}, TileAlt: {33, 33},
	}), &basicDark},
	{"amber", neon.with(palette{
		Page: {16, 16}, Panel: {233, 233}, Raised: {236, 236}, line: {94, 94}, Text: {222, 222},
		Muted: {137, 137}, Accent: {214, 214}, Tile: {130, 130}, TileAlt: {94, 94},
	}), &basicDark},
	// After Okabe and Ito: no meaning rests on red against green, and
	// neighboring hues differ in lightness.
	{"colorblind", neon.with(palette{
		Accent: {227, 227}, Red: {208, 166}, Orange: {215, 214}, Yellow: {227, 227}, Green: {81, 117},
		Cyan: {43, 36}, Blue: {111, 26}, Purple: {182, 175}, Pink: {218, 218}, Grey: {252, 255},
		Tile: {241, 241}, TileAlt: {242, 242},
	}), &basicColorblind},
}

var neon = palette{
	Page: {233, 233}, Panel: {235, 235}, Raised: {237, 237}, line: {239, 239},
	Text: {255, 255}, Muted: {247, 247}, Accent: {212, 212},
	Red: {203, 203}, Orange: {215, 208}, Yellow: {221, 220}, Green: {84, 77},
	Cyan: {87, 44}, Blue: {75, 33}, Purple: {141, 135}, Pink: {212, 211},
	White: {231, 231}, Black: {16, 16}, Grey: {250, 250}, Brown: {173, 130},
	Tile: {61, 61}, TileAlt: {62, 62},
}

var paper = palette{
	Page: {231, 231}, Panel: {255, 255}, Raised: {253, 253}, line: {249, 249},
	Text: {234, 234}, Muted: {241, 241}, Accent: {125, 161},
	Red: {160, 203}, Orange: {130, 208}, Yellow: {94, 220}, Green: {22, 77},
	Cyan: {24, 44}, Blue: {26, 33}, Purple: {91, 135}, Pink: {125, 211},
	White: {231, 231}, Black: {16, 16}, Grey: {240, 248}, Brown: {94, 130},
	Tile: {111, 111}, TileAlt: {75, 75},
}

var basicDark = palette{
	Page: {0, 0}, Panel: {0, 0}, Raised: {4, 4}, line: {8, 8},
	Text: {15, 15}, Muted: {7, 7}, Accent: {13, 5},
	Red: {9, 1}, Orange: {11, 3}, Yellow: {11, 11}, Green: {10, 2},
	Cyan: {6, 6}, Blue: {14, 12}, Purple: {13, 5}, Pink: {13, 13},
	White: {15, 15}, Black: {0, 0}, Grey: {7, 7}, Brown: {3, 3},
	Tile: {12, 4}, TileAlt: {12, 4},
}

var basicLight = basicDark.with(palette{
	Page: {15, 15}, Panel: {15, 15}, Raised: {7, 7}, Accent: {5, 5},
	Red: {1, 1}, Blue: {4, 4}, Purple: {5, 5}, Pink: {5, 13}, Tile: {6, 6}, TileAlt: {6, 6},
})

var basicColorblind = basicDark.with(palette{Accent: {11, 11}, Green: {14, 6}, Cyan: {15, 15}})

// with returns p with the swatches that changes sets.
func (p palette) with(changes palette) palette {
	for role, change := range changes {
		if change != (swatch{}) {
			p[role] = change
		}
	}
	return p
}
