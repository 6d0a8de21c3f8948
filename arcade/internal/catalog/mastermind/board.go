package mastermind

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/ui"
	rules "example.com/keycade/games/mastermind"
)

const guessMove = "guess "

type board struct {
	scene  cabinet.Scene
	view   rules.View
	draft  []byte
	cursor int
	// spent is set while the draft is still the last guess, so that a bounced Enter costs no second one.
	spent bool
	// typedOver is what the digits of this draft have replaced, for Backspace.
	typedOver []setting
}

// setting is the color of one peg.
type setting struct {
	peg   int
	color byte
}

func (b *board) Show(scene cabinet.Scene) {
	view, _ := scene.View.(rules.View)
	switch {
	case len(view.Guesses) > 0 && len(view.Guesses) != len(b.view.Guesses):
		b.draft, b.cursor, b.spent = []byte(view.Guesses[len(view.Guesses)-1].Code), 0, true
		b.typedOver = nil
	case b.draft == nil:
		b.draft = bytes.Repeat([]byte{'1'}, view.Pegs)
	}
	if code, ok := strings.CutPrefix(scene.Suggestion, guessMove); ok && scene.Suggestion != b.scene.Suggestion {
		b.draft, b.spent, b.typedOver = []byte(code), false, nil
	}
	b.scene, b.view = scene, view
}

func (b *board) Update(app *ui.App, event ui.Event) string {
	if !b.scene.Playable() {
		return ""
	}
	switch event := event.(type) {
	case ui.Press:
		return b.press(app, event.Key)
	case ui.Scroll:
		b.turn(-event.Lines)
	case ui.Click:
		if event.Zone == b.cursor {
			b.turn(1)
		} else if event.Zone >= 0 {
			b.cursor = event.Zone
		}
	}
	return ""
}

func (b *board) press(app *ui.App, key ui.Key) string {
	dx, dy := key.Arrow()
	digit, _ := key.Digit()
	switch {
	case key == ui.Enter && b.spent:
	case key == ui.Enter:
		return guessMove + string(b.draft)
	case digit >= 1 && digit <= b.view.Colors:
		b.remember()
		b.draft[b.cursor], dx, b.spent = key[0], 1, false
	case (key == ui.Backspace || key == "u") && len(b.typedOver) > 0:
		last := b.typedOver[len(b.typedOver)-1]
		b.draft[last.peg], b.cursor, b.typedOver = last.color, last.peg, b.typedOver[:len(b.typedOver)-1]
	case dx == 0 && dy == 0:
		app.Bell()
	}
	b.turn(-dy)
	b.cursor = min(max(b.cursor+dx, 0), b.view.Pegs-1)
	return ""
}

// remember keeps the color under the cursor, and at most one for each peg.
func (b *board) remember() {
	b.typedOver = slices.DeleteFunc(b.typedOver, func(s setting) bool { return s.peg == b.cursor })
	b.typedOver = append(b.typedOver, setting{b.cursor, b.draft[b.cursor]})
}

// turn steps the peg under the cursor through the colors.
func (b *board) turn(by int) {
	color := int(b.draft[b.cursor] - '1')
	b.draft[b.cursor] = byte('1' + (color+by+b.view.Colors)%b.view.Colors)
	b.spent = b.spent && by == 0
}

func (b *board) Buttons() []ui.Button {
	if !b.scene.Playable() {
		return nil
	}
	return []ui.Button{{Key: ui.Enter, Label: b.scene.T("mastermind_board.guess"), On: true}}
}

func (b *board) Figures() []cabinet.Figure {
	return []cabinet.Figure{{Label: b.scene.T("mastermind_board.guesses"), Value: fmt.Sprintf("%d/%d", len(b.view.Guesses), rules.MaxGuesses)}}
}

func (b *board) Prompt() string {
	if b.scene.Status.Over {
		return ""
	}
	return b.scene.T("mastermind_board.prompt")
}
