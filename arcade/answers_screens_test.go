//go:build unix

package arcade_test

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"example.com/keycade/arcade/internal/catalog"
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/play/match"
	"example.com/keycade/arcade/internal/screen/lobby"
	"example.com/keycade/arcade/internal/screen/term"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/session"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/source"
	"example.com/keycade/arcade/internal/testkit/uitest"
	"example.com/keycade/games"
)

// timedScreen is timed from its last key, or without keys from its opening, until a whole frame is encoded.
// Work that it leaves to the background, such as a search for a rival, is not waited for.
type timedScreen struct {
	// shows is the screen's type, or that of its page's content.
	shows string
	// from is home if it is nil. A key is named as [ui.Key] names it, and "=text" types text.
	from *entrance
	keys string
	game *games.Game
}

// entrance is a way in that a command or a link gives.
type entrance struct {
	name string
	open func(r *round, v *play.Visit) play.Opening
}

func byCode(code string) *entrance {
	return &entrance{code, func(r *round, v *play.Visit) play.Opening { return must.Get(v.OpenCode(r.fill(code))) }}
}

func seated(name string, sit func(r *round, v *play.Visit) (*play.Sitting, error)) *entrance {
	return &entrance{name, func(r *round, v *play.Visit) play.Opening { return play.Opening{Sitting: must.Get(sit(r, v))} }}
}

var (
	atBoard  = seated("board", func(r *round, v *play.Visit) (*play.Sitting, error) { return v.Open(r.game, "", match.Options{}) })
	atSaved  = seated("$saved", func(r *round, v *play.Visit) (*play.Sitting, error) { return v.Resume(r.fill("$saved")) })
	atEnded  = seated("$mine", func(r *round, v *play.Visit) (*play.Sitting, error) { return v.Resume(r.fill("$mine")) })
	watching = seated("$online", func(r *round, v *play.Visit) (*play.Sitting, error) { return v.Watch(r.fill("$online")) })
	atReplay = &entrance{"replay", func(r *round, v *play.Visit) play.Opening {
		return play.Opening{Replay: must.Get(v.Replays.Open(v.Context(), r.fill("$mine"), v.Player))}
	}}
	atDrill = &entrance{"rush", func(r *round, v *play.Visit) play.Opening {
		return play.Opening{Drill: must.Get(v.Drills.Open(v.Visit, r.Rules(r.fill("$trained")), true))}
	}}
	atFarewell = &entrance{name: "farewell"}
)

func timedScreens() (screens []timedScreen) {
	for _, line := range [][2]string{
		{"lobby.home", ""}, {"lobby.home", "o esc"}, {"lobby.more", "o"}, {"lobby.inbox", "e"}, {"lobby.customBoard", "3 end enter"}, {"ui.Reader", "help"},
		{"tables.unfinished", "c"}, {"tables.watchList", "w"}, {"tables.together", "t"}, {"tables.tableForm", "t r"}, {"page.prompt", "t c"},
		{"scores.dailies", "d"}, {"scores.history", "r"}, {"scores.history", "r end"}, {"scores.statistics", "m"}, {"scores.races", "m r"},
		{"scores.leaderboards", "f"}, {"scores.leaderboards", "f a"}, {"scores.leaderboards", "f m"}, {"scores.leaderboards", "f r"},
		{"scores.leaderboards", "f backtab"}, {"scores.leaderboards", "d f"},
		{"people.profile", "@"}, {"people.profile", "e @"},
		{"training.courses", "i"}, {"training.boards", "i f"},
		{"myaccount.accountPage", "a"}, {"myaccount.blocks", "a b"}, {"myaccount.settingsPage", "s"}, {"myaccount.keysPage", "s c"}, {"myaccount.languagePage", "g"},
		{"cabinet.nameDialog", "n"}, {"ui.Dialog", "m x"},
		{"contests.search", "p"}, {"contests.series", "t u"}, {"contests.challenges", "t e"}, {"contests.challengeForm", "t e n"},
		{"contests.tournaments", "t t"}, {"contests.tournamentForm", "t t n"}, {"contests.clubs", "t b"},
	} {
		screens = append(screens, timedScreen{shows: line[0], keys: line[1]})
	}
	for i, game := range catalog.All().Rules() {
		key := strconv.Itoa(i + 1)
		screens = append(screens, timedScreen{"lobby.levels", nil, key, game}, timedScreen{"scores.leaderboards", nil, key + " f", game},
			timedScreen{"cabinet.match", atBoard, "", game}, timedScreen{"cabinet.playback", atReplay, "", game})
		if game.Daily != "" {
			screens = append(screens, timedScreen{"scores.progress", nil, key + " c", game})
		}
	}
	return append(screens, []timedScreen{
		{shows: "contests.clubToday", from: byCode("$club")},
		{shows: "contests.clubManager", from: byCode("$club"), keys: "m"},
		{shows: "scores.leaderboards", from: byCode("$club"), keys: "f"},
		{shows: "contests.clubEvents", from: byCode("$club"), keys: "e"},
		// Its code would resume the round that an earlier command has left open.
		{shows: "contests.series", from: &entrance{"$challenge", func(r *round, _ *play.Visit) play.Opening {
			return play.Opening{Standings: r.fill("$challenge")}
		}}},
		{shows: "contests.tournament", from: byCode("$tournament")},
		{shows: "contests.projector", from: byCode("$tournament"), keys: "v"},
		{shows: "tables.waitingRoom", from: byCode("$table")},
		{shows: "cabinet.match", from: atSaved},
		{shows: "cabinet.match", from: atEnded},
		{shows: "cabinet.match", from: watching},
		{shows: "ui.Menu", from: atSaved, keys: "."},
		{shows: "cabinet.details", from: atEnded, keys: "d"},
		{shows: "cabinet.qrScreen", from: byCode("$club"), keys: "i r"},
		{shows: "cabinet.drillScreen", from: atDrill},
		{shows: "lobby.farewell", from: atFarewell},
	}...)
}

