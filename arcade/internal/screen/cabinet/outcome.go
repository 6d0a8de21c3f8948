package cabinet

import (
	"slices"
	"time"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/arcade/internal/text/phrase"
	"example.com/keycade/games"
)

// tellEnd fills in the sheet of a finished match.
func (m *match) tellEnd(c ui.Canvas, s *sheet) {
	headline, colors := m.headline()
	if announcer, ok := m.board.(Announcer); ok {
		words, color := announcer.Announce()
		s.add(words, color|theme.Bold)
		if m.state.Game.ForChildren && m.state.Status.Winner != 0 {
			headline, colors = m.game.Won, []theme.Style{color}
		}
	} else {
		m.tellResult(c, s)
	}
	s.headline, s.colors = c.T(headline), colors
	s.add(m.forfeit().In(c.Language()), theme.Text)
	m.tellContest(c, s)
	s.add(phrase.Rematch(m.end.challengers).In(c.Language()), theme.Accent|theme.Bold)
	s.add(phrase.Placing(m.end.placing).In(c.Language()), theme.Gold)
	if s.name = m.end.name; s.name != nil {
		return
	}
	if m.end.recovery != "" {
		s.add(c.T("cabinet.guest_code", text.Arg("code", m.end.recovery)), theme.Cyan)
	}
	if result := m.state.Result; m.state.Day != "" && result != nil && result.Won && !result.At.Before(m.state.Closes) {
		s.add(c.T("cabinet.daily_closed"), theme.Muted)
	}
	m.tellFigures(c, s)
	if m.lag > 0 {
		s.addExtra(c.T("cabinet.lag_cost", text.Arg("ms", m.lag.Milliseconds())), theme.Muted)
	}
}

// impartial is true of one who sees a match of several seats from none of them, or from more than one.
func (m *match) impartial() bool { return !m.state.Variant.IsPuzzle() && len(m.state.Mine) != 1 }

// outcome is the race's where there is one rival, since a solved puzzle can still lose.
func (m *match) outcome() play.Outcome {
	switch rival, _ := m.rival(); {
	case m.rated != nil && m.rated.Outcome == play.RaceWon:
		return play.Won
	case m.rated != nil && m.rated.Outcome == play.RaceDrawn:
		return play.Drawn
	case m.state.Outcome == play.Won && (rival.Place == 1 || (m.rated != nil && m.rated.Outcome == play.RaceLost)):
		return play.Lost
	}
	return m.state.Outcome
}

func (m *match) headline() (text.ID, []theme.Style) {
	switch outcome := m.outcome(); {
	case m.end.placing.Record && m.state.Day == "":
		return "cabinet.headline_record", []theme.Style{theme.Gold, theme.Orange}
	case outcome == play.Drawn:
		return "cabinet.headline_draw", []theme.Style{theme.Cyan}
	case outcome == play.Resigned || m.impartial():
		return "cabinet.headline_over", []theme.Style{theme.Muted}
	case outcome == play.Won && m.oneOnOne():
		return "cabinet_contests.headline_won", ui.Rainbow
	case outcome != m.state.Outcome:
		return "cabinet_contests.headline_second", []theme.Style{theme.Orange}
	case outcome == play.Won:
		return m.game.Won, ui.Rainbow
	}
	return m.game.Lost, []theme.Style{theme.Bad}
}

// forfeit says who lost off the board, if anybody did and it is not said already.
func (m *match) forfeit() text.Message {
	last, players := m.state.Last, m.state.Players
	if !m.state.Game.Forfeit || last.Seat < 1 || int(last.Seat) > len(players) {
		return text.Message{}
	}
	name, mine := text.Arg("name", players[last.Seat-1].Name), !m.impartial() && slices.Contains(m.state.Mine, last.Seat)
	switch {
	case last.Text == games.TimeOut && mine:
		return text.New("cabinet.timed_out")
	case last.Text == games.TimeOut:
		return text.New("cabinet.rival_timed_out", name)
	case (last.Text == games.Resign || last.Text == games.Leave) && !mine:
		return text.New("cabinet.rival_gave_up", name)
	}
	return text.Message{}
}

func (m *match) tellResult(c ui.Canvas, s *sheet) {
	timer, _ := m.sitting.Clock()
	took, result := timer, m.state.Result
	// A practice match's result is the loss that it began with, not this ending.
	if result != nil && !m.state.Status.Practice {
		took = result.Time
	}
	figures := m.board.Figures()
	if rater, ok := m.board.(Rater); ok {
		figures = rater.Rate(took)
	}
	s.figures = append([]Figure{{c.T("cabinet.time"), phrase.Duration(took).In(c.Language())}}, figures...)
	switch outcome, winner := m.state.Outcome, m.state.Status.Winner; {
	case m.rated != nil && (outcome != play.Won || !m.state.Variant.IsPuzzle()):
		// The line about the race says it.
	case outcome == play.Drawn:
		s.add(c.T("cabinet.drawn"), theme.Cyan|theme.Bold)
	case m.impartial() && winner > 0:
		s.add(c.T("cabinet.winner", text.Arg("name", m.state.Players[winner-1].Name)), theme.Good|theme.Bold)
	case outcome == play.Won && !m.forfeit().IsZero():
		s.add(c.T("cabinet.won_by_forfeit"), theme.Good|theme.Bold)
	case outcome == play.Won && m.oneOnOne() && m.state.Variant.IsPuzzle():
		s.add(c.T("cabinet_contests.solved", text.Arg("score", phrase.Score(m.state.Game, m.state.Status.Moves, took))), theme.Text|theme.Bold)
	case outcome == play.Won:
		moves := m.state.Status.Moves
		if result != nil && result.Won {
			moves = result.Moves
		}
		s.add(c.T("cabinet.won", text.Arg("score", phrase.Score(m.state.Game, moves, took))), theme.Good|theme.Bold)
	case outcome == play.Resigned:
		s.add(c.T("cabinet.resigned"), theme.Text|theme.Bold)
	default:
		s.add(c.T("cabinet.lost"), theme.Bad|theme.Bold)
	}
	if took-timer >= time.Second && m.state.Variant.IsPuzzle() {
		s.addExtra(c.T("cabinet.time_away", text.Arg("time", phrase.Clock(timer))), theme.Muted)
	}
	if m.state.Status.Practice {
		s.addExtra(c.T("cabinet.practice_unranked"), theme.Muted)
	}
}
