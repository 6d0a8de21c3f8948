package play

import (
	"context"

	"example.com/keycade/arcade/internal/play/drill"
	"example.com/keycade/arcade/internal/play/replay"

	"example.com/keycade/arcade/internal/play/contest"
	"example.com/keycade/arcade/internal/play/match"
	"example.com/keycade/arcade/internal/play/table"
	"example.com/keycade/games"
)

// Opening is what a command has opened, for a screen or line mode to show. The zero value is the menu.
type Opening struct {
	Sitting *Sitting
	Table   *Table
	Replay  *replay.Replay
	// Review asks for Replay with the coach's remarks.
	Review bool
	// Recover asks for the screen that takes a recovery code.
	Recover bool
	// Quick asks for the search for a quick race in a game.
	Quick *games.Game
	// Offered is a table at which the player has no seat yet, which a screen asks about first.
	Offered *table.State
	// Levels asks for a game's page of levels, with Level selected.
	Levels *games.Game
	Level  games.Variant
	// Club is the code of a club to join, which a screen asks about first.
	Club string
	// Standings is the code of a challenge or a cup, for a screen to show before any round starts.
	Standings string
	// Dailies asks for the page of today's set, and Daily for the question whether to start that game's try.
	Dailies bool
	Daily   *games.Game
	Drill   *drill.Session
}

func (v *Visit) seated(sitting *match.Sitting, err error) (*Sitting, error) {
	if err != nil {
		return nil, err
	}
	return &Sitting{Sitting: sitting, visit: v}, nil
}

// Open sits down at the player's unfinished match of a variant, or else at a new one. The variant is as a person typed it.
func (v *Visit) Open(game *games.Game, variant string, options match.Options) (*Sitting, error) {
	return v.seated(v.Matches.Open(v.Visit, game, variant, options))
}

// Resume sits down at one of the player's matches.
func (v *Visit) Resume(id string) (*Sitting, error) {
	return v.seated(v.Matches.Resume(v.Visit, id))
}

// Watch sits down as a watcher of a named player.
func (v *Visit) Watch(name string) (*Sitting, error) {
	return v.seated(v.Matches.Watch(v.Visit, name))
}

// WatchMatch sits down as a watcher of a match.
func (v *Visit) WatchMatch(id string) (*Sitting, error) {
	return v.seated(v.Matches.WatchMatch(v.Visit, id))
}

// OpenDaily sits down at the player's one try of today's challenge, finished or not.
func (v *Visit) OpenDaily(game *games.Game) (*Sitting, error) {
	return v.seated(v.Contests.OpenDaily(v.Visit, game))
}

// Quick finds a rival and sits down at a rated race. It takes a few seconds, and gives up when ctx ends.
func (v *Visit) Quick(ctx context.Context, game *games.Game) (*Sitting, error) {
	return v.seated(v.QuickRaces.Start(ctx, v.Visit, game))
}

// Ghost sits down at a finished match's puzzle, to race its run.
func (v *Visit) Ghost(id string) (*Sitting, error) {
	return v.seated(v.Contests.Again(v.Visit, contest.Ghost, id))
}

// Retry sits down at a finished match's puzzle, as practice.
func (v *Visit) Retry(id string) (*Sitting, error) {
	return v.seated(v.Contests.Again(v.Visit, contest.Retry, id))
}

// Join takes any code but a club's, as a person typed it. It returns a seat at a table, or else the next round of a challenge or of the cup.
func (v *Visit) Join(code string) (*Table, *Sitting, error) {
	if contest.IsCode(code) {
		sitting, err := v.seated(v.Contests.Join(v.Visit, code))
		return nil, sitting, err
	}
	table, err := v.JoinTable(code)
	return table, nil, err
}

// Table is a visit's place at a table that may still be waiting. It is safe for concurrent use.
type Table struct {
	*table.Table
	visit *Visit
}

func (v *Visit) waiting(at *table.Table, err error) (*Table, error) {
	if err != nil {
		return nil, err
	}
	return &Table{at, v}, nil
}

// OpenTable opens a table with the player as its host.
func (v *Visit) OpenTable(game *games.Game, variant string, options table.Options) (*Table, error) {
	return v.waiting(v.Tables.OpenTable(v.Visit, game, variant, options))
}

// JoinTable takes a seat at the table of a code as a person typed it, or takes their seat back.
func (v *Visit) JoinTable(typed string) (*Table, error) {
	return v.waiting(v.Tables.JoinTable(v.Visit, typed))
}

// Sit sits down at the match of a table that has started, and closes the Table.
func (t *Table) Sit() (*Sitting, error) { return t.visit.seated(t.Table.Sit()) }

// Rematch takes a seat at the table that follows this match's.
func (s *Sitting) Rematch() (*Table, error) {
	return s.visit.waiting(s.visit.Tables.Rematch(s.visit.Visit, s.State()))
}

// RematchOffers names the others who wait at this match's rematch.
func (s *Sitting) RematchOffers() []string {
	return s.visit.Tables.RematchOffers(s.visit.Visit, s.State(), &s.offers)
}