var (
	xterm   = theme.Detect("xterm-256color", nil)
	browser = theme.Terminal{Depth: theme.Full, Charset: theme.Unicode, Mouse: true, Browser: true}
)

func screenAnswers() (answers []timed) {
	screens := timedScreens()
	for _, s := range screens {
		way := s.keys
		if s.from != nil {
			way = s.from.name + " " + way
		}
		if s.game != nil {
			way = s.game.Name + ": " + way
		}
		answers = append(answers, timed{name: fmt.Sprintf("screen %s (%s)", s.shows, strings.TrimSpace(way)), take: func(r *round) cost { return s.take(r, xterm) }})
	}
	return append(answers, timed{name: "browser: each screen in turn", take: func(r *round) cost { return screens[r.number%len(screens)].take(r, browser) }})
}

func (s timedScreen) take(r *round, terminal theme.Terminal) cost {
	r.game = s.game
	if s.from != nil && strings.HasPrefix(s.from.name, "$") {
		r.fill(s.from.name)
	} else if s.from == atReplay {
		r.fill("$mine")
	}
	p, looks := uitest.Open(untilTidy{r.T, r}, r.Clock), catalog.All().Looks()
	began := startWatch()
	switch visit := r.visit(r.me); s.from {
	case nil:
		p.App = lobby.New(visit, terminal, looks, play.Opening{})
	case atFarewell:
		p.App = lobby.Farewell(r.T.Context(), visit, terminal, lobby.LastWords{Reason: "Goodbye."})
	default:
		p.App = lobby.New(visit, terminal, looks, s.from.open(r, visit))
	}
	defer p.App.Close()
	p.App.Attach(&p.Link)
	p.Hasty = true
	p.Resize(80, 24)
	for key := range strings.FieldsSeq(s.keys) {
		began = startWatch()
		p.Press(ui.Key(key))
	}
	in := new(session.Inbox)
	in.Close(io.EOF)
	must.Do(r.T, term.Run(r.T.Context(), in, io.Discard, still{p.App}, term.Options{Term: "xterm-256color", Browser: terminal.Browser}))
	took := began.elapsed()

	if shown := typesOf(reflect.ValueOf(p.App.Top())); !slices.Contains(shown, s.shows) || r.failed(p) {
		p.Resize(80, 24)
		r.fail("it shows %v:\n%s", shown, p.Text())
	}
	return took
}

// failed tells whether a page shows that it could not be loaded.
func (*round) failed(p *uitest.Player) bool {
	top := reflect.Indirect(reflect.ValueOf(p.App.Top()))
	failure := top.FieldByName("failure")
	return failure.IsValid() && !failure.IsZero()
}

// still hands the terminal's encoder the frame that an app has drawn, and nothing else.
type still struct{ *ui.App }

func (still) Attach(term.Link)                      {}
func (still) Init() tea.Cmd                         { return nil }
func (s still) Update(tea.Msg) (tea.Model, tea.Cmd) { return s, nil }

// typesOf names a screen's type, and that of the content which it frames.
func typesOf(screen reflect.Value) []string {
	screen = reflect.Indirect(screen)
	if content := screen.FieldByName("content"); content.Kind() == reflect.Interface {
		return append(typesOf(content.Elem()), screen.Type().String())
	}
	return []string{screen.Type().String()}
}

func TestEveryScreenIsTimed(t *testing.T) {
	// These are drawn as parts of screens.
	known := []string{"page.pageScreen", "page.Standing", "tables.over", "ui.Field"}
	for _, s := range timedScreens() {
		known = append(known, s.shows)
	}
	drawn, found := regexp.MustCompile(`(?m)^func \((?:\w+ )?\*?(\w+)\) Draw\(\w+ (?:ui\.)?Canvas\) `), 0
	must.Do(t, source.Walk(func(path string, entry fs.DirEntry) error {
		if entry.IsDir() || !strings.Contains(filepath.ToSlash(path), "internal/screen/") || strings.HasSuffix(path, "_test.go") {
			return nil
		}
		content, err := os.ReadFile(path)
		for _, method := range drawn.FindAllSubmatch(content, -1) {
			if found++; !slices.Contains(known, filepath.Base(filepath.Dir(path))+"."+string(method[1])) {
				t.Errorf("the screen %s in %s is not in timedScreens", method[1], path)
			}
		}
		return err
	}))
	if found == 0 {
		t.Error("the source has no screens")
	}
}
