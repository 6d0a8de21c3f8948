package socket_test

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/keycade/arcade/internal/catalog"
	"example.com/keycade/arcade/internal/catalog/descriptor"
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/testkit/cabinettest"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/playtest"
	"example.com/keycade/arcade/internal/testkit/uitest"
	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// game is a page at a match, which the test follows in the store.
type game struct {
	*page
	hands
	described   descriptor.Game
	on          device
	fingerprint string
	// plan is the moves that are left of the last winning line, and found what zones returns.
	plan  []string
	found *zones
	// row is where the last move left the cursor, for hands that need to know.
	row int
}

func (s *site) startGame(on device, name string) *game {
	s.t.Helper()
	g := s.visit(on, "/play/"+name+"/"+everyGame[name].variant).atGame(on, name)
	if rules := g.described.Rules; !rules.IsPuzzle() || rules.RealTime() {
		// Their links open the page of levels.
		g.press("\r")
		g.await(`history.state?.place.startsWith("resume ")`)
	}
	return g
}

func (p *page) atGame(on device, name string) *game {
	described, _ := catalog.All().Find(name)
	return &game{page: p, hands: everyGame[name], described: described, on: on, fingerprint: fingerprintOf(p.cookie().Value)}
}

// stored returns the match, with no id until it is stored.
func (g *game) stored() persist.Played {
	account, _ := g.site.Store.AccountByKey(g.t.Context(), g.fingerprint)
	return g.site.latest(account.ID)
}

func (g *game) log() []string { return g.site.moves(g.stored().Match) }

func (g *game) match() games.Match {
	stored := g.stored()
	return playtest.Stored(g.t, g.site.Store, g.described.Rules, stored.Variant, string(stored.Match))
}

func (g *game) winningMoves() []string { return g.site.WinningMoves(string(g.stored().Match)) }

func (g *game) awaitMove(move string) {
	g.t.Helper()
	must.Eventually(g.t, move+" is stored", func() bool { return slices.Contains(g.log(), move) })
}

func (g *game) awaitMore(than int) {
	g.t.Helper()
	defer func() {
		if g.t.Failed() {
			g.t.Logf("after %q:\n%s", g.log(), g.text())
		}
	}()
	must.Eventually(g.t, "a move is stored", func() bool { return len(g.log()) > than })
}

func wordsOf(move string) (verb string, numbers []int) {
	words := strings.Fields(move)
	for _, word := range words[1:] {
		numbers = append(numbers, must.Get(strconv.Atoi(word)))
	}
	return words[0], numbers
}

func (g *game) make(verb string, numbers []int) {
	switch {
	case verb == g.described.Rules.FirstMove && verb != "" && g.on.touch:
		g.tapOn("Space")
	case verb == g.described.Rules.FirstMove && verb != "":
		g.press(" ")
	case g.on.touch:
		g.touch(g, verb, numbers)
	default:
		g.keys(g, verb, numbers)
	}
}

// step makes the next move, and waits until it is stored and any rival has answered.
func (g *game) step() {
	g.t.Helper()
	before := len(g.log())
	switch {
	case !g.stored().Begun:
		g.plan = []string{g.begin + g.described.Rules.FirstMove}
	case len(g.plan) == 0:
		g.plan = g.winningMoves()
	}
	g.make(wordsOf(g.plan[0]))
	g.plan = g.plan[1:]
	g.awaitMore(before)
	must.Eventually(g.t, "it is the player's turn", func() bool {
		status := g.match().Status()
		return status.Over || status.Turn == games.Solo
	})
	if g.mayLose {
		// The screen hears of a rival's move a moment after the store.
		g.await(textScript + `.match(/Your move|Enter/) && !` + textScript + `.includes("thinking")`)
	}
}

func (g *game) finish() {
	g.t.Helper()
	for ticks, deadline := time.Tick(250*time.Millisecond), time.Now().Add(10*must.Patience); g.stored().Outcome == ""; {
		if time.Now().After(deadline) {
			g.t.Fatalf("the match does not end:\n%s", g.text())
		}
		if !g.ownPace {
			g.step()
			continue
		}
		g.make("", nil)
		<-ticks
	}
}

// zones are the parts of the screen from which a board hears of a click, or of a key.
type zones struct {
	cabinet.Board
	clicks map[int]image.Rectangle
	keys   map[ui.Key]image.Rectangle
	// probed is the cell being clicked.
	probed image.Rectangle
}

func (z *zones) Update(_ *ui.App, event ui.Event) string {
	if click, ok := event.(ui.Click); ok && click.Zone != ui.Nowhere {
		z.clicks[click.Zone] = z.clicks[click.Zone].Union(z.probed)
	} else if key := ui.KeyOf(event); key != "" {
		z.keys[key] = z.keys[key].Union(z.probed)
	}
	return ""
}

// zones finds out where the board is, by clicking every cell of a copy of the screen.
func (g *game) zones() *zones {
	if g.found != nil {
		return g.found
	}
	g.found = &zones{Board: g.described.Look.NewBoard(), clicks: map[int]image.Rectangle{}, keys: map[ui.Key]image.Rectangle{}}
	a, screens := playtest.New(g.t), cabinettest.Screens()
	for i := range screens.Games {
		screens.Games[i].NewBoard = func() cabinet.Board { return g.found }
	}
	sitting := a.Open(cabinettest.Named(g.t, a, "Ada"), g.described.Rules.Name, g.variant)
	if first := g.described.Rules.FirstMove; first != "" {
		must.Do(g.t, sitting.Move(first))
	}
	screen := screens.Match(sitting)
	copied := uitest.Open(g.t, a.Clock, screen)
	columns, rows, _ := g.grid()
	copied.App.Look.Touch = g.on.touch
	copied.Resize(columns, rows)
	const footer = 2
	for i := range columns * (rows - footer) {
		x, y := i%columns, i/columns
		g.found.probed = image.Rect(x, y, x+1, y+1)
		if copied.ClickAt(x, y); copied.App.Top() != screen {
			copied.App.Pop()
			copied.Wake()
		}
	}
	return g.found
}

func middleOf(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

// cellOf returns the middle of a cell, counted from 1, of a square field that is the board's largest zone.
func (g *game) cellOf(side int, at ...int) image.Point {
	var field image.Rectangle
	for _, zone := range g.zones().clicks {
		if zone.Dx()*zone.Dy() > field.Dx()*field.Dy() {
			field = zone
		}
	}
	return field.Min.Add(image.Pt(field.Dx()*(2*at[0]-1)/(2*side), field.Dy()*(2*at[1]-1)/(2*side)))
}
