// Package sudoku brings the digit puzzle to the arcade: its board, its words and its drills.
package sudoku

import (
	"embed"

	"example.com/keycade/arcade/internal/catalog/descriptor"
	"example.com/keycade/arcade/internal/catalog/sudoku/analyzer"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/settings"
	"example.com/keycade/arcade/internal/web/exhibit"
	"example.com/keycade/games"
	rules "example.com/keycade/games/sudoku"
	"example.com/keycade/games/sudoku/solver"
)

//go:embed messages web
var files embed.FS

// Descriptor is all that the arcade knows of Sudoku.
var Descriptor = descriptor.Game{
	Rules:    rules.Game(),
	Files:    files,
	NewCoach: func(string) games.Coach { return rules.NewCoach() },
	Analyzer: analyzer.Tool,
	Look:     look,
	Words:    narrator{},
	WebGrid:  webGrid,
	House:    house,
	Scale:    figures,
	Trainer:  trainer{},
	Actions:  []settings.Action{{Name: "all-notes", Label: "sudoku_board.all_notes", After: "end", Usual: []string{string(allNotesKey)}}},
	Win:      win,
}

var look = cabinet.Game{
	Color:   theme.Blue,
	Tagline: "sudoku_board.tagline", Blurb: "sudoku_board.blurb",
	Rules: "sudoku_board.rules", Controls: "sudoku_board.controls", Keys: "sudoku_board.keys",
	Won: "sudoku_board.won", Lost: "sudoku_board.lost",
	Emblem:        drawEmblem,
	NewBoard:      func() cabinet.Board { return new(board) },
	PracticeMoves: []string{rules.Candidates},
	MoveKeys:      cabinet.Digits,
}

func drawEmblem(c ui.Canvas) {
	for y, line := range []string{"5 3 · │ · 7 ·", "6 · · │ 1 9 5", "· 9 8 │ · · ·", "──────┼──────", "8 · · │ · 6 ·"} {
		for x, glyph := range []rune(line) {
			style := theme.Muted
			if glyph >= '1' && glyph <= '9' {
				style = []theme.Style{theme.Text, theme.Blue}[glyph%2] | theme.Bold
			}
			c.Middle(13, 5).Set(x, y, glyph, style)
		}
	}
}

func win(match games.Match) (moves []string) {
	view, _ := match.Show(games.Solo).(rules.View)
	if !view.Dealt {
		return []string{rules.Deal}
	}
	_, solution := solver.Count(view.Givens)
	for cell := range view.Len() {
		if view.At(cell) != solution.At(cell) {
			moves = append(moves, entry(&view, rules.Set, cell, solver.Digit(solution.At(cell))))
		}
	}
	return moves
}

func entry(view *rules.View, verb string, cell int, digits solver.Digits) string {
	return rules.Entry{Verb: verb, Cell: view.Cell(cell), Digits: digits}.String()
}

func webGrid(state matchlog.State) exhibit.Grid {
	view := viewIn(state)
	grid, clashes := exhibit.Grid{Rows: exhibit.EmptyRows(view.Side, view.Side), BoxWidth: solver.BoxWidth, BoxHeight: view.Side / solver.BoxWidth}, view.Clashes()
	digits := view.String()
	for cell := range view.Len() {
		shown := exhibit.Cell{Text: digits[cell : cell+1]}
		switch {
		case view.At(cell) == 0:
			shown = exhibit.Cell{Text: view.Marks(cell).String(), Small: true, Ink: exhibit.Dim}
		case clashes.Has(cell):
			shown.Ink = exhibit.Red
		case view.Givens.At(cell) == 0:
			shown.Ink = exhibit.Paint
		}
		grid.Rows[cell/view.Side][cell%view.Side] = shown
	}
	return grid
}
