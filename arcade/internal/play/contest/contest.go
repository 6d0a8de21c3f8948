// Package contest owns dailies and races: puzzles that are dealt once, and that
// each entrant plays as a match of their own. It says what terms those matches
// have, and who may see them when.
//
// All its state is in the store, so it has no lock.
package contest

import (
	"example.com/keycade/arcade/internal/play/core"
	"example.com/keycade/arcade/internal/play/match"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/play/table"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/persist"
)

// Service runs contests. It is safe for concurrent use.
type Service struct {
	*core.Core
	logs    *matchlog.Service
	matches *match.Service
	tables  *table.Service
}

// New returns a service.
func New(c *core.Core, logs *matchlog.Service, matches *match.Service, tables *table.Service) *Service {
	return &Service{Core: c, logs: logs, matches: matches, tables: tables}
}

// Terms returns the terms of a match.
func Terms(header persist.Match) matchlog.Terms {
	switch {
	case header.Day != "":
		return matchlog.Terms{Contest: true, Kind: persist.Daily, Closes: dayEnd(header.Day).Add(persist.DailyGrace), OneTry: text.New("play.one_try-daily")}
	case header.Table != "" && len(header.Seats) == 1:
		return matchlog.Terms{Contest: true, Kind: persist.Casual, Race: true, Unranked: matchlog.UnrankedRace}
	}
	return matchlog.Terms{}
}
