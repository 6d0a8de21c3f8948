package lobby_test

import (
	"fmt"
	"reflect"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/keycade/arcade/internal/gamekit/rival"
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/play/contest"
	"example.com/keycade/arcade/internal/play/match"
	"example.com/keycade/arcade/internal/play/table"
	"example.com/keycade/arcade/internal/screen/lobby"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/testkit/playtest"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
)

// walk is an arcade with something on every page, in one language.
type walk struct {
	fixture
	language *text.Language
	rules    *games.Game
	regular  *play.Visit
	// tables are codes. The first is of a listed race that waits for more.
	tables []string
	// asTyped is what the present stop may show in plain letters, such as an address.
	asTyped []string
	players int
}

const (
	// longName is as wide as a name can be, and has no plain letter.
	longName = "Александра-Мария"
	webPage  = "https://127.0.0.1:8080"
)

// typedAsIs are the words that no language changes: commands, and what programs print.
var typedAsIs = []string{"ssh-keygen", "ssh-ed25519", "KEYCADE", "help", "ssh HOST join daily cup", games.Resign, "EN DA SV RU en da sv ru English Dansk Svenska"}

func newWalk(t *testing.T, language *text.Language) *walk {
	w := &walk{language: language}
	w.fixture = fixture{playtest.New(t, withEveryGame, func(c *play.Config) {
		c.Language, c.WebAddress = language, func() string { return webPage }
	}), t}
	w.regular = w.named(longName)
	for _, game := range w.Games() {
		if game.IsPuzzle() {
			w.win(w.regular, game.Name, cheapLevel(game), time.Minute)
		}
	}
	first, last := w.Games()[0], w.game("minesweeper")
	daily, err := w.regular.OpenDaily(first)
	w.must(err)
	w.finish(daily, time.Minute)
	w.begin(w.regular).Close()
	w.begin(w.another())
	table, err := w.another().OpenTable(last, "intermediate-noguess", table.Options{People: table.MostRacers, Listed: true})
	w.must(err)
	w.tables = []string{table.State().Code}
	p := regular(w)
	p.await("the crowd", func() bool { crowd := w.Lobby.Crowd(); return len(crowd.Tables) > 0 && len(crowd.Matches) > 0 })
	p.App.Close()
	return w
}

// cheapLevel is the first of a game's levels whose name is longer than a digit, or else its
// default. Solving a larger one would cost more than all the rest of the walk.
func cheapLevel(game *games.Game) string {
	if at := slices.IndexFunc(game.Variants, func(v games.Variant) bool { return len(v.Name) > 1 }); at >= 0 && game.IsPuzzle() {
		return game.Variants[at].Name
	}
	return ""
}

// another connects as somebody new, under a long name.
func (w *walk) another() *play.Visit {
	w.players++
	return w.named(fmt.Sprintf("Пользователь %03d", w.players))
}

func (w *walk) visitStop(s stop) {
	w.t.Helper()
	w.asTyped = nil
	p := s.from(w)
	if p.Player == nil {
		return
	}
	defer p.App.Close()
	for key := range strings.FieldsSeq(s.keys) {
		if typed, ok := strings.CutPrefix(key, "="); ok {
			p.Type(typed)
		} else {
			p.Press(ui.Key(key))
		}
	}
	name := runtime.FuncForPC(reflect.ValueOf(s.from).Pointer()).Name()
	name = name[strings.LastIndexByte(name, '.')+1:] + " " + s.keys
	if w.rules != nil {
		name = w.rules.Name + " " + name
	}
	if words := fixedWords(w.language.T(s.shows)); !p.Shows(words) {
		w.t.Errorf("%s: no %q:\n%s", name, words, p.Text())
	}
	w.check(p, name)
}

// fixedWords returns the longest word of a wording that no argument fills.
func fixedWords(wording string) string {
	words := strings.Fields(placeholder.ReplaceAllString(wording, " "))
	return slices.MaxFunc(append(words, ""), func(a, b string) int { return len(a) - len(b) })
}

var placeholder = regexp.MustCompile(`\{\w+(\.[\w-]+)?\}`)

// browse checks a page with its cursor on each of its rows.
func (w *walk) browse(p player, page ui.Key, rows int, next ui.Key) {
	defer p.App.Close()
	p.Press(page)
	for row := range rows {
		w.check(p, fmt.Sprintf("page %q, row %d", page, row))
		p.Press(next)
	}
}

