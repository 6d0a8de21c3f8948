package term

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"reflect"
	"runtime/debug"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/time/rate"
)

const (
	readSize = 512
	// escapeWait is how long an ESC waits for the rest of a sequence before it is the Esc key.
	escapeWait = 100 * time.Millisecond
	// sequenceWait is how long anything that is surely unfinished waits for its rest.
	sequenceWait = 2 * time.Second
	// staleAfter is the longest that waiting input may put off drawing.
	staleAfter = 50 * time.Millisecond
	// framesPerSecond is beyond any hand, and keeps a flood of resizes or Ctrl+L cheap.
	framesPerSecond = 200
)

type (
	inputMsg    string
	inputEndMsg struct{ err error }
	resizeMsg   Size
	// silenceMsg says that nothing has followed the input with this number.
	silenceMsg int
	frameMsg   struct{}
)

// loop is the model that Bubble Tea runs. It feeds the real one, and draws its views.
type loop struct {
	ctx     context.Context
	stop    context.CancelCauseFunc
	program *tea.Program
	model   tea.Model
	cmds    []tea.Cmd
	screen  screen
	decoder decoder
	pacer   Pacer

	waiting   atomic.Int32 // inputs read but not yet taken
	inputs    int
	floodedAt time.Time
	silence   *time.Timer

	stale   bool // the model has changed since its last View
	drawnAt time.Time
	frames  *rate.Limiter
	frame   *time.Timer // set while a frame is put off
}

func newLoop(ctx context.Context, stop context.CancelCauseFunc, w io.Writer, model tea.Model, opts Options) *loop {
	l := &loop{
		ctx: ctx, stop: stop, model: model, pacer: cmp.Or[Pacer](opts.Pacer, Unpaced{}),
		screen: screen{out: w, can: abilitiesOf(opts.Term), size: opts.Size.orDefault()},
		frames: rate.NewLimiter(framesPerSecond, framesPerSecond),
	}
	l.decoder = newDecoder(opts.Limits, l.onInput)
	return l
}

// readInput reads no further than the loop has come, which is what slows a flood.
func (l *loop) readInput(r io.Reader) {
	buf := make([]byte, readSize)
	for l.ctx.Err() == nil {
		n, err := r.Read(buf)
		if n > 0 {
			l.waiting.Add(1)
			l.program.Send(inputMsg(buf[:n]))
		}
		if err != nil {
			l.program.Send(inputEndMsg{err})
			return
		}
	}
}

func (l *loop) followResizes(sizes <-chan Size) {
	for {
		select {
		case <-l.ctx.Done():
			return
		case size, ok := <-sizes:
			if !ok {
				return
			}
			l.program.Send(resizeMsg(size))
		}
	}
}

func (l *loop) Init() tea.Cmd {
	l.pacer.Work()
	defer l.pacer.Rest()
	defer l.catch()
	if l.ctx.Err() != nil {
		return nil
	}
	l.start(l.model.Init())
	l.update(tea.WindowSizeMsg(l.screen.size))
	l.draw()
	return l.takeCmds()
}

func (l *loop) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	l.pacer.Work()
	l.step(msg)
	l.pacer.Rest()
	return l, l.takeCmds()
}

// View is empty because step has already drawn.
func (*loop) View() tea.View { return tea.View{} }

func (l *loop) step(msg tea.Msg) {
	defer l.catch()
	switch msg := msg.(type) {
	case tea.WindowSizeMsg, tea.ColorProfileMsg, tea.EnvMsg:
		return // Bubble Tea's own greetings, which come in no fixed order and know no terminal.
	case inputMsg:
		l.waiting.Add(-1)
		l.feed(string(msg))
	case silenceMsg:
		if int(msg) == l.inputs && l.waiting.Load() == 0 {
			l.decoder.flush()
		}
	case inputEndMsg:
		l.decoder.flush()
		l.draw()
		if errors.Is(msg.err, io.EOF) {
			msg.err = errLeft
		}
		l.stop(msg.err)
	case resizeMsg:
		l.screen.resize(Size(msg).orDefault())
		l.update(tea.WindowSizeMsg(l.screen.size))
	case bellMsg:
		l.screen.bell, l.stale = true, true
	case frameMsg:
		l.frame = nil
	default:
		l.update(msg)
	}
	l.drawWhenDue()
}

