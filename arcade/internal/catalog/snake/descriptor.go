// Package snake brings Snake to the arcade: its board, which keeps the time, and its words.
package snake

import (
	"embed"

	"example.com/keycade/arcade/internal/catalog/descriptor"
	"example.com/keycade/arcade/internal/gamekit/figure"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/settings"
	"example.com/keycade/arcade/internal/web/exhibit"
	"example.com/keycade/games"
	rules "example.com/keycade/games/snake"
)

//go:embed messages web
var files embed.FS

// Descriptor is all that the arcade knows of Snake.
var Descriptor = descriptor.Game{
	Rules: rules.Game(),
	Files: files,
	Look: cabinet.Game{
		Color:   theme.Green,
		Tagline: "snake_board.tagline", Blurb: "snake_board.blurb",
		Rules: "snake_board.rules", Controls: "snake_board.controls", Leave: "snake_board.leave", Keys: "snake_board.keys",
		Won: "snake_board.won", Lost: "snake_board.lost",
		Emblem:   drawEmblem,
		NewBoard: func() cabinet.Board { return new(board) },
	},
	Words:   narrator{},
	WebGrid: webGrid,
	Actions: []settings.Action{pause},
	Scale:   figure.Scale{Measure: measure, Medals: map[string]figure.Marks{"classic": {10, 25, 50, 100}}},
	Win:     eatThenCrash,
}

var pause = settings.Action{
	Name: "pause", Label: "snake_board.pause_action", After: "confirm",
	Usual: []string{string(pauseKey)}, Spare: ".", Presets: map[string][]string{"wasd": {"."}},
}

func webGrid(state matchlog.State) exhibit.Grid {
	v, _ := state.View.(rules.View)
	rows := exhibit.EmptyRows(v.Width, v.Height)
	for _, cell := range v.Snake {
		rows[cell[1]-1][cell[0]-1].Fill = exhibit.Green
	}
	if rows[v.Snake[0][1]-1][v.Snake[0][0]-1].Fill = exhibit.Yellow; v.Apple != (rules.Cell{}) {
		rows[v.Apple[1]-1][v.Apple[0]-1] = exhibit.Cell{Text: "●", Fill: exhibit.Red}
	}
	return exhibit.Grid{Rows: rows}
}

func measure(run figure.Run) figure.Sheet {
	end, _ := run.End.View.(rules.View)
	figures := []figure.Figure{{Key: "cells", Label: "snake_board.cells", Value: float64(end.Steps)}}
	if end.Score > 0 {
		figures = append(figures, figure.Figure{
			Key: "cells_per_apple", Label: "snake_board.cells_per_apple", Value: float64(end.Steps) / float64(end.Score),
			Unit: figure.Rate, Better: figure.Lower, Chief: true,
		})
	}
	return figure.Sheet{Figures: figures}
}

// eatThenCrash scores a point and ends the run, since filling the field takes thousands of moves.
func eatThenCrash(match games.Match) []string {
	v, _ := match.Show(games.Solo).(rules.View)
	if v.Score > 0 {
		return []string{rules.Move(v.Heading, rules.Width)}
	}
	return []string{rules.Move(v.TowardApple(), 1)}
}
