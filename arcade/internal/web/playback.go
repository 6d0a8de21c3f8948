package web

import (
	"encoding/json"
	"html/template"
	"slices"
	"strings"

	"golang.org/x/text/unicode/bidi"

	"example.com/keycade/arcade/internal/phrase"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/play/replay"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/arcade/internal/web/exhibit"
	"example.com/keycade/games"
)

const (
	// mostSteps bounds the size of a replay's page. A longer match is shown in that many even steps.
	mostSteps = 2000
	// mostWords is about how many bytes of a page may go to boards in words. Past it, only some steps have theirs.
	mostWords = 256 << 10
)

// playback is what static/replay.js plays. It holds views and words only, so the browser needs no rules and no language.
type playback struct {
	// Count is what the match's count of moves reaches.
	Count int `json:"count"`
	// Slow is set where a move is acted out, whatever time it took.
	Slow  bool   `json:"slow"`
	Shots []shot `json:"shots"`
}

// JSON is the playback for a script element. The encoder escapes <, >, &, U+2028 and U+2029, which is
// all that a template would do, though it would then read every character again.
func (p playback) JSON() (template.JS, error) {
	var encoded strings.Builder
	err := json.NewEncoder(&encoded).Encode(p)
	return template.JS(strings.TrimSpace(encoded.String())), err
}

type shot struct {
	// Number is the place in the log, which an address can name. Count is the only
	// number of moves that is shown, and is of those that the game scores.
	Number int    `json:"n"`
	Count  int    `json:"count"`
	MS     int64  `json:"ms"`
	Time   string `json:"time"`
	Move   string `json:"move"`
	// Board is a view, a change of a grid, or the text of the plain board.
	Board   any    `json:"board"`
	Caption string `json:"caption,omitempty"`

	// For screen readers: how far in the shot is, what its move did, and all that is on the board.
	Place string `json:"place"`
	Told  string `json:"told"`
	Words string `json:"words,omitempty"`
}

// recorder makes the playback of one game in one language.
type recorder struct {
	exhibit.Game
	language *text.Language
	plain    bool
}

func (r recorder) record(replay *replay.Replay) playback {
	steps, end := min(replay.Len(), mostSteps), replay.Frame(replay.Len())
	f := playback{Slow: !end.Variant.IsPuzzle(), Shots: make([]shot, steps+1)}
	inWords := r.boards()
	stride := 1 + steps*len(inWords(end.State))/mostWords
	names := isolating(end.Players)
	var before matchlog.State
	var grid exhibit.Grid
	for i := range f.Shots {
		n := i * replay.Len() / max(steps, 1)
		frame := replay.Frame(n)
		s := r.snapshot(frame, names)
		if r.Art.Grid != nil {
			next := r.Art.Grid(frame.State)
			s.Board, grid = changeOf(grid, next), next
		}
		if s.Number, s.Told = n, r.language.T("web.beginning"); i > 0 {
			// A hint changes nothing on the board.
			if s.Told = text.Stop(s.Move); frame.Last.Text != games.Hinted || frame.Length > before.Length+1 {
				s.Told += " " + r.Words.Change(r.language, before, frame.State)
			}
		}
		if i%stride == 0 || i == steps {
			s.Words = r.language.T("web.board_after", text.Arg("count", phrase.Count(r.Rules, s.Count))) + "\n" +
				names.Replace(inWords(frame.State))
		}
		if frame.Ending.Kind != 0 {
			ending := text.Stop(outcomeOf(frame.State).In(r.language))
			if s.Told += " " + ending; i == steps {
				s.Words += "\n" + ending
			}
			if f.Slow {
				s.Caption = strings.TrimSpace(s.Caption + "\n" + ending)
			}
		}
		f.Shots[i], f.Count, before = s, max(f.Count, s.Count), frame.State
	}
	for i, s := range f.Shots {
		f.Shots[i].Place = r.language.T("web.place", text.Arg("count", phrase.Count(r.Rules, s.Count)), text.Arg("total", f.Count))
	}
	return f
}

func (r recorder) boards() func(matchlog.State) string {
	if reciter, ok := r.Words.(exhibit.Reciter); ok {
		return reciter.Boards(r.language)
	}
	return func(state matchlog.State) string { return r.Words.Board(r.language, state) }
}

func (r recorder) snapshot(frame replay.Frame, names *strings.Replacer) shot {
	s := shot{
		Count: frame.Status.Moves, MS: frame.Clock.Milliseconds(), Time: phrase.Duration(clockOf(frame)).In(r.language),
		Move: frame.Game.WordMove(frame.Last.Text).In(r.language), Board: frame.View,
	}
	if r.plain {
		s.Board = names.Replace(r.Words.Grid(r.language, frame.State))
	} else if r.Art.Scene != nil {
		scene := r.Art.Scene(r.language, frame.State)
		s.Board, s.Caption = scene.Board, names.Replace(scene.Caption)
	}
	return s
}

// isolating returns what isolates the players' right-to-left names in a game's own sentences.
func isolating(players []games.Player) *strings.Replacer {
	rightToLeft := func(r rune) bool {
		properties, _ := bidi.LookupRune(r)
		return slices.Contains([]bidi.Class{bidi.R, bidi.AL, bidi.AN}, properties.Class())
	}
	var pairs []string
	// The longest comes first, since one name may be a part of another.
	for _, player := range slices.SortedFunc(slices.Values(players), func(a, b games.Player) int { return len(b.Name) - len(a.Name) }) {
		if strings.ContainsFunc(player.Name, rightToLeft) {
			pairs = append(pairs, player.Name, isolated(player.Name))
		}
	}
	return strings.NewReplacer(pairs...)
}
