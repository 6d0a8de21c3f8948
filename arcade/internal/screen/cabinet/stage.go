package cabinet

import (
	"example.com/keycade/arcade/internal/screen/ui"
)

// stage is where a board and its panel go. It follows from the window, the board's size and the
// number of rivals, and from nothing that is said, so a board stays put from the first move to the end.
type stage struct {
	board ui.Canvas
	// The panel has side if beside is set, and else above and below.
	beside             bool
	side, above, below ui.Canvas
	// banner is the top of side and its margins, for a headline.
	banner ui.Canvas
}

const (
	leastSideWidth, mostSideWidth = 26, 36
	sideGap                       = 2
	// usualSideHeight keeps the scoreboard and the keys still while notes come and go between them.
	usualSideHeight = 20
	// noteLines are kept below a board that can spare them.
	noteLines = 3
)

// arrange puts the panel beside the board if that costs the board nothing.
func (s *panel) arrange(c ui.Canvas, board Board) stage {
	stacked := s.stack(c.Sub(0, 0, c.W, c.H-s.foot), board)
	width := c.W - leastSideWidth - sideGap - 1
	if s.forChildren || width < leastSideWidth {
		return stacked
	}
	// A blank row parts the board from each bar, unless it needs them.
	for _, room := range [...]ui.Canvas{c.Inset(0, 1), c.Sub(0, 0, c.W, c.H-s.foot)} {
		w, h := board.Size(room.Sub(0, 0, width, room.H))
		if w > width || h > room.H {
			continue
		} else if h < stacked.board.H || (h <= stacked.board.H+1 && cramped(board, w) && !cramped(board, stacked.board.W)) {
			break
		}
		side := max(leastSideWidth, min(c.W-w-sideGap-2, mostSideWidth))
		x := (c.W - w - sideGap - side) / 2
		column := c.Sub(x+w+sideGap-1, 1, side+2, c.H-2).Middle(side+2, max(h, usualSideHeight))
		return stage{beside: true, board: room.Sub(x, 0, w, room.H).Middle(w, h), side: column.Inset(1, 0), banner: column.Sub(0, 0, column.W, 3)}
	}
	return stacked
}

// Cramper is a [Board] that can be drawn narrower than it reads well. It then has the panel above
// and below it, if that gives it the width and costs it no more than the one line that being narrow may take.
type Cramper interface {
	Cramped(width int) bool
}

func cramped(board Board, width int) bool {
	cramper, ok := board.(Cramper)
	return ok && cramper.Cramped(width)
}

// spareLines returns how many lines a stacked board should leave for notes and blank rows, the best first.
func (s *panel) spareLines(c ui.Canvas) []int {
	choices := []int{noteLines + 4, noteLines, 2, 1, 0}
	switch narrow := c.W < narrowWidth; {
	case s.forChildren && (narrow || s.foot > 0):
		return choices[4:]
	case s.forChildren:
		return choices[3:]
	case c.Large():
		return choices
	}
	return choices[1:]
}

func (s *panel) stack(c ui.Canvas, board Board) stage {
	head, notes := s.rivals.lines(c.W), 0
	if !s.forChildren {
		head, notes = head+1, noteLines
	}
	choices := s.spareLines(c)
	// A board that fits in none of them scrolls.
	w, h := board.Size(c.Sub(0, 0, c.W, c.H-head-choices[0]))
	h = min(h, c.H-head-choices[0])
	for _, spare := range choices {
		if fitW, fitH := board.Size(c.Sub(0, 0, c.W, c.H-head-spare)); fitH <= c.H-head-spare {
			w, h = fitW, fitH
			break
		}
	}
	// The first blank rows go above the board, where a headline can use them.
	blank := max(0, c.H-head-h-notes)
	up := (blank + 1) / 2
	if !s.forChildren {
		up = max(up, min(blank, 2), min(blank-1, 3))
	}
	above, rest := c.SplitY(head + up)
	middle, below := rest.SplitY(h)
	return stage{board: middle.Column(w), above: above, below: below}
}
