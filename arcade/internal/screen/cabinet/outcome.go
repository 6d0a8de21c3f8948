package cabinet

import (
	"math/rand/v2"
	"time"

	"example.com/keycade/arcade/internal/phrase"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
)

// addOutcome fills in the panel of a finished match, with the most important notes first. The end
// screen shows a few of them, and its details all.
func (m *match) addOutcome(c ui.Canvas, s *panel) {
	l := c.Language()
	headline, colors := m.headline()
	s.headline, s.colors, s.name = c.T(headline), colors, m.end.name
	m.addResult(c, s)
	if runner, ok := m.board.(Runner); ok {
		s.add(runner.Interruption(), theme.Orange)
	}
	if s.name != nil {
		s.addExtra(phrase.Placing(m.end.placing).In(l), theme.Gold)
		return
	}
	m.addNews(c, s)
	if m.end.recovery != "" {
		s.add(c.T("cabinet.guest_code", text.Arg("code", m.end.recovery)), theme.Cyan)
	}
	m.addContest(c, s)
	m.addOtherReactions(c, s)
	s.addExtra(phrase.Placing(m.end.placing).In(l), theme.Gold)
	s.addExtra(phrase.MedalWon(m.state.Game, m.end.medal).In(l), MedalStyle(m.end.medal.Held))
	if m.end.hangsOnCookies {
		s.addExtra(c.T("browser.keep_a_code"), theme.Cyan)
	}
	if m.state.Status.Practice {
		s.addExtra(c.T("cabinet.practice_unranked"), theme.Muted)
	}
	if s.addExtra(remarkNote(l, m.coach.Remark)); m.coach.Chance != nil {
		s.addExtra(m.board.Prompt(), theme.Muted)
	}
	if took, timer := m.times(); took-timer >= time.Second && m.state.Variant.IsPuzzle() {
		s.addExtra(c.T("cabinet.time_away", text.Arg("time", phrase.Clock(timer))), theme.Muted)
	}
	if m.lag > 0 {
		s.addExtra(c.T("cabinet.lag_cost", text.Arg("ms", m.lag.Milliseconds())), theme.Muted)
	}
	s.glosses = m.glosses(c)
}

func (m *match) headline() (text.ID, []theme.Style) {
	switch end := m.state.Ending; {
	case m.end.placing.Record && m.state.Day == "":
		return "cabinet.headline_record", []theme.Style{theme.Gold, theme.Orange}
	case end.Outcome == matchlog.Drawn:
		return "cabinet.headline_draw", []theme.Style{theme.Cyan}
	case end.Place == 2:
		return "cabinet_contests.headline_second", []theme.Style{theme.Orange}
	case end.Outcome == matchlog.Resigned || end.Place > 2 || end.Kind == matchlog.Decided:
		return "cabinet.headline_over", []theme.Style{theme.Muted}
	case end.Outcome == matchlog.Won && m.oneOnOne():
		return "cabinet_contests.headline_won", ui.Rainbow
	case end.Outcome == matchlog.Won:
		return m.game.Won, ui.Rainbow
	}
	return m.game.Lost, []theme.Style{theme.Bad}
}

// endings holds the sentence for each kind of ending, and its color.
var endings = map[matchlog.EndingKind]struct {
	sentence text.ID
	color    theme.Style
}{
	matchlog.Solved:     {"cabinet.won", theme.Good},
	matchlog.Finished:   {"cabinet_contests.solved", theme.Text},
	matchlog.Failed:     {"cabinet.lost", theme.Bad},
	matchlog.GaveUp:     {"cabinet.resigned", theme.Text},
	matchlog.Victory:    {"cabinet.won", theme.Good},
	matchlog.Defeat:     {"cabinet.lost", theme.Bad},
	matchlog.Decided:    {"cabinet.winner", theme.Good},
	matchlog.StandInWon: {"ending.stand_in_won", theme.Text},
	matchlog.Abandoned:  {"cabinet.resigned", theme.Text},
	matchlog.Draw:       {"cabinet.drawn", theme.Cyan},
}

// endingNote says how a match ended.
func endingNote(l *text.Language, state matchlog.State) (string, theme.Style) {
	words := endings[state.Ending.Kind]
	if state.Ending.Kind == matchlog.Victory && state.Ending.Loser != 0 {
		words.sentence = "cabinet.won_by_forfeit"
	} else if state.Ending.Kind == matchlog.Failed && state.Game.ScoreOnly() {
		words.color = theme.Text
	}
	return games.Sentences(phrase.Ending(words.sentence, state, nil), phrase.RacePlace(state.Ending), phrase.Forfeit(state, nil)).In(l), words.color | theme.Bold
}

func (m *match) addResult(c ui.Canvas, s *panel) {
	announcer, announces := m.board.(Announcer)
	switch kind := m.state.Ending.Kind; {
	case announces:
		words, color := announcer.Announce()
		s.add(words, color|theme.Bold)
		s.addExtra(phrase.Forfeit(m.state, nil).In(c.Language()), theme.Text)
	case m.rated == nil:
		s.add(endingNote(c.Language(), m.state))
		m.addRating(c, s)
	case kind == matchlog.Solved || kind == matchlog.Finished:
		m.addRating(c, s)
		s.addExtra(endingNote(c.Language(), m.state))
	default:
		m.addRating(c, s)
		s.addExtra(phrase.Forfeit(m.state, nil).In(c.Language()), theme.Text)
	}
}

// times returns how long a finished match took, and how much of that its timer counted.
func (m *match) times() (took, timer time.Duration) {
	timer, _ = m.sitting.Clock()
	// A practice match's result is the loss that it began with, not this ending.
	if result := m.state.Result; result != nil && !m.state.Status.Practice {
		return result.Time, timer
	}
	return timer, timer
}

// drawConfetti lets confetti fall through c for two seconds. It is drawn first,
// so that it never hides anything.
func drawConfetti(c ui.Canvas, since time.Time, record bool) {
	const frames = 24
	frame, falling := c.Animate(since, frames, 85*time.Millisecond)
	if !falling {
		return
	}
	glyphs, colors := []rune("■●◆·"), ui.Rainbow
	if record {
		glyphs, colors = []rune("★★◆·"), []theme.Style{theme.Gold, theme.Orange, theme.Text}
	}
	// The same draws for every frame make the same pieces, each a little lower.
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range min(c.W/2, 80) {
		x, above, speed := rng.IntN(c.W), rng.IntN(c.H+1)-c.H/3, 2+rng.Float64()
		y := int(speed*float64(c.H*frame)/frames) - above
		c.Set(x+(frame/3+i)%2, y, glyphs[i%len(glyphs)], colors[i%len(colors)])
	}
}
