package ui

import (
	"context"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/text"
)

// The smallest window that screens are made for.
const (
	MinWidth  = 40
	MinHeight = 20
)

// Screen is one page of the arcade. If it has a method Close(), that is called
// when it leaves the stack or the app is closed.
type Screen interface {
	Update(app *App, event Event)
	Draw(c Canvas)
}

// Overlay is a screen that lets the one below show through, dimmed.
type Overlay interface {
	Screen
	Overlay()
}

// Look is how one player wants the arcade to look and sound.
type Look struct {
	Theme *theme.Theme
	// Language is nil for English.
	Language *text.Language
	Mouse    bool
	Bell     bool
	// Still asks for reduced motion.
	Still bool
}

// Config is what an [App] needs from its connection.
type Config struct {
	Look Look
	// Wake makes the screens on show refresh. It may be nil.
	Wake <-chan struct{}
	// OnWake, if set, runs before they do, whichever they are.
	OnWake func(app *App)
	// Ring is the command that rings the terminal's bell.
	Ring tea.Cmd
	// Now defaults to the system's clock.
	Now func() time.Time
}

// App is the model of one connection. Its methods are for screens to call from
// Update; none is safe from another goroutine.
type App struct {
	// Look may be changed at any time.
	Look Look

	ctx           context.Context
	config        Config
	stack         []*layer
	current       *layer
	width, height int
	picture       picture
	zones         []zone
	commands      []tea.Cmd
	timer         *time.Timer
	due           time.Time
	toast         toast
	aside         string
}

type layer struct {
	screen Screen
	ctx    context.Context
	cancel context.CancelFunc
	// stale is set until the screen has had the Refresh that it is owed.
	stale bool
}

// NewApp returns a model that shows the last of screens, with the others below
// it. It quits when none is left. Its timers and its work end with ctx.
func NewApp(ctx context.Context, config Config, screens ...Screen) *App {
	if config.Now == nil {
		config.Now = time.Now
	}
	a := &App{Look: config.Look, ctx: ctx, config: config, width: 80, height: 24, timer: time.NewTimer(time.Hour)}
	a.timer.Stop()
	for _, screen := range screens {
		a.Push(screen)
	}
	return a
}

// Now returns the time.
func (a *App) Now() time.Time { return a.config.Now() }

// Context returns a context that ends when the calling screen is closed or the
// connection ends.
func (a *App) Context() context.Context {
	if a.current == nil {
		return a.ctx
	}
	return a.current.ctx
}

// Push opens a screen over the others.
func (a *App) Push(screen Screen) {
	ctx, cancel := context.WithCancel(a.ctx)
	a.stack = append(a.stack, &layer{screen: screen, ctx: ctx, cancel: cancel, stale: true})
}

// Remove closes a screen, and all that are over it.
func (a *App) Remove(screen Screen) {
	for slices.ContainsFunc(a.stack, func(l *layer) bool { return l.screen == screen }) {
		a.Pop()
	}
}

// Pop closes the top screen.
func (a *App) Pop() {
	last := len(a.stack) - 1
	if last < 0 {
		return
	}
	top := a.stack[last]
	a.stack = slices.Delete(a.stack, last, last+1)
	top.cancel()
	if closer, ok := top.screen.(interface{ Close() }); ok {
		closer.Close()
	}
	if last > 0 {
		a.current = a.stack[last-1]
		a.current.stale = true
	}
}

// Replace closes the top screen and opens another in its place.
func (a *App) Replace(screen Screen) {
	a.Pop()
	a.Push(screen)
}

// Top returns the screen that gets the keys, or nil if none is left.
func (a *App) Top() Screen {
	if len(a.stack) == 0 {
		return nil
	}
	return a.stack[len(a.stack)-1].screen
}

// Close closes every screen, which quits. Whoever runs the app also calls it
// once the program has ended.
func (a *App) Close() {
	for len(a.stack) > 0 {
		a.Pop()
	}
	a.timer.Stop()
}

