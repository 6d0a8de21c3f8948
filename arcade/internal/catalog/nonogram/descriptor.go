// Package nonogram brings the picture puzzle to the arcade: its board, its words and its drills.
package nonogram

import (
	"embed"
	"strings"

	"example.com/keycade/arcade/internal/catalog/descriptor"
	"example.com/keycade/arcade/internal/catalog/nonogram/analyzer"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/settings"
	"example.com/keycade/arcade/internal/web/exhibit"
	"example.com/keycade/games"
	rules "example.com/keycade/games/nonogram"
	"example.com/keycade/games/nonogram/solver"
)

//go:embed messages web
var files embed.FS

// Descriptor is all that the arcade knows of Nonograms.
var Descriptor = descriptor.Game{
	Rules:    rules.Game(),
	Files:    files,
	NewCoach: func(string) games.Coach { return rules.Coach{} },
	Analyzer: analyzer.Tool,
	Look:     look,
	Words:    narrator{},
	WebGrid:  webGrid,
	House:    house,
	Scale:    figures,
	Trainer:  trainer{},
	Actions: []settings.Action{
		{Name: "cross", Label: "nonogram_board.cross_action", After: "confirm", Usual: []string{"x"}, Presets: map[string][]string{"wasd": {"x", "k"}, "numpad": {"0", "x"}}},
		{Name: "tap-mode", Label: "nonogram_board.mode_action", After: "cross", Usual: []string{"m"}},
	},
	Win: win,
}

const paint = theme.Purple

var look = cabinet.Game{
	Color:   paint,
	Tagline: "nonogram_board.tagline", Blurb: "nonogram_board.blurb",
	Rules: "nonogram_board.rules", Controls: "nonogram_board.controls", Keys: "nonogram_board.keys",
	Won: "nonogram_board.won", Lost: "nonogram_board.lost",
	Emblem:   drawEmblem,
	NewBoard: func() cabinet.Board { return new(board) },
}

func drawEmblem(c ui.Canvas) {
	heart := strings.Fields(".##.##. ####### ####### .#####. ..###..")
	view := rules.View{Clues: solver.CluesOf(heart), Cells: heart}
	for x := range view.Columns {
		c.Text(6+2*x, 0, view.Column(x).Numbers()[0], theme.Muted)
	}
	for y, row := range heart {
		c.Sub(0, y+1, 5, 1).Right(0, strings.Join(view.Row(y).Numbers(), " "), theme.Muted)
		for x, cell := range row {
			if cell == rules.Filled {
				c.Sub(6+2*x, y+1, 2, 1).Tile('█', theme.Pink|theme.Art)
			} else {
				c.Set(6+2*x, y+1, '·', theme.Muted)
			}
		}
	}
}

func win(match games.Match) (moves []string) {
	view, _ := match.Show(games.Solo).(rules.View)
	if !view.Dealt() {
		return []string{rules.Deal}
	}
	solution, _ := view.ByLines()
	for y, row := range solution {
		for x := range len(row) {
			at := view.Row(y).At(x)
			if wanted := row[x] == rules.Filled; wanted && view.Cells[y][x] != rules.Filled {
				moves = append(moves, rules.Stroke{Verb: rules.Fill, From: at, To: at}.String())
			} else if !wanted && view.Cells[y][x] == rules.Filled {
				moves = append(moves, rules.Stroke{Verb: rules.Clear, From: at, To: at}.String())
			}
		}
	}
	return moves
}

// colors gives each letter of a picture its color on a screen and on the site.
var colors = map[byte]struct {
	screen theme.Style
	web    exhibit.Color
}{
	'r': {theme.Red, exhibit.Red}, 'o': {theme.Orange, exhibit.Orange}, 'y': {theme.Yellow, exhibit.Yellow},
	'g': {theme.Green, exhibit.Green}, 'c': {theme.Cyan, exhibit.Cyan}, 'b': {theme.Blue, exhibit.Blue},
	'p': {theme.Purple, exhibit.Purple}, 'i': {theme.Pink, exhibit.Pink}, 'n': {theme.Brown, exhibit.Brown},
	'w': {theme.White, exhibit.White}, rules.Blank: {screen: theme.Black},
}

// clueDepth is the room that a dealt clue may need, in numbers.
func clueDepth(view rules.View) int { return min(rules.MostRuns, (len(view.Cells[0])+1)/2) }

func webGrid(state matchlog.State) exhibit.Grid {
	view, _ := state.View.(rules.View)
	depth, lines := clueDepth(view), view.Lines()
	for _, line := range lines {
		depth = max(depth, len(line.Clue))
	}
	grid := exhibit.Grid{Left: depth, Top: depth, BoxWidth: block, BoxHeight: block}
	grid.Rows = exhibit.EmptyRows(depth+len(view.Cells[0]), depth+len(view.Cells))
	for _, line := range lines {
		numbers, ink := line.Numbers(), exhibit.White
		if line.Matches() {
			ink = exhibit.Dim
		}
		for i, number := range numbers {
			at := line.At(i - len(numbers))
			grid.Rows[depth+at.Y][depth+at.X] = exhibit.Cell{Text: number, Ink: ink}
		}
	}
	for y, row := range view.Cells {
		for x, mark := range row {
			switch cell := &grid.Rows[depth+y][depth+x]; {
			case view.Picture != nil:
				cell.Fill = colors[view.Picture[y][x]].web
			case mark == rules.Filled:
				cell.Fill = exhibit.Paint
			case mark == rules.Crossed:
				cell.Text, cell.Ink = "×", exhibit.Dim
			}
		}
	}
	return grid
}
