package line

import (
	"fmt"
	"slices"
	"strings"

	"example.com/keycade/arcade/internal/line/speech"
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/games"
)

// reply is an answer at a match, as JSON.
type reply struct {
	play.Answer
	Error string         `json:"error,omitempty"`
	Hint  *games.Hint    `json:"hint,omitempty"`
	Help  []speech.Usage `json:"help,omitempty"`
	// Text answers a question about the board.
	Text string `json:"text,omitempty"`
	// Update marks an answer to somebody else's move, and so to no line.
	Update    bool         `json:"update,omitempty"`
	Standings []play.Racer `json:"standings,omitempty"`
	// Rematch names those who wait for one.
	Rematch []string `json:"rematch,omitempty"`

	// MS and Rank are of a match's result.
	MS       *int64 `json:"ms,omitempty"`
	Rank     int    `json:"rank,omitempty"`
	Share    string `json:"share,omitempty"`
	Recovery string `json:"recovery,omitempty"`
}

// present answers with the whole match, for a listener who has not heard it yet.
func (m *match) present(answer reply, lead string) {
	state := m.sitting.State()
	ending := m.complete(&answer, state, state.Over())
	m.answer(answer, lead, sayHeading(state), m.board(m.words, state), sayStandings(answer.Standings), ending, when(!state.Over(), m.sayHowToPlay(state)))
	m.conclude(state, answer, state.Over())
}

// report answers with text, and with what has changed since the last answer.
func (m *match) report(answer reply, text string) {
	state := m.sitting.State()
	ended := state.Over() && !m.told.Over()
	ending := m.complete(&answer, state, ended)
	if m.json {
		m.emit(answer)
	} else {
		m.say(text, m.change(m.words, m.told, state), sayRivals(m.standings, answer.Standings), ending)
	}
	m.conclude(state, answer, ended)
}

// conclude notes what an answer has told. In plain text it adds what follows an
// ending, apart from the rest so that the result never waits for the coach.
func (m *match) conclude(state play.State, answer reply, ended bool) {
	if !m.json {
		if ended && !state.Watching() {
			// A verdict is an extra: without one, the ending is complete.
			verdict, _ := m.sitting.Verdict(m.visit.Context())
			m.say(when(verdict.Text != "", "The coach says: "+sayRemark(verdict)), sayWhatNext(state))
		}
		m.say(when(!slices.Equal(m.challengers, answer.Rematch), speech.Challenge(answer.Rematch)))
	}
	m.told, m.standings, m.challengers = state, answer.Standings, answer.Rematch
}

func (c *console) board(words speech.Words, state play.State) string {
	if c.grid {
		return words.Grid(nil, state)
	}
	return words.Board(nil, state)
}

// change says what happened between two states of a match, if anything did.
func (c *console) change(words speech.Words, before, after play.State) string {
	if before.Length == after.Length {
		return ""
	}
	var lines []string
	if after.Length > before.Length+1 || after.Last.Text != games.Hinted {
		lines = append(lines, words.Change(nil, before, after))
		// A grid ends as a change does, by saying how the match stands, and once is enough.
		if grid := when(c.grid, words.Grid(nil, after)); grid != "" {
			lines = append([]string{grid[:max(0, strings.LastIndexByte(grid, '\n'))]}, lines...)
		}
	}
	if after.Status.Practice && !before.Status.Practice {
		lines = append(lines, "The match is now practice, and enters no hall of fame."+when(before.AtStake(), " It counts as a loss."))
	}
	return strings.Join(lines, "\n")
}

