package page

import (
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
)

// IconSize is an icon's width and height in pixels.
const IconSize = 8

// Icon is the picture and the color of one part of the lobby.
type Icon struct {
	Color  theme.Style
	sprite ui.Sprite
}

// The icons of the menu's places.
var (
	ContinueIcon = Icon{theme.Green, ui.NewSprite(`.##..... .###.... .####... .######. .######. .####... .###.... .##.....`)}
	DailyIcon    = Icon{theme.Red, ui.NewSprite(`...#.... ...##... ..###.#. .##o###. .#ooo##. ##oyoo## #oyyyyo# .#oyyo#.`)}
	TogetherIcon = Icon{theme.Cyan, ui.NewSprite(`nt#t#t#t n#t#t#t# nt#t#t#t n#t#t#t# nt#t#t#t n....... n....... n.......`)}
	WatchIcon    = Icon{theme.Purple, ui.NewSprite(`.e....e. ..e..e.. ######## #cccccc# #cccccc# #cccccc# ######## .#....#.`)}
	HallIcon     = Icon{theme.Orange, ui.NewSprite(`yyyyyyyy y.yyyy.y y.yyyy.y .yyyyyy. ..yyyy.. ...##... ...##... .nnnnnn.`)}
	StatsIcon    = Icon{theme.Blue, ui.NewSprite(`......gg ......gg ...cc.gg ...cc.gg ##.cc.gg ##.cc.gg ##.cc.gg eeeeeeee`)}
	HistoryIcon  = Icon{theme.Cyan, ui.NewSprite(`nnnnnnnn .e....e. .e####e. ..e##e.. ..e..e.. .e.##.e. .e####e. nnnnnnnn`)}
	QuickIcon    = Icon{theme.Pink, ui.NewSprite(`....###. ...###.. ..###... .######. ...###.. ..###... ..##.... .#......`)}
	ClubIcon     = Icon{theme.Pink, ui.NewSprite(`..####.. .######. ##k##k## ######## #k####k# ##kkkk## .######. ..####..`)}
	TrainingIcon = Icon{theme.Red, ui.NewSprite(`..####.. .#tttt#. #t####t# #t#yy#t# #t#yy#t# #t####t# .#tttt#. ..####..`)}
	AccountIcon  = Icon{theme.Green, ui.NewSprite(`..yyyy.. .yy..yy. .yy..yy. ..yyyy.. ...yy... ...yyyy. ...yy... ...yyyy.`)}
)

// Draw paints the icon in the middle of c, on terminals that can show it.
func (i Icon) Draw(c ui.Canvas, scale int) {
	if c.Theme().HasPixels() {
		c.Sprite((c.W-IconSize*scale)/2, c.H-IconSize*scale/2, i.sprite, scale, i.Color)
	}
}