func (w *walk) check(p player, name string) {
	w.t.Helper()
	for _, size := range [][2]int{{40, 20}, {80, 24}} {
		p.Resize(size[0], size[1])
		faults := slices.Concat(p.App.Clipped(), placeholder.FindAllString(p.Text(), -1))
		if w.language == text.MadeUp {
			faults = append(faults, w.english(p)...)
		}
		if len(faults) > 0 {
			w.t.Errorf("%s at %d columns: %q\n%s", name, size[0], faults, p.Text())
		}
	}
}

// english returns the plain words on a screen that are no command, move, code or name.
func (w *walk) english(p player) []string {
	allowed := slices.Concat(typedAsIs, w.tables, accountCode.FindAllString(p.Text(), -1))
	for _, game := range everyGame {
		allowed = append(allowed, game.Rules.Name)
		for _, move := range game.Words.Moves(nil) {
			allowed = append(allowed, strings.Fields(move.Form)[0])
		}
	}
	for _, who := range rival.Cast {
		allowed = append(allowed, who.Name)
	}
	// These may be cut or wrapped anywhere, and a dialog may cover half of a key's name.
	long := strings.Join(append(w.asTyped, p.visit.Me().Name, p.visit.Me().Fingerprint, "Enter"), " ")
	return slices.DeleteFunc(p.Untranslated(allowed...), func(word string) bool { return strings.Contains(long, word) })
}

// at shows a sitting, once its board has stopped moving, over a slow link.
func (w *walk) at(sitting *play.Sitting, err error) player {
	w.t.Helper()
	w.must(err)
	w.asTyped = append(w.asTyped, w.ReplayURL(sitting.State().Match), sitting.State().Last.Text)
	p := w.enterAt(sitting.Visit(), play.Opening{Sitting: sitting})
	p.Link.Lag = 150 * time.Millisecond
	p.Wake()
	return p
}

// The places where the walk's stops start.

func regular(w *walk) player  { return w.enter(w.regular) }
func newcomer(w *walk) player { return w.enter(w.Visit("new", account.OnScreen)) }
func guest(w *walk) player    { return w.enter(w.Visit("", account.OnScreen)) }

func exporting(w *walk) player {
	p, data := guest(w), new(strings.Builder)
	w.must(p.visit.Export(data))
	w.asTyped = []string{"ssh ADDRESS export > keycade.json", data.String()}
	return p
}

func joining(w *walk) player {
	code, err := w.another().NewLinkCode()
	w.must(err)
	p := w.enterAt(w.another(), play.Opening{Recover: true})
	p.enterText(code)
	return p
}

func offeredASeat(w *walk) player {
	visit := w.another()
	opened, err := visit.OpenLink(w.tables[0])
	w.must(err)
	return w.enterAt(visit, opened)
}

func waitingForRace(w *walk) player {
	visit := w.another()
	table, err := visit.JoinTable(w.tables[0])
	w.must(err)
	return w.enterAt(visit, play.Opening{Table: table})
}

func leaving(w *walk) player {
	p := regular(w)
	p.App.Close()
	words := lobby.LastWords{Reason: w.language.T("lobby.guest", text.Arg("command", "")), Code: "0000-1111-2222-3333-4444", Guest: longName}
	p.App = lobby.Farewell(w.t.Context(), w.regular, modern, words)
	p.Resize(80, 24)
	return p
}

func atLevels(w *walk) player {
	p := regular(w)
	p.Press(ui.Key(strconv.Itoa(1 + slices.Index(w.Games(), w.rules))))
	return p
}

func atTableForm(w *walk) (p player) {
	if !w.rules.IsPuzzle() {
		p = atLevels(w)
		p.Press("t")
	}
	return p
}

// shared is false of a game that is only ever played alone.
func (w *walk) shared() bool { return w.rules.CheckCompany() == nil }

func hosting(w *walk) (p player) {
	if !w.shared() {
		return p
	}
	visit := w.another()
	table, err := visit.OpenTable(w.rules, "", table.Options{People: 0, Listed: false})
	w.must(err)
	w.tables = append(w.tables, table.State().Code)
	return w.enterAt(visit, play.Opening{Table: table})
}

// alone is false of a game that needs people on two connections.
func (w *walk) alone() bool { return w.rules.IsPuzzle() || w.rules.HasComputer() }

