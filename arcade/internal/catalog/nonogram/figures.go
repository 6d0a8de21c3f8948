package nonogram

import (
	"strings"

	"example.com/keycade/arcade/internal/gamekit/figure"
	"example.com/keycade/games"
	rules "example.com/keycade/games/nonogram"
)

var figures = figure.Scale{Measure: measure, Medals: map[string]figure.Marks{
	"5x5":   figure.Seconds(60, 30, 15, 7),
	"10x10": figure.Seconds(300, 150, 75, 40),
	"15x15": figure.Seconds(900, 420, 210, 110),
}}

func measure(run figure.Run) figure.Sheet {
	end, _ := run.End.View.(rules.View)
	moves := figure.Figure{Key: "moves", Label: "nonogram.unit", Value: float64(run.Status.Moves), Better: figure.Lower}
	if end.Picture == nil {
		// The match is sealed, and the other figures would tell right cells from wrong ones.
		return figure.Sheet{Figures: []figure.Figure{moves}}
	}
	const stages = 4
	splits := figure.Series{Key: "splits_ms", Title: "nonogram_figures.splits", Stage: "nonogram_figures.quarter", Unit: figure.Milliseconds}
	_, wanted := end.Tally()
	solution := end.Solution()
	var before games.View
	found, wrong, bare := 0, 0, 1.0
	for step := range run.Steps {
		view, _ := step.View.(rules.View)
		wrong += len(solution.Judge(games.Step{Before: before, After: view}).Wrong)
		if before, found = view, solution.Found(view); strings.HasPrefix(step.Move, rules.Cross) {
			bare = 0
		}
		for len(splits.Values) < stages*found/wanted {
			splits.Values = append(splits.Values, int(step.At.Milliseconds()))
		}
	}
	won := run.Status.Winner != 0
	sheet := figure.Sheet{Series: splits, Figures: []figure.Figure{
		moves,
		{Key: "cells", Label: "nonogram_figures.cells", Value: float64(wanted)},
		{Key: "wrong_cells", Label: "nonogram_figures.wrong", Value: float64(wrong), Better: figure.Lower, Chief: true},
		{Key: "cells_per_second", Label: "nonogram_figures.rate", Value: figure.PerSecond(found, run.End.At), Unit: figure.Rate, Better: figure.Higher},
	}}
	if won {
		sheet.Figures = append(sheet.Figures, figure.Figure{Key: "no_crosses", Label: "nonogram_figures.no_crosses", Value: bare, Unit: figure.Mark, Chief: bare > 0})
	}
	return sheet
}
