package snake_test

import (
	"testing"
	"time"

	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/play/contest"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/play/ranking"
	"example.com/keycade/arcade/internal/play/table"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/testkit/cabinettest"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/playtest"
	"example.com/keycade/arcade/internal/testkit/uitest"
	"example.com/keycade/games"
	"example.com/keycade/games/snake"
)

const step = time.Second / 6

var keys = map[snake.Direction]ui.Key{snake.Up: ui.Up, snake.Down: ui.Down, snake.Left: ui.Left, snake.Right: ui.Right}

type player struct{ *cabinettest.Player }

func start(t *testing.T) player { return player{cabinettest.Start(t, "snake", "")} }

func (p player) field() snake.View { return p.State().View.(snake.View) }

// moves lists the stored moves, without the dealer's.
func (p player) moves() (moves []string) {
	for _, move := range p.Arcade.Log(p.Sitting) {
		if move.Seat != int(games.Dealer) {
			moves = append(moves, move.Text)
		}
	}
	return moves
}

// eat steers a new snake to its first apple by keys.
func (p player) eat() {
	v := p.field()
	for v.Score == 0 {
		best := v.TowardApple()
		if p.Press(keys[best]); v.Steps > 0 {
			p.Pass(step)
		}
		v = v.Step(best)
	}
}

func (p player) ranked() []string {
	return p.Arcade.Top(ranking.Leaderboard{Game: p.State().Game, Variant: "classic"})
}

func TestStepsAreStoredOnlyAtTurnsAndCrashes(t *testing.T) {
	p := start(t)
	p.Survey("snake-start", "Press an arrow")
	p.HoldsOtherLanguages("xx")
	p.Pass(time.Minute)
	must.Equal(t, "steps before a key", p.field().Steps, 0)

	p.Press(ui.Right)
	p.Pass(3 * step)
	p.Press(ui.Left, ui.Up, ui.Left, ui.Down)
	p.Pass(3 * step)
	p.Survey("snake-running")
	p.Pass(20 * step)
	must.Equal(t, "moves", p.moves(), []string{"right 1", "right 3", "up 1", "left 14"})
	p.Survey("snake-over")
}

func TestAUTurnWorksWhereverItsKeysFallInAStep(t *testing.T) {
	p := start(t)
	for phase := time.Millisecond; phase < step; phase += 20 * time.Millisecond {
		for _, gap := range []time.Duration{0, 40 * time.Millisecond, 100 * time.Millisecond} {
			p.Press(ui.Right)
			p.Pass(phase)
			p.Press(ui.Up)
			p.Pass(gap)
			p.Press(ui.Left)
			p.Pass(20 * step)
			must.Equal(t, "where it crashed", p.field().Snake[0], snake.Cell{1, 7})
			must.Do(t, p.Sitting.New())
			p.Wake()
		}
	}
}

func TestATapTurnsToThatSide(t *testing.T) {
	p := start(t)
	x, y := p.Find(":")
	p.ClickAt(x+6, y+3)
	p.ClickAt(x-6, y)
	p.Pass(30 * step)
	must.Equal(t, "moves", p.moves(), []string{"down 1", "left 10"})
}