func unbegunAsGuest(w *walk) (p player) {
	if w.alone() {
		p = w.at(w.Visit("", account.OnScreen).Open(w.rules, "", match.Options{}))
	}
	return p
}

// begun opens a match, and makes its first move.
func (w *walk) begun(visit *play.Visit) *play.Sitting {
	sitting := w.Open(visit, w.rules.Name, cheapLevel(w.rules))
	w.must(sitting.Move(w.firstMove(sitting)))
	// A level of the computer's answers in its own time.
	for state := sitting.State(); state.Variant.Level && state.Thinking; state = sitting.State() {
		<-visit.Wake()
		_, err := sitting.Refresh()
		w.must(err)
	}
	return sitting
}

// firstMove is a move that begins a match without ending it.
func (w *walk) firstMove(sitting *play.Sitting) string {
	state := sitting.State()
	if state.Variant.IsPuzzle() {
		return playtest.WinningMoves(w.t, w.Store, state.Game, state.Variant.Name, state.Match)[0]
	}
	words, _ := everyGame.Find(state.Game.Name)
	verb, _, takesMore := strings.Cut(words.Words.Moves(nil)[0].Form, " ")
	if takesMore {
		return verb + " 1"
	}
	return verb
}

// playing leaves out a game in real time, which takes every key while it runs.
func playing(w *walk) (p player) {
	if w.alone() && !w.rules.RealTime() {
		p = w.at(w.begun(w.another()), nil)
	}
	return p
}

// coached leaves out the games that have no hints.
func coached(from func(*walk) player) func(*walk) player {
	return func(w *walk) (p player) {
		if w.rules.IsPuzzle() || w.rules.HasLevels() {
			p = from(w)
		}
		return p
	}
}

// public leaves out the children's games, whose replays have no page on the web.
func public(from func(*walk) player) func(*walk) player {
	return func(w *walk) (p player) {
		if !w.rules.ForChildren {
			p = from(w)
		}
		return p
	}
}

func watching(w *walk) (p player) {
	if w.alone() && !w.rules.ForChildren {
		sitting := w.begun(w.another())
		p = w.at(w.regular.WatchMatch(sitting.State().Match))
	}
	return p
}

// ended shows a finished match once its end screen takes keys.
func (w *walk) ended(p player) player {
	p.Wake()
	p.Pass(10 * time.Second)
	return p
}

func resigned(w *walk) (p player) {
	if w.alone() {
		sitting := w.begun(w.another())
		w.must(sitting.Move(games.Resign))
		p = w.at(sitting, nil)
		w.ended(p)
	}
	return p
}

func wonAsGuest(w *walk) (p player) {
	if w.rules.IsPuzzle() && !w.rules.RealTime() {
		sitting := w.begun(w.Visit("", account.OnScreen))
		p = w.at(sitting, nil)
		w.Win(sitting)
		w.ended(p)
	}
	return p
}

func lateDaily(w *walk) (p player) {
	if w.rules.Daily != "" {
		p = w.at(w.another().OpenDaily(w.rules))
		w.Clock.Pass(48 * time.Hour)
		p.Wake()
	}
	return p
}

func wonDaily(w *walk) (p player) {
	if w.rules == w.Games()[0] {
		sitting, err := w.another().OpenDaily(w.rules)
		p = w.at(sitting, err)
		w.Win(sitting)
		w.ended(p)
	}
	return p
}

// seatTwo starts a table, and returns its host's screen and the rival's sitting.
func (w *walk) seatTwo() (player, *play.Sitting) {
	table, err := w.another().OpenTable(w.rules, "", table.Options{People: 2, Listed: false})
	w.must(err)
	other, err := w.another().JoinTable(table.State().Code)
	w.must(err)
	second, err := other.Sit()
	w.must(err)
	return w.at(table.Sit()), second
}

func countingDown(w *walk) (p player) {
	if w.rules.IsPuzzle() && w.shared() {
		p, _ = w.seatTwo()
	}
	return p
}

func atTable(w *walk) (p player) {
	if w.shared() {
		p, _ = w.seatTwo()
		p.Pass(contest.RaceCountdown + time.Second)
	}
	return p
}

func rivalGaveUp(w *walk) player {
	if !w.shared() {
		return player{}
	}
	p, second := w.seatTwo()
	p.Pass(contest.RaceCountdown + time.Second)
	w.must(second.Move(games.Resign))
	return w.ended(p)
}
