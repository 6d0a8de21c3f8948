package mulan

import (
	"slices"

	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	rules "example.com/keycade/games/mulan"
)

// art is one size of every picture. All of a size are equally big.
type art struct {
	happy, sad, home, horse, dragon, palace, none ui.Sprite
	// arrows are by heading.
	arrows [4]ui.Sprite
}

// arrows returns an arrow in every heading, from those to the east and to the south.
func arrows(toEast, toSouth string) [4]ui.Sprite {
	toWest, toNorth := ui.NewSprite(toEast), ui.NewSprite(toSouth)
	for i, row := range toWest {
		pixels := []byte(row)
		slices.Reverse(pixels)
		toWest[i] = string(pixels)
	}
	slices.Reverse(toNorth)
	return [...]ui.Sprite{east: ui.NewSprite(toEast), south: ui.NewSprite(toSouth), west: toWest, north: toNorth}
}

var smallArt = art{
	happy:  ui.NewSprite(".#####. ##k#k## ####### #k###k# ##kkk## .#####."),
	sad:    ui.NewSprite(".#####. ##k#k## ####### ##kkk## #k###k# .#####."),
	home:   ui.NewSprite("...b... ..bbb.. .bbbbb. bbbbbbb .ookoo. .ookoo."),
	arrows: arrows("..#.... ..##... ..###.. ..##... ..#.... .......", "....... ....... .#####. ..###.. ...#... ......."),
	horse:  ui.NewSprite("....kn. ....nnn knnnnn. .nnnn.. .n..n.. .k..k.."),
	dragon: ui.NewSprite("y.y.... .ggg... ggkgggg gggw.w. ggg.rrr .ggggg."),
	palace: ui.NewSprite("...y... r.rrr.r .rrrrr. ..yyy.. rrrrrrr .yykyy."),
	none:   ui.NewSprite("....... .#...#. ..#.#.. ...#... ..#.#.. .#...#."),
}

var largeArt = art{
	happy: ui.NewSprite(`
		....######....
		..##########..
		.############.
		.##kk####kk##.
		###kk####kk###
		##############
		##############
		###k######k###
		.###k####k###.
		.####kkkk####.
		..##########..
		....######....`),
	sad: ui.NewSprite(`
		....######....
		..##########..
		.############.
		.##kk####kk##.
		###kk####kk###
		###b##########
		###b##########
		#####kkkk#####
		.###k####k###.
		.##k######k##.
		..##########..
		....######....`),
	home: ui.NewSprite(`
		..............
		......bb..rr..
		.....bbbb.rr..
		....bbbbbbrr..
		...bbbbbbbbr..
		..bbbbbbbbbb..
		.bbbbbbbbbbbb.
		..oooooooooo..
		..owwoookkoo..
		..owwoookkoo..
		..ooooookkoo..
		..ooooookkoo..`),
	arrows: arrows(`
		..............
		..............
		.....#........
		.....##.......
		.....###......
		.....####.....
		.....####.....
		.....###......
		.....##.......
		.....#........
		..............
		..............`, `
		..............
		..............
		..............
		..............
		...########...
		....######....
		.....####.....
		......##......
		..............
		..............
		..............
		..............`),
	horse: ui.NewSprite(`
		.........kn...
		........knnn..
		.......knnknn.
		.......knnnnnn
		......knnn..nn
		.kknrrrnnn....
		k.nnrrrnnn....
		k.nnnnnnnn....
		k.nn....nn....
		..n.n..n..n...
		..n.n..n..n...
		..k.k..k..k...`),
	dragon: ui.NewSprite(`
		....y..y......
		.....gggg.....
		....ggwkgggg..
		....gggggggg.o
		...rgggg...oyr
		....ggggggg..o
		...rgggy......
		g...ggggy.....
		gg.rgggggy....
		.ggggggggy....
		..ggggggg.....
		....g...g.....`),
	palace: ui.NewSprite(`
		......yy......
		...r..rr..r...
		....rrrrrr....
		.....ykky.....
		.r...yyyy...r.
		..rrrrrrrrrr..
		....yyyyyy....
		r...ykyyky...r
		.rrrrrrrrrrrr.
		..yyyyyyyyyy..
		..ykyykkyyky..
		..yyyykkyyyy..`),
	none: ui.NewSprite(`
		..............
		..............
		...##....##...
		...###..###...
		....######....
		.....####.....
		.....####.....
		....######....
		...###..###...
		...##....##...
		..............
		..............`),
}

