// Package picture draws a terminal's screen as an image, for the docs and for
// looking at screens without a terminal.
package picture

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Screen is a grid of styled cells, such as a terminal emulator's.
type Screen interface {
	Width() int
	Height() int
	CellAt(x, y int) *uv.Cell
}

// Options says what the terminal in the picture is like.
type Options struct {
	// Light gives it dark text on white where a screen sets no color.
	Light bool
	// CellWidth is in pixels, 10 by default. A cell is twice as high.
	CellWidth int
	// Palette gives the first 16 colors, which differ between terminals.
	Palette func(index uint8) color.Color
}

// Parse returns the screen that shows view: lines of text with color codes.
func Parse(view string, width, height int) Screen {
	buffer := uv.NewScreenBuffer(width, height)
	uv.NewStyledString(view).Draw(buffer, buffer.Bounds())
	return buffer
}

// Save writes the picture of a screen as a PNG file.
func Save(path string, screen Screen, options Options) error {
	img, err := Draw(screen, options)
	if err != nil {
		return err
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, img), file.Close())
}

// Draw returns the picture of a screen, with a margin as a terminal window has.
func Draw(screen Screen, options Options) (*image.RGBA, error) {
	if options.CellWidth == 0 {
		options.CellWidth = 10
	}
	p := painter{Options: options, ink: color.Gray{Y: 0xd8}, ground: color.Gray{Y: 0x0c}}
	if options.Light {
		p.ink, p.ground = color.Gray{Y: 0x18}, color.White
	}
	var err error
	if p.regular, err = newFace(gomono.TTF, options.CellWidth); err != nil {
		return nil, err
	}
	if p.bold, err = newFace(gomonobold.TTF, options.CellWidth); err != nil {
		return nil, err
	}

	w, h := options.CellWidth, 2*options.CellWidth
	p.img = image.NewRGBA(image.Rect(0, 0, (screen.Width()+2)*w, (screen.Height()+1)*h))
	p.fill(p.img.Bounds(), p.ground)
	for y := range screen.Height() {
		for x := range screen.Width() {
			if cell := screen.CellAt(x, y); cell != nil && cell.Width > 0 {
				p.cell(image.Rect(0, 0, cell.Width*w, h).Add(image.Pt((x+1)*w, y*h+w)), cell)
			}
		}
	}
	return p.img, nil
}

func newFace(ttf []byte, cellWidth int) (font.Face, error) {
	const advancePerEm = 0.6
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		return nil, fmt.Errorf("reading the font: %w", err)
	}
	return opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(cellWidth) / advancePerEm, DPI: 72})
}

type painter struct {
	Options
	img           *image.RGBA
	ink, ground   color.Color
	regular, bold font.Face
}

func (p *painter) fill(area image.Rectangle, c color.Color) {
	draw.Draw(p.img, area, image.NewUniform(c), image.Point{}, draw.Src)
}

func (p *painter) color(c, otherwise color.Color) color.Color {
	basic, isBasic := c.(ansi.BasicColor)
	switch {
	case c == nil:
		return otherwise
	case isBasic && p.Palette != nil:
		return p.Palette(uint8(basic))
	}
	return c
}

func (p *painter) cell(area image.Rectangle, cell *uv.Cell) {
	ink, ground := p.color(cell.Style.Fg, p.ink), p.color(cell.Style.Bg, p.ground)
	if cell.Style.Attrs&uv.AttrReverse != 0 {
		ink, ground = ground, ink
	}
	p.fill(area, ground)
	baseline := area.Min.Y + area.Dy()*79/100
	if cell.Style.Underline != 0 {
		p.fill(image.Rect(area.Min.X, baseline+2, area.Max.X, baseline+3), ink)
	}
	if covers, ok := shapes[cell.Content]; ok {
		draw.DrawMask(p.img, area, image.NewUniform(ink), image.Point{}, mask(covers, area.Size()), image.Point{}, draw.Over)
		return
	}
	pen := font.Drawer{Dst: p.img, Src: image.NewUniform(ink), Face: p.regular, Dot: fixed.P(area.Min.X, baseline)}
	if cell.Style.Attrs&uv.AttrBold != 0 {
		pen.Face = p.bold
	}
	pen.DrawString(cell.Content)
}
