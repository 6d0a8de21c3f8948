package cabinet

import (
	"strings"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/games"
)

// sheet is all that is said around a board. It stands beside the board if that
// costs the board nothing, and else above and below it.
type sheet struct {
	game     *Game
	headline string
	colors   []theme.Style
	figures  []Figure
	notes    []note
	// reserve is the least lines kept for notes, so that the board does not jump as they come and go.
	reserve int
	racers  []play.Racer
	name    *nameForm
	// prompt stands in for the notes when there are none, unless the keys are shown.
	prompt   string
	showKeys bool
}

type note struct {
	text  string
	style theme.Style
}

func (s *sheet) add(text string, style theme.Style) {
	if text != "" {
		s.notes = append(s.notes, note{text, style})
	}
}

func (s *sheet) addRemark(remark games.Remark) {
	if remark.Mistake && remark.Text != "" {
		s.add("✗ "+remark.Text, theme.Orange)
	} else {
		s.add(remark.Text, theme.Text)
	}
}

// lines returns the notes wrapped to a width, with gap blank lines between them.
func (s *sheet) lines(width, gap int) []note {
	var lines []note
	for i, n := range s.notes {
		if i > 0 && gap > 0 {
			lines = append(lines, note{})
		}
		for _, line := range ui.Wrap(n.text, width) {
			lines = append(lines, note{line, n.style})
		}
	}
	return lines
}

const (
	leastSideWidth = 28
	sideGap        = 2
)

func (s *sheet) draw(c ui.Canvas, board Board) {
	lines := s.lines(c.W-2, 0)
	if len(lines) == 0 && s.prompt != "" {
		lines = []note{{s.prompt, theme.Muted}}
	}
	above := min(len(s.figures), 1) + racerLines(c.W, len(s.racers))
	below := max(len(lines), s.reserve) + s.name.height(c.W-2)
	_, stacked := board.Size(c.Sub(0, 0, c.W, c.H-above-below))

	left := c.Sub(0, 0, c.W-leastSideWidth-sideGap-2, c.H)
	if w, h := board.Size(left); !s.game.ForChildren && w <= left.W && h >= stacked && h <= c.H {
		side := min(c.W-w-sideGap-2, 36)
		boardRoom, sideRoom := c.Column(w + sideGap + side).SplitX(w)
		board.Draw(boardRoom.Middle(w, h))
		s.drawSide(sideRoom.Sub(sideGap, 0, side, c.H).Middle(side, max(h, s.sideHeight(side))))
		return
	}
	s.drawStacked(c, board, lines, above, below)
}

func (s *sheet) drawStacked(c ui.Canvas, board Board, lines []note, above, below int) {
	room := c.Sub(0, 0, c.W, c.H-above-below)
	w, h := board.Size(room)
	h = min(h, room.H)
	// Spare lines go to the headline first, and then between the parts.
	spare, banner := room.H-h, 0
	if s.headline != "" && spare >= 3 {
		banner = min(spare, 4+2*(spare/10))
	} else if s.headline != "" && len(s.figures) == 0 {
		banner = min(spare, 1)
	}
	gap := min(1, (spare-banner)/2)
	gapAbove := gap
	if spare < 3 && banner == 0 && len(s.figures) > 0 {
		// With no line to part them from the header, the figures join it.
		c.Row(0).Fill(theme.Panel)
		gapAbove, gap = min(spare, 1), spare/2
	}
	c = c.Middle(c.W, banner+above+gapAbove+h+gap+below)

	if banner > 0 {
		top := 0
		if above == 0 && banner > 3 {
			// Nothing stands between the banner and the gap, so its blank line goes above it.
			top = gap
		}
		c.Sub(0, top, c.W, max(banner-1, min(banner, 3))).Big(s.headline, s.colors...)
	}
	y := banner
	if len(s.figures) > 0 {
		s.drawStatusLine(c.Row(y), banner == 0)
		y++
	}
	drawRacers(c.Sub(0, y, c.W, c.H).Column(max(w, len(s.racers)*(racerWidth+2))), s.racers, racerColumns(c.W, len(s.racers)))
	y = banner + above + gapAbove
	board.Draw(c.Sub(0, y, c.W, h).Column(w))
	y += h + gap
	for i, line := range lines {
		c.Center(y+i, line.text, line.style)
	}
	s.name.draw(c.Sub(1, y+len(lines), c.W-2, c.H))
}

func (s *sheet) drawStatusLine(c ui.Canvas, withHeadline bool) {
	gap, width := 2+c.W/40, 0
	for _, f := range s.figures {
		width += len(f.Label) + 1 + ui.Width(f.Value) + gap
	}
	x := (c.W - width + gap) / 2
	if chip := len(s.headline) + 2 + gap; withHeadline && s.headline != "" && width+chip <= c.W {
		x = c.Text(x-chip/2, 0, " "+strings.ToUpper(s.headline)+" ", theme.Fill(s.colors[0])|theme.Bold) + gap
	}
	for _, f := range s.figures {
		x = c.Text(c.Text(x, 0, f.Label, theme.Muted)+1, 0, f.Value, theme.Text|theme.Bold) + gap
	}
}

// sideHeight returns the lines that the sheet would like beside a board.
func (s *sheet) sideHeight(width int) int {
	const usual = 20
	height := 4 + len(s.figures) + 3 + len(s.racers) + 1 + len(s.lines(width-2, 1)) + s.name.height(width-2)
	return max(usual, height)
}

func (s *sheet) drawSide(c ui.Canvas) {
	if s.headline != "" {
		c.Sub(0, 0, c.W, 3).Big(s.headline, s.colors...)
		_, c = c.SplitY(4)
	}
	c = s.drawFigures(c, c.H >= 30 && s.headline == "").Inset(1, 0)
	drawRacers(c, s.racers, 1)
	y := len(s.racers) + min(len(s.racers), 1)

	lines := s.lines(c.W, 1)
	if y+len(lines)+s.name.height(c.W) >= c.H {
		lines = s.lines(c.W, 0)
	}
	for _, line := range lines {
		c.Text(0, y, line.text, line.style)
		y++
	}
	s.name.draw(c.Sub(0, y+1, c.W, c.H))
	if keys := s.game.KeyList(c.Language()); s.showKeys && y < c.H-len(keys) {
		for i, key := range keys {
			at := c.H - len(keys) + i
			c.Text(0, at, key.Label, s.game.Color)
			c.Text(8, at, key.Value, theme.Muted)
		}
	}
}

// drawFigures draws the scoreboard, and returns what is left below it.
func (s *sheet) drawFigures(c ui.Canvas, big bool) ui.Canvas {
	height := 1
	if big && c.Theme().HasBlocks() {
		height = 4
	}
	box, rest := c.SplitY(len(s.figures)*height + 2)
	box.Fill(theme.Page)
	inside := box.Box("", theme.Line)
	for i, f := range s.figures {
		row := inside.Sub(0, i*height, inside.W, height)
		row.Text(0, (height-1)/2, f.Label, theme.Muted)
		if height == 1 {
			row.Right(0, f.Value, theme.Text|theme.Bold)
		} else {
			row.Lettering(row.W-ui.LetteringWidth(f.Value), 1, f.Value, 1, s.game.Color)
		}
	}
	return rest.Sub(0, 1, rest.W, rest.H-1)
}