// artFor returns the largest pictures that fit c, or nil if it must do with letters.
func artFor(c ui.Canvas) *art {
	for _, size := range []*art{&largeArt, &smallArt} {
		if c.Theme().HasPixels() && len(size.happy[0]) <= c.W && len(size.happy) <= 2*c.H {
			return size
		}
	}
	return nil
}

func drawCentered(c ui.Canvas, sprite ui.Sprite, tint theme.Style) {
	c.Sprite((c.W-len(sprite[0]))/2, c.H-len(sprite)/2, sprite, 1, tint)
}

func drawFace(c ui.Canvas, happy bool, color theme.Style) {
	pictures := artFor(c)
	switch {
	case pictures != nil && happy:
		drawCentered(c, pictures.happy, color)
	case pictures != nil:
		drawCentered(c, pictures.sad, color)
	case c.H < 2:
		c.Fill(color)
		c.Center(0, either(happy, ":)", ":("), theme.Text|theme.Bold)
	default:
		c.Fill(color)
		c.Center((c.H-2)/2, "o o", theme.Text|theme.Bold)
		c.Center((c.H-2)/2+1, either(happy, `\_/`, `/-\`), theme.Text|theme.Bold)
	}
}

func either[T int | string | theme.Style](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

// drawSign draws what a square does, on the ground already there. No picture on
// the road is a face, so that every face is a piece.
func drawSign(c ui.Canvas, square int) {
	var sprite ui.Sprite
	pictures := artFor(c)
	if pictures == nil {
		pictures = new(art)
	}
	var short, long string
	var color theme.Style
	switch rules.Track[square-1] {
	case rules.Neutral:
		// Without colors the arrows stand between the squares.
		if c.Theme().Depth != theme.Mono {
			c.Set(c.W/2, (c.H-1)/2, onward(square).glyph(), theme.Muted)
		}
		return
	case rules.Start:
		sprite, short, long, color = pictures.home, c.T("mulan_board.square_go"), c.T("mulan_board.square_start"), theme.Text
	case rules.Soldier:
		sprite, short, color = pictures.arrows[onward(square)], ":)", theme.Good
	case rules.Civilian:
		sprite, short, color = pictures.arrows[onward(square-1).reversed()], ":(", theme.Orange
	case rules.Horse:
		sprite, short, long, color = pictures.horse, "H", c.T("mulan_board.square_horse"), theme.Brown
	case rules.Dragon:
		sprite, short, long, color = pictures.dragon, "D", c.T("mulan_board.square_dragon"), theme.Green
	case rules.Goal:
		sprite, short, long, color = pictures.palace, "★", "★ ★ ★", theme.Gold
	}
	if sprite != nil {
		drawCentered(c, sprite, color)
		return
	}
	c.Center((c.H-1)/2, either(long != "" && c.W >= max(7, ui.Width(long)), long, short), color|theme.Bold)
}

// pips lists which of a die's nine places each number uses.
var pips = [...]string{"", "4", "26", "246", "0268", "02468", "023568"}

// drawDie fills c with a die. A value of 0 is a blank one.
func drawDie(c ui.Canvas, value int, color theme.Style) {
	// A die that has the room keeps a pixel clear of its neighbors.
	if side := min(c.W, either(c.H > 5, 2*c.H-2, 2*c.H)); c.Theme().HasPixels() && side >= 7 {
		pip := min((side-4)/3, 3)
		margin := min(2, (side-3*pip-2)/2)
		side = 3*pip + 2 + 2*margin
		left, top, rounding := (c.W-side)/2, (2*c.H-side)/2, margin-1
		c.Block(left+rounding, top, side-2*rounding, side, color)
		c.Block(left, top+rounding, side, side-2*rounding, color)
		for _, place := range pips[value] {
			x, y := int(place-'0')%3, int(place-'0')/3
			c.Block(left+margin+x*(pip+1), top+margin+y*(pip+1), pip, pip, c.Theme().Against(color))
		}
		return
	}
	c = c.Middle(7, 3)
	c.Fill(color)
	for _, place := range pips[value] {
		c.Set(1+int(place-'0')%3*2, int(place-'0')/3, '●', theme.Text)
	}
}