func (l *loop) feed(input string) {
	l.inputs++
	l.decoder.feed(input)
	if len(input) == readSize {
		l.floodedAt = time.Now()
	}
	if l.silence != nil {
		l.silence.Stop()
		l.silence = nil
	}
	if !l.decoder.unfinished() {
		return
	}
	wait, msg := sequenceWait, silenceMsg(l.inputs)
	// A flood is cut into packets anywhere, and they may be far apart once it is slowed.
	if l.decoder.atEscape() && time.Since(l.floodedAt) > sequenceWait {
		wait = escapeWait
	}
	l.silence = time.AfterFunc(wait, func() { l.program.Send(msg) })
}

func (l *loop) onInput(msg tea.Msg) {
	if l.ctx.Err() != nil {
		return
	}
	l.screen.notice = ""
	switch msg := msg.(type) {
	case pasteTooLongMsg:
		l.screen.notice, l.stale = fmt.Sprintf(" Paste ignored: over %d bytes. ", int(msg)), true
		return
	case tea.KeyPressMsg:
		if msg.Mod == tea.ModCtrl && msg.Code == 'c' {
			l.stop(errLeft)
			return
		}
		if msg.Mod == tea.ModCtrl && msg.Code == 'l' {
			l.screen.forget()
			l.stale = true
			return
		}
	case tea.MouseMsg:
		if _, lined := l.model.(Lined); l.stale && !lined {
			l.model.View() // A model may learn where its buttons are by laying them out.
		}
	}
	l.update(msg)
}

func (l *loop) update(msg tea.Msg) {
	if l.ctx.Err() != nil {
		return
	}
	var cmd tea.Cmd
	l.model, cmd = l.model.Update(msg)
	l.stale = true
	l.start(cmd)
}

func (l *loop) drawWhenDue() {
	if !l.stale || l.frame != nil {
		return
	}
	now := time.Now()
	if l.waiting.Load() > 0 && now.Sub(l.drawnAt) < staleAfter {
		return // The waiting input's step will draw.
	}
	if !l.frames.AllowN(now, 1) {
		l.frame = time.AfterFunc(time.Second/framesPerSecond, func() { l.program.Send(frameMsg{}) })
		return
	}
	l.drawnAt = now
	l.draw()
}

func (l *loop) draw() {
	if !l.stale || l.ctx.Err() != nil {
		return
	}
	l.stale = false
	var err error
	if lined, ok := l.model.(Lined); ok {
		err = l.screen.drawLines(lined.Lines)
	} else {
		err = l.screen.draw(l.model.View())
	}
	if err != nil {
		l.stop(err)
	}
}

func (l *loop) close() {
	for _, timer := range []*time.Timer{l.silence, l.frame} {
		if timer != nil {
			timer.Stop()
		}
	}
	l.screen.restore()
}

func (l *loop) start(cmd tea.Cmd) {
	if cmd != nil {
		l.cmds = append(l.cmds, l.guard(cmd))
	}
}

func (l *loop) takeCmds() tea.Cmd {
	cmd := tea.Batch(l.cmds...)
	l.cmds = nil
	return cmd
}

var cmdList = reflect.TypeFor[[]tea.Cmd]()

// guard catches a panic in cmd and in the commands that it stands for. Bubble Tea
// would print it on the server's standard error and return neither value nor stack.
func (l *loop) guard(cmd tea.Cmd) tea.Cmd {
	if cmd == nil {
		return nil
	}
	return func() tea.Msg {
		defer l.catch()
		msg := cmd()
		// Batch and Sequence both answer with a list, but Sequence's type is not exported.
		list := reflect.ValueOf(msg)
		if list.Kind() != reflect.Slice || !list.CanConvert(cmdList) {
			return msg
		}
		var guarded []tea.Cmd
		for _, inner := range list.Convert(cmdList).Interface().([]tea.Cmd) {
			guarded = append(guarded, l.guard(inner))
		}
		return reflect.ValueOf(guarded).Convert(list.Type()).Interface()
	}
}

// catch, when deferred, turns a panic into the program's end.
func (l *loop) catch() {
	if r := recover(); r != nil {
		l.stop(&PanicError{Value: fmt.Sprint(r), Stack: debug.Stack()})
	}
}
