package play

import (
	"example.com/keycade/arcade/internal/play/figure"
	"example.com/keycade/arcade/internal/play/progress"
	"example.com/keycade/games"
)

// What the fronts see of a player's progress, each described where it is made.
//
//nolint:revive // A comment on each would repeat its name.
type (
	Figures       = figure.Sheet
	Figure        = figure.Figure
	Unit          = figure.Unit
	Progress      = progress.Progress
	RowResult     = progress.Result
	Need          = progress.Need
	Medal         = progress.Medal
	MedalStanding = progress.Standing
	Way           = progress.Way
)

// The values that those take.
const (
	AsCount   = figure.Count
	AsRate    = figure.Rate
	AsPercent = figure.Percent
	AsTime    = figure.Milliseconds
	AsMark    = figure.Mark

	LatestRow = progress.Latest
	ScreenRow = progress.OnScreen
	TypedRow  = progress.Typed

	NeedsMatches = progress.MoreMatches
	OutOfReach   = progress.OutOfReach
	NeedsAtMost  = progress.AtMost
	NeedsAnyWin  = progress.AnyWin
	NeedsNothing = progress.AnyEnding
)

// AverageSpans are the lengths of the running averages.
var AverageSpans = progress.Spans

// Progress returns the player's results in a variant. With none, it is the one that they last played.
func (v *Visit) Progress(game *games.Game, variant string, way Way) (Progress, error) {
	return v.service.progress.Progress(v.Visit, game, variant, way)
}

// LastPlayed returns the game and variant of the player's latest ranked match, if there is one.
func (v *Visit) LastPlayed() (game, variant string, err error) {
	return v.service.progress.LastPlayed(v.Visit)
}

// Medals returns the player's standing at each of a game's levels that has medals, by variant.
func (v *Visit) Medals(game *games.Game) (map[string]MedalStanding, error) {
	return v.service.progress.Medals(v.Visit, game)
}

// BestFigures returns the figures of the player's best other win in a match's variant, if there is one.
func (v *Visit) BestFigures(state State) (Figures, error) {
	return v.service.progress.BestFigures(v.Visit, state)
}

// Figures measures a finished match. They are an extra, so they are empty if it cannot be read just now.
func (s *Sitting) Figures() Figures {
	state := s.State()
	if !state.Status.Over || !state.Status.Begun || s.visit.service.core.Yardsticks[state.Game.Name].Measure == nil {
		return Figures{}
	}
	finished, err := s.visit.Replay(state.Match)
	if err != nil {
		return Figures{}
	}
	return finished.Figures()
}

// Medal returns the player's standing among the medals of a finished match's level, if that match has just bettered it.
func (s *Sitting) Medal() MedalStanding {
	state := s.State()
	if state.Result == nil || state.Watching() || state.Round.Format != "" {
		return MedalStanding{}
	}
	// Like the figures, this is an extra.
	medals, _ := s.visit.Medals(state.Game)
	if standing := medals[state.Variant.Name]; standing.Match == state.Match {
		return standing
	}
	return MedalStanding{}
}
