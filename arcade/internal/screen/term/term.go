// Package term runs one Bubble Tea program on a remote terminal.
//
// It stands in for Bubble Tea's input reader and renderer, which are made for one
// program in a process: here a screen costs the text of its last view, and
// nothing at all while no message arrives.
//
// The model receives [tea.WindowSizeMsg] first and after each resize, then
// [tea.KeyPressMsg], [tea.MouseClickMsg], [tea.MouseWheelMsg] and the results of its
// own commands. Of its view, Content (lines of text and SGR sequences, each line
// starting in the default style), MouseMode and the position of Cursor are used.
// Ctrl+C and Ctrl+L never reach it.
package term

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
)

// Lined is a model that hands over its view a line at a time. A new string for
// every key would be most of a busy server's garbage, and so of its pauses.
type Lined interface {
	// Lines stands in for View. It passes each line that has changed since its
	// last call to changed, which must not keep it, and returns the view's other fields.
	Lines(changed func(y int, line []byte)) tea.View
}

// Size is a window's size in cells.
type Size struct{ Width, Height int }

// orDefault reads a missing dimension, which scripts and serial lines send, as that of 80x24.
func (s Size) orDefault() Size {
	return Size{cmp.Or(max(s.Width, 0), 80), cmp.Or(max(s.Height, 0), 24)}
}

// Limits bounds what is held of a terminal's input. A zero field has its default.
type Limits struct {
	MaxPaste    int `name:"max-paste" default:"16384" help:"Bytes in one paste on a screen."`
	MaxSequence int `name:"max-escape" default:"64" help:"Bytes in one escape sequence from a terminal."`
}

// DefaultLimits returns the limits that the flags default to.
func DefaultLimits() Limits { return Limits{MaxPaste: 16384, MaxSequence: 64} }

// Options describes the terminal.
type Options struct {
	Term    string   // the client's TERM
	Environ []string // the client's environment; the program never sees the server's
	Size    Size
	Resizes <-chan Size // may be nil
	Limits  Limits
	Pacer   Pacer // may be nil
}

// Pacer is told when the program starts and stops working. Work may keep it waiting.
type Pacer interface {
	Work()
	Rest()
}

// Unpaced is the Pacer that keeps nobody waiting.
type Unpaced struct{}

// Work does nothing.
func (Unpaced) Work() {}

// Rest does nothing.
func (Unpaced) Rest() {}

// PanicError is a panic in the model or in one of its commands.
type PanicError struct {
	Value string
	Stack []byte
}

func (e *PanicError) Error() string { return fmt.Sprintf("panic: %s\n%s", e.Value, e.Stack) }

type bellMsg struct{}

// Bell is a [tea.Cmd] that rings the terminal's bell.
func Bell() tea.Msg { return bellMsg{} }

// errLeft ends the program when the player does: by Ctrl+C, or with the end of the input.
var errLeft = errors.New("the player left")

// Run shows model on the terminal behind rw, and restores the terminal however that ends.
//
// It returns nil when the model quits, on Ctrl+C, and at the end of the input, by
// which time Update has seen every key; commands still running are not waited for.
// Otherwise it returns the cause of ctx's end, a [*PanicError] or rw's error.
// A Read of rw may still be waiting then; closing rw releases it.
func Run(ctx context.Context, rw io.ReadWriter, model tea.Model, opts Options) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)

	l := newLoop(ctx, stop, rw, model, opts)
	l.program = tea.NewProgram(l,
		tea.WithContext(ctx),
		tea.WithoutRenderer(),
		tea.WithFPS(1), // Its frame timer wakes after each message even with no renderer.
		tea.WithInput(nil),
		tea.WithOutput(io.Discard), // Queries go here, so no reply can spill into the player's shell.
		tea.WithEnvironment(append([]string{"TERM=" + opts.Term}, opts.Environ...)),
		tea.WithColorProfile(colorprofile.TrueColor), // The model chose its colors; this only stops detection.
		tea.WithoutSignalHandler(),
	)
	go l.readInput(rw)
	if opts.Resizes != nil {
		go l.followResizes(opts.Resizes)
	}

	_, err := l.program.Run()
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	l.close()
	if errors.Is(err, errLeft) || errors.Is(err, tea.ErrInterrupted) {
		return nil
	}
	return err
}
