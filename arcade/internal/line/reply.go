package line

import (
	"slices"
	"strings"
	"time"

	"example.com/keycade/arcade/internal/gamekit/figure"
	"example.com/keycade/arcade/internal/line/speech"
	"example.com/keycade/arcade/internal/phrase"
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/play/contest"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/play/quick"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
)

// reply is an answer at a match, as JSON.
type reply struct {
	matchlog.Answer
	refusal
	turnReply
	Hint *hintReply     `json:"hint,omitempty"`
	Help []speech.Usage `json:"help,omitempty"`
	// Text answers a question about the board.
	Text string `json:"text,omitempty"`
	// MovesLost marks the first answer since a failover lost the latest moves.
	MovesLost bool `json:"moves_lost,omitempty"`
	// Update marks an answer to somebody else's move, and so to no line.
	Update    bool            `json:"update,omitempty"`
	Standings []contest.Racer `json:"standings,omitempty"`
	// Race is set once a race that the arcade has paired is settled, and Rating too unless Unrated says why not.
	Race    *raceReply   `json:"race,omitempty"`
	Rating  *quick.Rated `json:"rating,omitempty"`
	Unrated string       `json:"unrated,omitempty"`
	settled *quick.Rated
	// Contest and Round are of a challenge or a cup. A tournament has only the first.
	Contest string `json:"contest,omitempty"`
	Round   int    `json:"round,omitempty"`
	// Wins is the running score by seat, once a table's match is over.
	Wins []int `json:"wins,omitempty"`
	// Rematch names those who wait for one.
	Rematch []string `json:"rematch,omitempty"`
	// Reactions are those sent since the end.
	Reactions []play.Reaction `json:"reactions,omitempty"`
	mayReact  bool

	// MS and Rank are of a match's result.
	MS       *int64       `json:"ms,omitempty"`
	Rank     int          `json:"rank,omitempty"`
	Share    string       `json:"share,omitempty"`
	Recovery string       `json:"recovery,omitempty"`
	Figures  figure.Sheet `json:"figures,omitzero"`
	// URL is of a finished match's replay.
	URL string `json:"replay_url,omitempty"`
	// Closes is when the match must be won by, to count.
	Closes time.Time `json:"closes,omitzero"`
}

// present answers with the whole match, for a listener who has not heard it yet.
func (m *matchConsole) present(answer reply, lead string) {
	state := m.sitting.FullState()
	ending := m.complete(&answer, state, state.Over())
	answer.MovesLost = m.rewound(state)
	m.answer(answer, when(answer.MovesLost, m.t("failover.rewound")), lead, m.sayHeading(state), m.sayRival(state, answer.Standings),
		m.board(m.words, state), m.sayClocks(state), m.sayOnline(state), m.sayNextMatch(state, answer.turnReply), eachLine(spokenStandings(state, answer.Standings), m.sayRacer), ending,
		m.sayDeadline(state, true), when(!state.Over(), m.sayHowToPlay(state)))
	m.conclude(state, answer, state.Over())
}

// report answers with what is said, and with what has changed since the last answer.
func (m *matchConsole) report(answer reply, said string) {
	state := m.sitting.FullState()
	if m.rewound(state) {
		m.present(answer, said)
		return
	}
	ended := state.Over() && !m.told.Over()
	ending := m.complete(&answer, state, ended)
	if m.json {
		m.emit(answer)
	} else {
		m.say(said, m.change(m.words, m.told, state), when(state.Length != m.told.Length, join("\n", m.sayClocks(state), m.sayNextMatch(state, answer.turnReply))),
			m.sayRivals(spokenStandings(state, m.standings), spokenStandings(state, answer.Standings)), ending, m.sayDeadline(state, false))
	}
	m.conclude(state, answer, ended)
}

func (m *matchConsole) rewound(state matchlog.State) bool {
	return state.Match == m.told.Match && state.Rewinds != m.told.Rewinds
}

