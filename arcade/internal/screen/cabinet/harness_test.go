package cabinet_test

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/keycade/arcade/internal/catalog"
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/testkit/playtest"
	"example.com/keycade/arcade/internal/testkit/uitest"
	"example.com/keycade/games"
	"example.com/keycade/games/minesweeper"
	"example.com/keycade/persist"
)

func row() cabinet.Row {
	row := cabinet.Row{Wait: func(table *play.Table) ui.Screen { return ui.NewReader("Waiting", table.State().Code) }}
	for _, game := range catalog.Games() {
		row.Games = append(row.Games, catalog.Cabinet(game))
	}
	return row
}

// player is somebody at a cabinet, in an arcade with a real database.
type player struct {
	*uitest.Player
	t       testing.TB
	arcade  *playtest.Arcade
	sitting *play.Sitting
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func named(a *playtest.Arcade, name string) *play.Visit {
	visit := a.Visit(name, play.OnScreen)
	must(0, visit.Rename(name))
	return visit
}

func sit(t testing.TB, a *playtest.Arcade, sitting *play.Sitting) *player {
	return &player{uitest.Open(t, a.Clock, row().Match(sitting)), t, a, sitting}
}

// start seats Ada at a game in a new arcade.
func start(t testing.TB, game, variant string) *player {
	a := playtest.New(t)
	return sit(t, a, a.Open(named(a, "Ada"), game, variant))
}

func (p *player) state() play.State { return p.sitting.State() }

func (p *player) wantLast(move string) {
	p.t.Helper()
	if got := p.state().Last.Text; got != move {
		p.t.Fatalf("the last move is %q, not %q:\n%s", got, move, p.Text())
	}
}

func (p *player) change(change func(*play.Settings)) {
	settings := p.sitting.Visit().Settings()
	change(&settings)
	must(0, p.sitting.Visit().SaveSettings(settings))
	p.Wake()
}

func (p *player) winningMoves() []string {
	state := p.state()
	return playtest.WinningMoves(p.t, p.arcade.Store, state.Game, state.Variant.Name, state.Match)
}

// win plays a puzzle to its end by keys, a move every 300 ms.
func (p *player) win() {
	for !p.state().Over() {
		for _, move := range p.winningMoves() {
			p.Pass(300 * time.Millisecond)
			p.enter(move)
		}
	}
}

// enter makes a move by its keys.
func (p *player) enter(move string) {
	switch verb, rest, _ := strings.Cut(move, " "); verb {
	case "guess":
		p.Type("hhhh" + rest)
		p.Press(ui.Enter)
	case "shuffle":
		p.Press(ui.Space)
	case "slide":
		p.Press(p.arrowFor(rest))
	default:
		var cell image.Point
		must(fmt.Sscan(rest, &cell.X, &cell.Y))
		p.Press(ui.Home, ui.PageUp)
		key := map[string]string{"open": " ", "flag": "f"}[verb]
		p.Send(tea.PasteMsg{Content: strings.Repeat("l", cell.X-1) + strings.Repeat("j", cell.Y-1) + key})
	}
}

func (p *player) cells() []string { return p.state().View.(minesweeper.View).Cells }

// mines returns where a begun match's mines are, as "X Y".
func (p *player) mines() (mines []string) {
	state := p.state()
	var log []games.Move
	for _, move := range must(p.arcade.Store.Moves(p.t.Context(), persist.MatchID(state.Match), 0)) {
		log = append(log, games.Move{Seat: games.Seat(move.Seat), Text: move.Text})
	}
	resigned := must(state.Game.Replay(state.Variant.Name, append(log, games.Move{Seat: games.Solo, Text: games.Resign})))
	for y, line := range resigned.Show(games.Solo).(minesweeper.View).Cells {
		for x, cell := range line {
			if cell == minesweeper.Mine {
				mines = append(mines, fmt.Sprint(x+1, y+1))
			}
		}
	}
	return mines
}