// Bell rings the terminal's bell, unless the player has turned it off.
func (a *App) Bell() {
	if a.Look.Bell && a.config.Ring != nil {
		a.commands = append(a.commands, a.config.Ring)
	}
}

// Init implements tea.Model.
func (a *App) Init() tea.Cmd {
	a.commands = append(a.commands, a.wait)
	return a.finish()
}

// Update implements tea.Model. It also takes an [Event] as a message.
func (a *App) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.width, a.height = msg.Width, msg.Height
	case tea.KeyPressMsg:
		a.handle(pressOf(msg.Key()))
	case tea.PasteMsg:
		for _, r := range strings.ReplaceAll(msg.Content, "\r\n", "\n") {
			a.handle(typed(string(r)))
			a.settle()
		}
	case tea.MouseClickMsg:
		a.handle(a.hit(msg.Mouse()))
	case tea.MouseWheelMsg:
		switch msg.Button {
		case tea.MouseWheelUp:
			a.handle(Scroll{-1})
		case tea.MouseWheelDown:
			a.handle(Scroll{1})
		}
	case alarm:
		a.commands = append(a.commands, a.wait)
		a.handle(msg.Event)
	case Event:
		a.handle(msg)
	case finished:
		a.current = msg.owner
		msg.done()
	default:
		return a, nil
	}
	return a, a.finish()
}

// Due returns when the picture on show asked to be redrawn, or the zero time.
func (a *App) Due() time.Time { return a.due }

func (a *App) handle(event Event) {
	switch event.(type) {
	case Refresh:
		if a.config.OnWake != nil {
			a.current = nil
			a.config.OnWake(a)
		}
		for _, l := range a.visible() {
			l.stale = true
		}
	case Tick:
		a.due = time.Time{}
		for _, l := range slices.Clone(a.visible()) {
			a.deliver(l, event)
		}
	default:
		if len(a.stack) > 0 && !a.tooSmall() {
			a.dismissAside(event)
			a.deliver(a.stack[len(a.stack)-1], event)
		}
	}
}

func (a *App) deliver(l *layer, event Event) {
	if l.ctx.Err() == nil {
		a.current = l
		l.screen.Update(a, event)
	}
}

// settle gives the screens on show the Refresh that they are owed. Any of them
// may open or close others in answer.
func (a *App) settle() {
	for {
		visible := a.visible()
		i := slices.IndexFunc(visible, func(l *layer) bool { return l.stale })
		if i < 0 {
			return
		}
		visible[i].stale = false
		a.deliver(visible[i], Refresh{})
	}
}

func (a *App) finish() tea.Cmd {
	a.settle()
	if len(a.stack) == 0 {
		return tea.Quit
	}
	if a.ctx.Err() != nil {
		// A screen opened this late has had no Refresh, and so has nothing to draw.
		return nil
	}
	a.render()
	commands := a.commands
	a.commands = nil
	return tea.Batch(commands...)
}

func (a *App) visible() []*layer {
	first := max(0, len(a.stack)-1)
	for ; first > 0; first-- {
		if _, ok := a.stack[first].screen.(Overlay); !ok {
			break
		}
	}
	return a.stack[first:]
}

func (a *App) tooSmall() bool { return a.width < MinWidth || a.height < MinHeight }

func (a *App) hit(mouse tea.Mouse) Event {
	alt := mouse.Button == tea.MouseRight || mouse.Mod&(tea.ModShift|tea.ModCtrl) != 0
	for _, z := range slices.Backward(a.zones) {
		switch {
		case !z.clip.holds(mouse.X, mouse.Y):
		case z.key != "":
			return Press{Key: z.key}
		default:
			return Click{Zone: z.id, X: mouse.X - z.x, Y: mouse.Y - z.y, Alt: alt}
		}
	}
	return Click{Zone: Nowhere, X: mouse.X, Y: mouse.Y, Alt: alt}
}
