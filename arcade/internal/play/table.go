package play

import (
	"example.com/keycade/arcade/internal/play/table"
	"example.com/keycade/games"
)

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

// OpenTable opens a table for a number of people, or with 0 for the usual number.
func (v *Visit) OpenTable(game *games.Game, variant string, people int, listed bool) (*Table, error) {
	return v.OpenTableWith(game, variant, TableOptions{People: people, Listed: listed})
}

// OpenTableWith is OpenTable with all of the host's choices.
func (v *Visit) OpenTableWith(game *games.Game, variant string, options TableOptions) (*Table, error) {
	return v.waiting(v.service.tables.OpenTable(v.Visit, game, variant, options))
}

// JoinTable takes a seat at the table of a code as a person typed it, or takes their seat back.
func (v *Visit) JoinTable(typed string) (*Table, error) {
	return v.waiting(v.service.tables.JoinTable(v.Visit, typed))
}

// WaitingTables lists the tables at which the player has a seat and that have not started.
func (v *Visit) WaitingTables() ([]TableState, error) { return v.service.tables.WaitingTables(v.Visit) }

// Sit sits down at the match of a table that has started, and closes the Table.
func (t *Table) Sit() (*Sitting, error) { return t.visit.seated(t.Table.Sit()) }

// Rematch takes a seat at the table that follows this match's.
func (s *Sitting) Rematch() (*Table, error) {
	return s.visit.waiting(s.visit.service.tables.Rematch(s.visit.Visit, s.State()))
}

// Challengers names the others who wait at this match's rematch.
func (s *Sitting) Challengers() []string {
	return s.visit.service.tables.Challengers(s.visit.Visit, s.State(), &s.challenge)
}
