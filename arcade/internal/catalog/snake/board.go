package snake

import (
	"cmp"
	"strconv"
	"time"

	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
	rules "example.com/keycade/games/snake"
)

const (
	pauseKey ui.Key = "p"
	// queuedTurns lets a quick U-turn arrive within one step.
	queuedTurns = 2
	// mostLate is how late a step may come. Any more would be time to think.
	mostLate = 250 * time.Millisecond
)

var steering = map[ui.Key]rules.Direction{ui.Up: rules.Up, ui.Down: rules.Down, ui.Left: rules.Left, ui.Right: rules.Right}

// board moves the snake by the clock. Its player's snake is ahead of the stored one, by
// the steps since the last turn. A watcher's is behind, and acts out each stored move.
type board struct {
	scene         cabinet.Scene
	stored, shown rules.View
	// due is when the next step is, or zero if the snake stands still.
	due   time.Time
	turns []rules.Direction
	// then is a move to make once the steps so far are stored.
	then string
	// interrupted says why the run ended, unless that was the player's doing.
	interrupted text.ID
	// storing is set from giving a move until being shown what came of it.
	storing bool
	// ahead are the stored fields that a watcher has yet to reach.
	ahead []rules.View
	// scale is the height of a cell when last drawn.
	scale int
}

func (b *board) Show(scene cabinet.Scene) {
	view, _ := scene.View.(rules.View)
	if b.Running() && b.scene.Run && scene.Status.Over && !view.Crashed && scene.Status.Winner == 0 {
		b.interrupted = "snake_board.ended_elsewhere"
	}
	moved := view.Steps != b.stored.Steps
	_, traceable := view.StepNumber(b.shown.Steps + 1)
	switch acts := len(scene.Seats) == 0 && !scene.Replay && b.stored.Snake != nil; {
	case acts && moved && traceable:
		if b.ahead = append(b.ahead, view); b.due.IsZero() {
			b.due = scene.Now
		}
	case moved || b.stored.Snake == nil || scene.Replay || b.storing:
		// Unless this is the board's own move, it failed or another connection made one.
		if !b.storing || view.Steps != b.shown.Steps {
			b.due, b.turns = time.Time{}, nil
		}
		b.shown, b.ahead = view, nil
	}
	if b.scene, b.stored, b.storing = scene, view, false; scene.Status.Over && !b.Acting() {
		b.due, b.then = time.Time{}, ""
	}
}

// Acting holds back a watcher's end screen until the crash has been shown.
func (b *board) Acting() bool { return len(b.ahead) > 0 }

func (b *board) Running() bool { return b.scene.Playable() && !b.due.IsZero() }

func (b *board) Interruption() string {
	return b.scene.T(b.interrupted, text.Arg("ms", mostLate.Milliseconds()))
}

func (b *board) Update(app *ui.App, event ui.Event) string {
	if !b.scene.Playable() {
		b.act(app.Now())
		return ""
	}
	key := ui.KeyOf(event)
	switch click, clicked := event.(ui.Click); {
	case key == ui.Back && b.scene.Run:
		b.due, b.then = time.Time{}, games.Resign
	case key == ui.Back || (key == pauseKey && b.Running()):
		if b.due, b.turns = (time.Time{}), nil; b.scene.Run {
			b.then = rules.Pause
		}
	case clicked && click.Zone == fieldZone:
		b.steer(app.Now(), b.toward(click))
	case steering[key] != "" || key == ui.Space || key == ui.Enter || key == pauseKey:
		b.steer(app.Now(), steering[key])
	}
	return b.advance(app.Now())
}

// heading is the way that the snake goes once it has made its queued turns.
func (b *board) heading() rules.Direction {
	if len(b.turns) > 0 {
		return b.turns[len(b.turns)-1]
	}
	return b.shown.Heading
}

// steer starts a snake that stands still, and queues a turn if way is one.
func (b *board) steer(now time.Time, way rules.Direction) {
	switch {
	case b.Running():
	case b.scene.Run:
		// It stopped by a fault, and a ranked run has no second start.
		b.then, b.interrupted = games.Resign, cmp.Or(b.interrupted, "snake_board.ended_unsaved")
		return
	default:
		b.due = now
	}
	if heading := b.heading(); way != "" && way != heading && way != heading.Back() && len(b.turns) < queuedTurns {
		b.turns = append(b.turns, way)
	}
}

// advance takes the steps that are due, as far as the next move to store.
func (b *board) advance(now time.Time) (move string) {
	for b.Running() && !now.Before(b.due) {
		way := b.shown.Heading
		switch {
		case now.Sub(b.due) > mostLate:
			if b.due, b.turns = (time.Time{}), nil; b.scene.Run {
				b.then, b.interrupted = games.Resign, "snake_board.ended_late"
			}
			continue
		case len(b.turns) > 0 && b.shown.Steps > b.stored.Steps:
			return b.store()
		case len(b.turns) > 0:
			way, b.turns = b.turns[0], b.turns[1:]
		}
		b.shown = b.shown.Step(way)
		b.due = b.due.Add(b.shown.StepTime())
		if b.shown.Crashed || b.shown.Score > b.stored.Score || !b.scene.Status.Begun {
			return b.store()
		}
	}
	if !b.Running() && b.shown.Steps > b.stored.Steps {
		return b.store()
	}
	move, b.then = b.then, ""
	return move
}

func (b *board) store() string {
	b.storing = true
	return rules.Move(b.shown.Heading, b.shown.Steps-b.stored.Steps)
}

// act takes a watcher's snake the steps that are due toward the stored one.
func (b *board) act(now time.Time) {
	for b.Acting() && !now.Before(b.due) {
		if way, ok := b.ahead[0].StepNumber(b.shown.Steps + 1); ok && b.shown.Steps+1 < b.ahead[0].Steps {
			b.shown = b.shown.Step(way)
		} else {
			b.shown, b.ahead = b.ahead[0], b.ahead[1:]
		}
		if b.due = b.due.Add(b.shown.StepTime()); !b.Acting() {
			b.due = time.Time{}
		}
	}
}

// toward returns the turn to the side of the snake's line on which a click is.
func (b *board) toward(click ui.Click) rules.Direction {
	head, scale := b.shown.Snake[0], max(b.scale, 1)
	side, less, more := click.Y/scale+1-int(head[1]), rules.Up, rules.Down
	if heading := b.heading(); heading == rules.Up || heading == rules.Down {
		side, less, more = click.X/(2*scale)+1-int(head[0]), rules.Left, rules.Right
	}
	switch {
	case side < 0:
		return less
	case side > 0:
		return more
	}
	return ""
}

func (b *board) Buttons() []ui.Button {
	if !b.Running() {
		return nil
	}
	return []ui.Button{{Key: pauseKey, Label: b.scene.T("snake_board.pause")}}
}

func (b *board) Figures() []cabinet.Figure {
	return []cabinet.Figure{{Label: b.scene.T("snake_board.score"), Value: strconv.Itoa(b.shown.Score)}}
}

func (b *board) Prompt() string { return "" }

// notice is written on a field that stands still.
func (b *board) notice() string {
	switch {
	case !b.scene.Playable() || b.Running() || b.scene.Run:
		return ""
	case b.scene.Status.Begun && b.scene.Touch:
		return b.scene.T("snake_touch.prompt_paused")
	case b.scene.Status.Begun:
		return b.scene.T("snake_board.prompt_paused")
	case b.scene.Touch:
		return b.scene.T("snake_touch.prompt_start")
	}
	return b.scene.T("snake_board.prompt_start")
}
