package picture

import (
	"image"
	"image/color"
	"math"
)

// A shape tells whether it covers a point of its cell. The origin is the cell's
// middle; x runs to ±0.5 and y, downward, to ±1.
type shape func(x, y float64) bool

// shapes are the glyphs that must join their neighbors, or that the font lacks.
var shapes = map[string]shape{
	"█": func(_, _ float64) bool { return true },
	"▀": func(_, y float64) bool { return y < 0 },
	"▄": func(_, y float64) bool { return y > 0 },
	"▌": func(x, _ float64) bool { return x < 0 },
	"▐": func(x, _ float64) bool { return x > 0 },
	"▓": func(x, y float64) bool { return math.Mod(5*x+5, 1) > 0.5 || math.Mod(5*y+5, 1) > 0.5 },
	"─": arms("lr", thin), "│": arms("ud", thin), "━": arms("lr", 3*thin), "┃": arms("ud", 3*thin),
	"┌": arms("rd", thin), "┐": arms("ld", thin), "└": arms("ru", thin), "┘": arms("lu", thin),
	"├": arms("udr", thin), "┤": arms("udl", thin), "┬": arms("lrd", thin), "┴": arms("lru", thin),
	"┼": arms("lrud", thin),
	"╭": corner(1, 1), "╮": corner(-1, 1), "╰": corner(1, -1), "╯": corner(-1, -1),
	"■": func(x, y float64) bool { return max(math.Abs(x), math.Abs(y)) < 0.5 },
	"●": func(x, y float64) bool { return math.Hypot(x, y) < 0.48 },
	"○": func(x, y float64) bool { return math.Abs(math.Hypot(x, y)-0.42) < 0.07 },
	"◆": func(x, y float64) bool { return math.Abs(x)+math.Abs(y) < 0.52 },
	"◇": func(x, y float64) bool { return math.Abs(math.Abs(x)+math.Abs(y)-0.44) < 0.08 },
	"★": star,
	"⚑": func(x, y float64) bool {
		return near(x, y, -0.35, -0.55, -0.35, 0.6) || (x > -0.35 && math.Abs(y+0.22) < (0.5-x)*0.45)
	},
	"✓": func(x, y float64) bool {
		return near(x, y, -0.4, 0.05, -0.12, 0.4) || near(x, y, -0.12, 0.4, 0.4, -0.45)
	},
	"✗": func(x, y float64) bool { return near(math.Abs(x), math.Abs(y), 0, 0, 0.35, 0.4) },
}

const thin = 0.06

func arms(directions string, half float64) shape {
	return func(x, y float64) bool {
		for _, direction := range directions {
			along, across := x, y
			if direction == 'u' || direction == 'd' {
				along, across = y, x
			}
			if direction == 'l' || direction == 'u' {
				along = -along
			}
			if along > -half && math.Abs(across) < half {
				return true
			}
		}
		return false
	}
}

// corner is a quarter circle whose ends leave by the sides that dx and dy point to.
func corner(dx, dy float64) shape {
	return func(x, y float64) bool {
		x, y = x*dx, y*dy
		if y > 0.5 {
			return math.Abs(x) < thin
		}
		return math.Abs(math.Hypot(x-0.5, y-0.5)-0.5) < thin
	}
}

func star(x, y float64) bool {
	const sector = 2 * math.Pi / 5
	angle := math.Abs(math.Remainder(math.Atan2(x, -y), sector))
	r := math.Hypot(x, y)
	return r*math.Cos(angle)+2.6*r*math.Sin(angle) < 0.56
}

// near tells whether a point is on the stroke from x1, y1 to x2, y2.
func near(x, y, x1, y1, x2, y2 float64) bool {
	dx, dy := x2-x1, y2-y1
	t := min(max(((x-x1)*dx+(y-y1)*dy)/(dx*dx+dy*dy), 0), 1)
	return math.Hypot(x-x1-t*dx, y-y1-t*dy) < 0.09
}

// mask samples a shape several times a pixel, which smooths its edges.
func mask(covers shape, size image.Point) *image.Alpha {
	const samples = 3
	img := image.NewAlpha(image.Rectangle{Max: size})
	for py := range size.Y {
		for px := range size.X {
			hits := 0
			for i := range samples * samples {
				x := (float64(px) + (float64(i%samples)+0.5)/samples) / float64(size.X)
				y := (float64(py) + (float64(i/samples)+0.5)/samples) / float64(size.Y)
				if covers(x-0.5, 2*y-1) {
					hits++
				}
			}
			img.SetAlpha(px, py, color.Alpha{A: uint8(hits * 0xff / (samples * samples))})
		}
	}
	return img
}
