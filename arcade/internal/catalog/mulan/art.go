package mulan

import (
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	rules "example.com/keycade/games/mulan"
)

// art is one size of every picture. All of a size are equally big.
type art struct {
	happy, sad, home, horse, dragon, palace, none ui.Sprite
	// sun and rain make a piece happy and sad.
	sun, rain ui.Sprite
	// extras are drawn over a face, by the one that a child has chosen. The first is none.
	extras [rules.Looks]ui.Sprite
}

var smallArt = art{
	happy: ui.NewSprite(".#####. ##k#k## ####### #k###k# ##kkk## .#####."),
	sad:   ui.NewSprite(".#####. ##k#k## ####### ##kkk## #k###k# .#####."),
	home:  ui.NewSprite("...b... ..bbb.. .bbbbb. bbbbbbb .ookoo. .ookoo."),
	sun:   ui.NewSprite("...o... ..yyy.. o.yyy.o ..yyy.. ...o... ......."),
	rain:  ui.NewSprite("....... ..eee.. .eeeee. ....... .b.b.b. ......."),
	extras: [...]ui.Sprite{
		nil,
		ui.NewSprite("nnnnnnn n.....n n.....n ....... ....... ......."),
		ui.NewSprite(".bbbbbb b...... ....... ....... ....... ......."),
		ui.NewSprite("ww...ww w.....w ....... ....... ....... ......."),
	},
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
	sun: ui.NewSprite(`
		..............
		......yy......
		...y......y...
		.....yyyy.....
		....yyyyyy....
		..y.yyyyyy.y..
		..y.yyyyyy.y..
		....yyyyyy....
		.....yyyy.....
		...y......y...
		......yy......
		..............`),
	rain: ui.NewSprite(`
		..............
		..............
		.....eee......
		....eeeee.e...
		..eeeeeeeeee..
		..eeeeeeeeee..
		...eeeeeeee...
		..............
		....b..b..b...
		...b..b..b....
		..............
		..............`),
	extras: [...]ui.Sprite{
		nil,
		ui.NewSprite(`
			...nnnnnnnn...
			.nnnnnnnnnnnn.
			nnnn......nnnn
			nn..........nn
			nn..........nn
			n............n
			n............n
			n............n
			nn..........nn
			nn..........nn`),
		ui.NewSprite(`
			....bbbbbb....
			..bbbbwwbbbb..
			bbbbbbbbbbbbbb`),
		ui.NewSprite(`
			.ww........ww.
			wiiw......wiiw
			wiw........wiw
			.w..........w.`),
	},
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

// eyes stand for the faces where there are no pictures: on two lines, and sideways on one.
var eyes = [rules.Looks][2]string{{"o o", ":"}, {"^ ^", ";"}, {"o-o", "B"}, {"O O", "8"}}

// drawFace draws a piece. The happy and sad faces are those of a soldier and a civilian.
func drawFace(c ui.Canvas, piece rules.Piece) {
	pictures, face, color := artFor(c), max(piece.Face, 1)-1, colorOf(piece)
	switch {
	case pictures != nil:
		head := pictures.sad
		if piece.Soldier {
			head = pictures.happy
		}
		drawCentered(c, head, color)
		c.Sprite((c.W-len(head[0]))/2, c.H-len(head)/2, pictures.extras[face], 1, color)
	case c.H < 2:
		c.Fill(color)
		c.Center(0, eyes[face][1]+either(piece.Soldier, ")", "("), theme.Text|theme.Bold)
	default:
		c.Fill(color)
		c.Center((c.H-2)/2, eyes[face][0], theme.Text|theme.Bold)
		c.Center((c.H-2)/2+1, either(piece.Soldier, `\_/`, `/-\`), theme.Text|theme.Bold)
	}
}

// emoji are for squares too small for a picture, on the modern terminals of phones.
// These are old enough that all agree on their width.
var emoji = map[byte]string{rules.Start: "🏠", rules.Horse: "🐴", rules.Dragon: "🐉", rules.Goal: "🏯"}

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
		return
	case rules.Start:
		sprite, short, long, color = pictures.home, c.T("mulan_board.square_go"), c.T("mulan_board.square_start"), theme.Text
	case rules.Soldier:
		sprite, short, color = pictures.sun, ":)", theme.Good
	case rules.Civilian:
		sprite, short, color = pictures.rain, ":(", theme.Orange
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
	if small := emoji[rules.Track[square-1]]; small != "" && c.Theme().HasPixels() && c.Theme().Depth == theme.Full {
		short, long = small, ""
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
