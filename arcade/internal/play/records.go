package play

import (
	"fmt"
	"time"

	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// Placing is what a win did for its player in the hall of fame.
type Placing struct {
	Board Board
	// Rank is the player's place on Board. It is 0 if the match entered none.
	Rank int
	// Best is true if this match is what holds that place, and Record if the place is the first.
	Best, Record bool
	// Text says so in a sentence, or is empty.
	Text string
	// AskName is true if this is the moment to ask the player for a name.
	AskName bool
}

// Placing tells what place a finished match took.
func (s *Sitting) Placing() (Placing, error) {
	v, state := s.visit, s.State()
	result, me := state.Result, v.Me()
	if result == nil || !result.Won || state.Watching() || state.Race || state.Variant.Custom {
		return Placing{}, nil
	}
	if result.TooEasy {
		return Placing{Text: "This board was too easy for the hall of fame."}, nil
	}
	if state.Day != "" && !result.At.Before(dayEnd(state.Day).Add(persist.DailyGrace)) {
		return Placing{Text: "That day's board has closed."}, nil
	}
	p := Placing{Board: Board{Game: state.Game, Variant: state.Variant.Name, Day: state.Day, Typed: state.Typed}}
	p.AskName = !me.Named && state.Variant.Seats == 1 && !v.Settings().NameDeclined
	if !me.ranks() {
		// A game for small children never asks for a name.
		if state.Variant.Seats == 1 {
			p.Text = "Take a name to enter the hall of fame."
		}
		return p, nil
	}
	scores, err := v.Scores(p.Board)
	if err != nil || scores.You == nil {
		return Placing{}, err
	}
	p.Rank, p.Best = scores.You.Rank, scores.You.Match == state.Match
	p.Record = p.Best && p.Rank == 1 && state.Game.Scoring != games.MostWins
	hall := "in the hall of fame"
	if state.Day != "" {
		hall = "on the day's board"
	}
	if state.Typed {
		hall += " for typed play"
	}
	switch {
	case state.Game.Scoring == games.MostWins:
		p.Text = fmt.Sprintf("With %s you are %s %s.", scores.You.Text, Ordinal(p.Rank), hall)
	case p.Best:
		p.Text = fmt.Sprintf("That takes %s place %s.", Ordinal(p.Rank), hall)
	default:
		p.Text = fmt.Sprintf("Your best, %s, keeps %s place %s.", scores.You.Text, Ordinal(p.Rank), hall)
	}
	return p, nil
}

// Ordinal writes a place as 1st, 2nd, 11th.
func Ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = []string{"st", "nd", "rd"}[last-1]
	}
	return fmt.Sprint(n, suffix)
}

// Record is a match that took an all-time first place.
type Record struct {
	// Text says who did what, in a line.
	Text  string
	Match string
	At    time.Time

	board persist.Board
}

// LatestRecord returns the last record set since this server started, if it still stands.
func (s *Service) LatestRecord() (Record, bool) {
	s.fame.mu.Lock()
	record := s.fame.record
	s.fame.mu.Unlock()
	if record.Match == "" {
		return Record{}, false
	}
	// Reading the board again keeps out names that were changed, struck or deleted since.
	top, err := s.top(s.ctx, record.board)
	game, unknown := s.Game(record.board.Game)
	if err != nil || unknown != nil || len(top) == 0 || string(top[0].Match) != record.Match {
		return Record{}, false
	}
	record.Text = fmt.Sprintf("New record: %s, %s %s, %s", top[0].Name, game.Title, record.board.Variant, entryOf(game, record.board, top[0], 0).Text)
	if record.board.Typed {
		record.Text += " (typed)"
	}
	return record, true
}

// consider keeps wins for the next tick to compare with the records, off their players' path.
func (f *fame) consider(results []persist.Result) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, r := range results {
		if r.Outcome == persist.Won && r.Kind == persist.Standard && r.Scoring != persist.MostWins {
			f.wins = append(f.wins, r)
		}
	}
}

func boardOf(r persist.Result) persist.Board {
	return persist.Board{Game: r.Game, Variant: r.Variant, Typed: r.Typed}
}

func (s *Service) announceRecords() {
	s.fame.mu.Lock()
	wins := s.fame.wins
	s.fame.wins = nil
	s.fame.mu.Unlock()
	for _, win := range wins {
		if top, err := s.top(s.ctx, boardOf(win)); err == nil && len(top) > 0 && top[0].Match == win.Match {
			s.tell(topicOf(topicRecord, win.Match))
		}
	}
}

func (s *Service) noteRecord(match persist.MatchID) {
	results, err := s.store.MatchResults(s.ctx, match)
	if s.fault(err) != nil || len(results) == 0 {
		return
	}
	s.fame.mu.Lock()
	s.fame.record = Record{Match: string(match), At: results[0].At, board: boardOf(results[0])}
	s.fame.mu.Unlock()
	s.hub.publish(topicScores, lobbyRest, nil)
}