func TestNothingGivesARankedRunTimeToThink(t *testing.T) {
	const late, elsewhere = "A step came over 250 ms late", "you opened Snake on another connection"
	causes := map[string]string{"a late step": late, "a tiny window": late, "another screen": elsewhere, "line mode": elsewhere}
	for name, interrupt := range map[string]func(player){
		"leaving":    func(p player) { p.Press(ui.Back) },
		"hanging up": func(p player) { p.App.Close() },
		"help":       func(p player) { p.Press(ui.Help, "n", "w"); p.SeesNo("How it goes"); p.Pass(20 * step) },
		"a late step": func(p player) {
			p.Clock.Pass(step + 251*time.Millisecond)
			p.Send(ui.Tick{})
		},
		"a tiny window": func(p player) {
			p.Resize(10, 5)
			p.Pass(time.Second)
			p.Resize(80, 24)
			p.Pass(time.Millisecond)
		},
		"another screen": func(p player) { p.Arcade.Open(p.Arcade.Visit("Ada", account.OnScreen), "snake", "") },
		"line mode":      func(p player) { must.Get(p.Arcade.Visit("Ada", account.LineMode).Resume(p.State().Match)) },
	} {
		t.Run(name, func(t *testing.T) {
			p := start(t)
			p.eat()
			interrupt(p)
			must.Equal(t, "result", p.Match().Result(games.Solo), games.Result{Decided: true, Moves: 1})
			must.Equal(t, "hall of fame", p.ranked(), []string{"Ada 1"})
			if name == "hanging up" {
				return
			}
			if p.Wake(); causes[name] == "" {
				p.SeesNo(late)
				p.SeesNo(elsewhere)
			} else {
				p.Survey("snake-"+name, causes[name])
			}
		})
	}
}

func TestAConnectionThatWasOpenBeforeCannotMoveInARun(t *testing.T) {
	p := start(t)
	other := p.Arcade.Open(p.Arcade.Visit("Ada", account.OnScreen), "snake", "")
	p.Press(ui.Right)
	must.Equal(t, "match", playtest.Fresh(other).Match, p.State().Match)
	must.Refuse(t, other.Move("up 1"), "another connection")
	other.Close()
	must.Equal(t, "running", p.Match().Status().Over, false)
}

func TestPausingMakesPractice(t *testing.T) {
	p := start(t)
	p.eat()
	p.Press("p")
	steps := p.field().Steps
	p.Pass(time.Minute)
	p.Survey("snake-paused", "Paused")
	must.Equal(t, "unranked", p.State().Unranked, matchlog.UnrankedPractice)
	must.Equal(t, "steps while paused", p.field().Steps, steps)
	p.Press(ui.Space)
	p.Pass(20 * step)
	must.Equal(t, "crashed", p.field().Crashed, true)
	must.Equal(t, "hall of fame", p.ranked(), nil)
}

func TestAWatcherAndAReplaySeeEachStepAtItsSpeed(t *testing.T) {
	p := start(t)
	p.Press(ui.Right)
	watcher := cabinettest.Sit(t, p.Arcade, must.Get(cabinettest.Named(t, p.Arcade, "Bob").Watch("Ada")))
	p.Pass(9 * step)
	must.Equal(t, "moves", p.moves(), []string{"right 1", "right 9"})

	// follow expects the head to go right a cell at each step.
	follow := func(screen *uitest.Player, cells int) {
		t.Helper()
		from, _ := screen.Find(" :")
		for cell := 1; cell <= cells; cell++ {
			screen.Pass(step + time.Millisecond)
			x, _ := screen.Find(" :")
			must.Equal(t, "columns moved", x-from, 2*cell)
		}
	}
	watcher.Wake()
	watcher.Pass(time.Millisecond)
	follow(watcher.Player, 7)
	watcher.Pass(2 * step)
	watcher.Sees("xx")

	replay := uitest.Open(t, p.Arcade.Clock, cabinettest.Screens().Replay(must.Get(p.Sitting.Visit().Replay(p.State().Match)), false))
	replay.Pass(time.Second)
	follow(replay, 8)
}

func TestSnakeIsPlayedAlone(t *testing.T) {
	p := start(t)
	p.eat()
	p.Press(ui.Back)
	v, game := p.Sitting.Visit(), p.State().Game
	must.Refuse(t, must.Err(v.Ghost(p.State().Match)), "played alone")
	must.Refuse(t, must.Err(v.OpenTable(game, "", table.Options{})), "played alone")
	must.Refuse(t, must.Err(v.Contests.NewChallenge(v.Visit, game, "", contest.Options{})), "played alone")
}