// conclude notes what an answer has told. In plain text it adds what follows an
// ending, apart from the rest so that the result never waits for the coach.
func (m *matchConsole) conclude(state matchlog.State, answer reply, ended bool) {
	if !m.json {
		if answer.settled != nil && !m.toldRated {
			m.say(m.sayRated(*answer.settled, answer.Standings))
		}
		if ended && !state.Watching() {
			// A verdict is an extra: without one, the ending is complete.
			verdict, _ := m.sitting.Verdict(m.visit.Context())
			m.say(when(!verdict.Comment.IsZero(), m.t("line.verdict", text.Arg("remark", m.sayRemark(verdict)))), m.sayWhatNext(state))
		}
		m.say(m.sayReactions(answer, ended), when(!slices.Equal(m.challengers, answer.Rematch), m.word(phrase.Rematch(answer.Rematch))))
	}
	m.toldRated, m.reactions = answer.settled != nil, answer.Reactions
	m.told, m.standings, m.challengers = state, answer.Standings, answer.Rematch
}

func (c *console) board(words speech.Words, state matchlog.State) string {
	if c.grid {
		return words.Grid(c.language(), state)
	}
	return words.Board(c.language(), state)
}

// change says what happened between two states of a match, if anything did.
func (c *console) change(words speech.Words, before, after matchlog.State) string {
	if before.Length == after.Length {
		return ""
	}
	var lines []string
	if after.Length > before.Length+1 || after.Last.Text != games.Hinted {
		lines = append(lines, words.Change(c.language(), before, after))
		// A grid ends as a change does, by saying how the match stands, and once is enough.
		if c.grid {
			grid := words.Grid(c.language(), after)
			lines = append([]string{grid[:max(0, strings.LastIndexByte(grid, '\n'))]}, lines...)
		}
	}
	if after.Status.Practice && !before.Status.Practice {
		lines = append(lines, join(" ", c.t("line.now_practice"), when(before.AtStake(), c.t("line.practice_loss"))))
	}
	return strings.Join(lines, "\n")
}

// complete fills in an answer. If the match has just ended, it also returns the words for that.
func (m *matchConsole) complete(answer *reply, state matchlog.State, ended bool) string {
	// Settling a race gives its standings their places, so it comes first.
	answer.addRace(state.Round, m.sitting.Rated())
	answer.Answer, answer.Standings = state.Answer(), m.sitting.Standings()
	answer.turnReply = m.turnOf(state)
	if answer.Round = state.Round.Number; answer.Round > 0 {
		answer.Contest = state.Round.Contest
	}
	var guest string
	if state.Result != nil && !state.Watching() && !m.toldCode {
		// A failure here is made good on leaving, when the code is offered again.
		answer.Recovery, _ = m.visit.GuestCode()
		m.toldCode = answer.Recovery != ""
		guest = when(m.toldCode, m.t("line.guest_code", text.Arg("code", answer.Recovery)))
	}
	if !state.Over() {
		answer.Closes = state.Closes
		return guest
	}
	answer.URL, answer.Figures = m.replayURL(state), m.sitting.Figures()
	if answer.Share = m.word(phrase.ShareInFull(m.sitting)); state.Result != nil && !state.Status.Practice {
		answer.MS = new(state.Result.Time.Milliseconds())
	}
	if !state.Race {
		answer.Wins, _ = m.sitting.TableWins() // The result stands without them.
	}
	answer.Rematch = m.sitting.RematchOffers()
	answer.Reactions, answer.mayReact = m.sitting.Reactions()
	// The result stands even if its place cannot be looked up just now.
	placing, _ := m.sitting.Placing()
	if placing.Best {
		answer.Rank = placing.Rank
	}
	if !ended || m.json {
		return guest
	}
	return join("\n", m.sayOutcome(state), m.word(phrase.RunningScore(namesOf(state), answer.Wins)),
		m.word(phrase.Placing(placing)), m.word(phrase.MedalWon(state.Game, m.sitting.Medal())), m.sayFigures(state, answer.Figures),
		when(placing.AskName, m.t("line.ask_name")),
		when(answer.Share != "", m.t("line.share", text.Arg("line", phrase.InASCII(answer.Share)))), m.sayURL(answer.URL), guest)
}

type hintReply struct {
	Move     string `json:"move"`
	Why      string `json:"why"`
	Estimate bool   `json:"estimate,omitempty"`
}
