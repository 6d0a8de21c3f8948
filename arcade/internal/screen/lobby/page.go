package lobby

import (
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/text"
)

// content is what one page shows and does.
type content interface {
	// load reads all that the page shows.
	load() error
	// input takes any event but Refresh, Back and Help. Its error is that of a load which the event called for.
	input(app *ui.App, event ui.Event) error
	Draw(c ui.Canvas)
}

// follower is content that changes with what other players do.
type follower interface {
	follows() news
	// catchUp reads only what the news may have changed. A crowd calls it at once, so it must be cheap.
	catchUp() error
}

// news is what a page is woken for.
type news struct{ scores, crowd bool }

// page is a screen of the lobby. It does what they all have in common: loading,
// following the news while on top, help, going back, and telling of a failed load.
type page struct {
	lobby       *lobby
	title, help text.Message
	content     content

	// loadedFor is who the content was loaded for, and zero when it must be loaded again.
	loadedFor play.Identity
	failure   error
}

func (l *lobby) page(title, help text.Message, content content) ui.Screen {
	return &page{lobby: l, title: title, help: help, content: content}
}

func (p *page) Update(app *ui.App, event ui.Event) {
	switch key := ui.KeyOf(event); {
	case event == ui.Refresh{}:
		p.refresh(app)
	case key == ui.Back:
		app.Pop()
	case key == ui.Help:
		p.lobby.open(app, ui.NewReader(app.T("lobby.help_title", text.Arg("title", p.title)), p.help.In(app.Language())))
	case p.failure == nil:
		p.failure = p.content.input(app, event)
	case key == ui.Enter:
		p.failure = p.content.load()
	}
}

func (p *page) refresh(app *ui.App) {
	me, onTop := p.lobby.visit.Me(), app.Top() == p
	live, isLive := p.content.(follower)
	if isLive && onTop {
		// Following comes before reading, or news in between would be lost.
		p.lobby.follow(live.follows())
	}
	if isLive && p.loadedFor == me && p.failure == nil {
		p.failure = live.catchUp()
		return
	}
	if p.failure = p.content.load(); onTop {
		p.loadedFor = me
	}
}

// cover is for when the page leaves the top.
func (p *page) cover() {
	p.loadedFor = play.Identity{}
	p.lobby.follow(news{})
}

// Close stops following the news.
func (p *page) Close() { p.cover() }

func (p *page) Draw(c ui.Canvas) {
	if p.failure == nil {
		p.content.Draw(c)
		return
	}
	body := frame(c, p.title.In(c.Language()), "", action("lobby.try_again"))
	drawMessage(body, c.Explain(p.failure), theme.Bad)
}

func (l *lobby) follow(wanted news) {
	keepFollowing(&l.stopScores, wanted.scores, l.visit.FollowScores)
	keepFollowing(&l.stopCrowd, wanted.crowd, l.visit.FollowCrowd)
}

func keepFollowing(stop *func(), wanted bool, start func() (stop func())) {
	switch {
	case wanted && *stop == nil:
		*stop = start()
	case !wanted && *stop != nil:
		(*stop)()
		*stop = nil
	}
}

// frame draws a page's header and footer, with help and back after its own
// buttons. Those two give up their labels before the footer takes a second line,
// and the note gives way to the title.
func frame(c ui.Canvas, title, note string, buttons ...ui.Button) ui.Canvas {
	buttons = append(buttons, ui.HelpButton, ui.BackButton)
	for i := len(buttons) - 2; i < len(buttons) && c.ButtonLines(c.W, buttons...) > 1; i++ {
		buttons[i].Says = ""
	}
	if ui.Width(title)+ui.Width(note) > cabinet.HeaderRoom(c) {
		note = ""
	}
	return c.Page(title, note, buttons...)
}

// action is the button for Enter.
func action(says text.ID) ui.Button { return ui.Button{Key: ui.Enter, Says: says, On: true} }
