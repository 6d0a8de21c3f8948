package lobby

import (
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
)

// iconSize is an icon's width and height in pixels.
const iconSize = 8

// icon is the picture and the color of one part of the lobby.
type icon struct {
	color  theme.Style
	sprite ui.Sprite
}

var (
	continueIcon = icon{theme.Green, ui.NewSprite(`.##..... .###.... .####... .######. .######. .####... .###.... .##.....`)}
	dailyIcon    = icon{theme.Red, ui.NewSprite(`...#.... ...##... ..###.#. .##o###. .#ooo##. ##oyoo## #oyyyyo# .#oyyo#.`)}
	togetherIcon = icon{theme.Cyan, ui.NewSprite(`nt#t#t#t n#t#t#t# nt#t#t#t n#t#t#t# nt#t#t#t n....... n....... n.......`)}
	watchIcon    = icon{theme.Purple, ui.NewSprite(`.e....e. ..e..e.. ######## #cccccc# #cccccc# #cccccc# ######## .#....#.`)}
	fameIcon     = icon{theme.Orange, ui.NewSprite(`yyyyyyyy y.yyyy.y y.yyyy.y .yyyyyy. ..yyyy.. ...##... ...##... .nnnnnn.`)}
	statsIcon    = icon{theme.Blue, ui.NewSprite(`......gg ......gg ...cc.gg ...cc.gg ##.cc.gg ##.cc.gg ##.cc.gg eeeeeeee`)}
	historyIcon  = icon{theme.Cyan, ui.NewSprite(`nnnnnnnn .e....e. .e####e. ..e##e.. ..e..e.. .e.##.e. .e####e. nnnnnnnn`)}
	nameIcon     = icon{theme.Pink, ui.NewSprite(`..####.. .######. ##k##k## ######## #k####k# ##kkkk## .######. ..####..`)}
	accountIcon  = icon{theme.Green, ui.NewSprite(`..yyyy.. .yy..yy. .yy..yy. ..yyyy.. ...yy... ...yyyy. ...yy... ...yyyy.`)}
	settingsIcon = icon{theme.Cyan, ui.NewSprite(`.##..... e##eeeee .##..... .....ii. eeeeeiie ..yy.ii. eeyyeeee ..yy....`)}
)

// draw paints the icon in the middle of c, on terminals that can show it.
func (i icon) draw(c ui.Canvas, scale int) {
	if c.Theme().HasPixels() {
		c.Sprite((c.W-iconSize*scale)/2, c.H-iconSize*scale/2, i.sprite, scale, i.color)
	}
}

const arcadeName = "KEYCADE"

// The parts of a keycap, in pixels.
const (
	capMargin = 2
	capGap    = 2
	capHeight = 10
)

// drawTitle spells the arcade's name on a row of keycaps, or in plain big letters where those do not fit.
func drawTitle(c ui.Canvas) {
	width := ui.LetteringWidth(arcadeName) + len(arcadeName)*(2*capMargin+capGap-1) - capGap + 1
	scale := min(c.W/width, 2*c.H/capHeight)
	if c.H < capHeight/2 && !c.Theme().HasBlocks() {
		keys := c.Middle(4*len(arcadeName)-1, 1)
		for i, letter := range arcadeName {
			keys.Text(4*i, 0, " "+string(letter)+" ", theme.Fill(ui.Rainbow[i%len(ui.Rainbow)])|theme.Bold)
		}
		return
	}
	if scale == 0 || !c.Theme().HasPixels() {
		c.Big(arcadeName, ui.Rainbow...)
		return
	}
	x := (c.W - width*scale) / 2
	for i, letter := range arcadeName {
		w := (ui.LetteringWidth(string(letter)) + 2*capMargin) * scale
		drawKeycap(c.Sub(x, 0, w, capHeight*scale/2), string(letter), scale, ui.Rainbow[i%len(ui.Rainbow)])
		x += w + capGap*scale
	}
}

func drawKeycap(c ui.Canvas, letter string, scale int, color theme.Style) {
	face := (capHeight - 1) * scale
	c.Block(0, face-1, c.W, scale, theme.Line)
	c.Block(1, face, c.W-2, scale, theme.Line)
	c.Block(1, 0, c.W-2, face, color)
	c.Block(0, 1, c.W, face-2, color)
	c.Lettering(capMargin*scale, capMargin*scale, letter, scale, c.Theme().Against(color))
}