// complete fills in an answer. If the match has just ended, it also returns the words for that.
func (m *match) complete(answer *reply, state play.State, ended bool) string {
	answer.Answer, answer.Standings = state.Answer(), m.sitting.Standings()
	var guest string
	if state.Result != nil && !state.Watching() && !m.toldCode {
		// A failure here is made good on leaving, when the code is offered again.
		answer.Recovery, _ = m.visit.GuestCode()
		m.toldCode = answer.Recovery != ""
		guest = when(m.toldCode, "You are a guest. Keep this recovery code, and give it to the command recover on your next visit: "+answer.Recovery)
	}
	if !state.Over() {
		return guest
	}
	if answer.Share = m.sitting.Share(); state.Result != nil && !state.Status.Practice {
		answer.MS = new(state.Result.Time.Milliseconds())
	}
	answer.Rematch = m.sitting.Challengers()
	// The result stands even if its place cannot be looked up just now.
	placing, _ := m.sitting.Placing()
	if placing.Best {
		answer.Rank = placing.Rank
	}
	if !ended {
		return guest
	}
	lines := []string{sayOutcome(state), placing.Text, when(placing.AskName, "To choose your name there, type name and the name."),
		when(answer.Share != "", "To share: "+answer.Share), guest}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

func sayVariant(game *games.Game, variant, day string) string {
	if day != "" {
		return game.Title + " daily of " + day
	}
	return game.Title + " " + variant
}

func sayHeading(state play.State) string {
	var names []string
	for _, player := range state.Players {
		names = append(names, player.Name)
	}
	text := sayVariant(state.Game, state.Variant.Name, state.Day) + when(state.Table != "", " at table "+state.Table) +
		when(state.Watching(), ", played by "+speech.List(names)) + ", match " + state.Match + "."
	switch {
	case state.Unranked != "":
		return text + " Not ranked: " + state.Unranked + "."
	case state.Watching() || state.Over():
		return text
	}
	return text + " Moves typed here rank on the typed boards."
}

func (m *match) sayHowToPlay(state play.State) string {
	if state.Watching() {
		return "You are watching. Type help for ways to read the board, or quit."
	}
	return fmt.Sprintf("To move, type %s. Type help for more, or quit.", m.words.Moves(nil)[0].Form)
}

func sayOutcome(state play.State) string {
	who := "You"
	if seat := max(state.Status.Winner, games.Solo); state.Watching() || state.SharedKeyboard {
		who = state.Players[seat-1].Name
	}
	switch {
	case state.Outcome == play.Resigned && state.Variant.Seats > 1 && who != "You":
		return "The match was resigned."
	case state.Outcome == play.Resigned:
		return who + " resigned."
	case state.Variant.Seats > 1 && state.Outcome == play.Lost && !state.SharedKeyboard:
		return state.Players[state.Status.Winner-1].Name + " won. Good race!"
	case state.Variant.Seats > 1:
		return who + " won!"
	case state.Outcome == play.Lost:
		return who + " lost."
	case state.Result == nil || !state.Result.Won:
		return fmt.Sprintf("%s won, in %s.", who, speech.Count(state.Status.Moves, state.Game.Unit))
	}
	return fmt.Sprintf("%s won, in %s.", who, play.Score(state.Game, float64(state.Result.Moves), state.Result.Time))
}

func sayWhatNext(state play.State) string {
	return "Type " + when(state.CanUndo && state.Outcome == play.Lost, "undo to take that back, ") +
		when(state.Table != "", "rematch to play again, ") + when(state.Table == "" && state.Day == "", "new for another match, ") +
		when(state.Variant.Seats == 1 && state.Status.Begun, "review to hear the coach, ") + "or quit."
}

func (m *match) sayStatus() string {
	state := m.sitting.State()
	clock, _ := m.sitting.Clock()
	text := fmt.Sprintf("%s %s, %s on the timer.", sayHeading(state), speech.Count(state.Status.Moves, state.Game.Unit), play.Duration(clock))
	if watchers := m.sitting.Watchers(); watchers > 0 {
		text += fmt.Sprintf(" %d watching.", watchers)
	}
	return text + when(state.Over(), " "+sayOutcome(state)) + when(state.Race, "\n"+sayStandings(m.sitting.Standings()))
}

func (m *match) sayParting() string {
	switch state := m.told; {
	case state.Watching():
		return "You have stopped watching."
	case state.Over() || (!state.Status.Begun && state.Table == ""):
		return "You have left the match."
	case state.Table != "":
		return fmt.Sprintf("You have left the table. Your seat is kept for a minute before play goes on without you: to return, join %s.", state.Table)
	}
	return "The match is saved." + when(m.told.AtStake() && m.told.Variant.Seats == 1, " A result's time includes the time that you are away.")
}

func sayRacer(racer play.Racer) string {
	who := racer.Name + when(racer.You, " (you)")
	switch racer.Outcome {
	case play.Won:
		return fmt.Sprintf("%s is %s, solved in %s.", who, play.Ordinal(racer.Place), play.Duration(racer.Time))
	case play.InPlay:
		return fmt.Sprintf("%s is at %d percent after %s.", who, racer.Progress, speech.Count(racer.Moves, "moves"))
	}
	return fmt.Sprintf("%s %s at %d percent.", who, racer.Outcome, racer.Progress)
}

func sayStandings(racers []play.Racer) string {
	var lines []string
	for _, racer := range racers {
		lines = append(lines, sayRacer(racer))
	}
	return strings.Join(lines, "\n")
}

// sayRivals tells of the racers who have got somewhere. Speech takes time, so a move that gains nothing is left out.
func sayRivals(before, after []play.Racer) string {
	running := func(racer play.Racer) bool { return racer.Outcome == play.InPlay }
	if slices.ContainsFunc(before, running) && !slices.ContainsFunc(after, running) {
		return "The race is over.\n" + sayStandings(after)
	}
	return sayStandings(slices.DeleteFunc(slices.Clone(after), func(now play.Racer) bool {
		return (now.You && running(now)) || slices.ContainsFunc(before, func(was play.Racer) bool {
			return was.Match == now.Match && was.Outcome == now.Outcome && was.Progress/10 == now.Progress/10 && (was.Moves == 0) == (now.Moves == 0)
		})
	}))
}
