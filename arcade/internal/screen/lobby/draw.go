package lobby

import (
	"strings"

	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
)

// isNarrow is true where there is room for one column only, as on a phone.
func isNarrow(c ui.Canvas) bool { return c.W < 76 }

// isRoomy is true of a page's body that has room for decoration.
func isRoomy(c ui.Canvas) bool { return c.W >= 110 && c.H >= 36 }

// centerLines draws wrapped text with each line centered, and returns the line after it.
func centerLines(c ui.Canvas, y int, text string, style theme.Style) int {
	for _, line := range ui.Wrap(text, c.W) {
		c.Center(y, line, style)
		y++
	}
	return y
}

const messageWidth = 56

// drawMessage draws a few sentences in the middle of c.
func drawMessage(c ui.Canvas, text string, style theme.Style) {
	c = c.Inset(1, 0).Column(messageWidth)
	centerLines(c, max(0, c.H-len(ui.Wrap(text, c.W)))/2, text, style)
}

// drawPair draws a text on the left of a line, and another on the right if there is room for both.
func drawPair(c ui.Canvas, y int, left string, leftStyle theme.Style, right string, rightStyle theme.Style) {
	if end := c.Text(0, y, left, leftStyle); end+1+ui.Width(right) <= c.W {
		c.Right(y, right, rightStyle)
	}
}

// widest returns the columns that the longest of texts takes.
func widest(texts ...string) (width int) {
	for _, words := range texts {
		width = max(width, ui.Width(words))
	}
	return width
}

// stage returns a centered part of a page's body, of at most a width. In a
// large window it puts the page's name in lights above it.
func stage(body ui.Canvas, width int, name string, icon icon) ui.Canvas {
	if isRoomy(body) {
		sign, rest := body.Middle(body.W, 44).SplitY(9)
		drawSign(sign.Inset(0, 1), name, icon)
		return rest.Column(width)
	}
	if body.H >= 20 {
		body = body.Inset(0, 1)
	}
	return body.Inset(min(1, body.W/60), 0).Column(width)
}

// shelf is a stage for a list: where there is room, a box with the page's icon beside it.
func shelf(body ui.Canvas, name string, icon icon, title string) ui.Canvas {
	c := stage(body, 96, name, icon)
	if isNarrow(body) {
		return c.Column(64)
	}
	if !isRoomy(body) && c.Theme().HasPixels() {
		var picture ui.Canvas
		picture, c = c.SplitX(2*iconSize + 2)
		icon.draw(picture, 2)
	}
	if isRoomy(body) {
		return c.Sub(0, 0, c.W, min(c.H, 30)).Box(title, icon.color).Inset(1, 1)
	}
	return c.Box(title, icon.color)
}

// drawSign draws a name in big letters between two icons, over a string of bulbs.
func drawSign(c ui.Canvas, name string, icon icon) {
	letters := c.Sub(0, 0, c.W, 5)
	letters.Inset(2, 0).Big(name, icon.color)
	if width := 2*ui.LetteringWidth(name) + 2*(iconSize+4); width <= c.W && ui.CanLetter(name) && c.Theme().HasPixels() {
		letters = letters.Column(width)
		icon.draw(letters.Sub(0, 0, iconSize, letters.H), 1)
		icon.draw(letters.Sub(width-iconSize, 0, iconSize, letters.H), 1)
	}
	drawBulbs(c.Row(c.H - 1).Column(136))
}

func drawBulbs(c ui.Canvas) {
	for i, x := 0, (c.W-1)%3/2; x < c.W; i, x = i+1, x+3 {
		c.Set(x, 0, '•', ui.Rainbow[i%len(ui.Rainbow)])
	}
}

func tabsWidth(labels []string) int { return ui.Width(strings.Join(labels, "  ")) + 2 }

// drawTabs keeps the arrows of tabs that do not fit near their label.
func drawTabs(c ui.Canvas, tabs *ui.Tabs, labels []string) {
	if tabsWidth(labels) > c.W {
		c = c.Column(max(38, widest(labels...)+8))
	}
	tabs.Draw(c, labels...)
}

// drawGlossary draws as many whole paragraphs of a [ui.Reader]'s text as fit in c.
func drawGlossary(c ui.Canvas, text string, termColor theme.Style) {
	paragraphs, indent, y := strings.Split(text, "\n"), 0, 0
	for _, paragraph := range paragraphs {
		if term, _, ok := strings.Cut(paragraph, "\t"); ok {
			indent = max(indent, ui.Width(term)+2)
		}
	}
	for _, paragraph := range paragraphs {
		area, style := c, theme.Text
		term, meaning, defines := strings.Cut(paragraph, "\t")
		if defines {
			_, area = c.SplitX(indent)
			paragraph = meaning
		} else if heading, ok := strings.CutPrefix(paragraph, "# "); ok {
			paragraph, style = heading, theme.Accent|theme.Bold
		}
		if y+len(ui.Wrap(paragraph, area.W)) > c.H {
			return
		}
		if defines {
			c.Text(0, y, term, termColor|theme.Bold)
		}
		y = area.Paragraph(y, paragraph, style)
	}
}

// emphasis is the style of a row's main text.
func emphasis(color theme.Style, selected bool) theme.Style {
	if selected {
		return color | theme.Bold
	}
	return color
}
