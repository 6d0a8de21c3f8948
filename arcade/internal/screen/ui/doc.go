// Package ui is what all screens are made of.
//
// An [App] is one connection's Bubble Tea model: a stack of screens. A [Screen]
// takes events and draws itself on a [Canvas], whole, after each one:
//
//	type picker struct {
//		names []string
//		list  ui.List
//	}
//
//	func (p *picker) Update(app *ui.App, event ui.Event) {
//		switch {
//		case p.list.Update(event, len(p.names)):
//			app.Push(ui.NewReader(p.names[p.list.Cursor], app.T("players.hello")))
//		case ui.KeyOf(event) == ui.Back:
//			app.Pop()
//		}
//	}
//
//	func (p *picker) Draw(c ui.Canvas) {
//		body := c.Page(c.T("players.title"), "", ui.Button{Key: ui.Enter, Says: "players.greet"}, ui.BackButton)
//		p.list.Draw(body.Column(40), len(p.names), 1, func(row ui.Canvas, i int, _ bool) {
//			row.Text(0, 0, p.names[i], theme.Text)
//		})
//	}
//
// Drawing also declares what can be clicked ([Canvas.Zone], [Canvas.KeyZone]) and
// when the picture will be out of date ([Canvas.RedrawAt], [Canvas.Animate]). A
// screen that asks for no redraw has no timer, and a clock goes in a [Canvas.Live].
// Data is loaded on [Refresh], and
// slow work goes through [Go].
//
// Draw in Unicode and in the roles of package theme; the canvas degrades both to
// fit the terminal. Never let color carry a meaning alone. Every screen must work
// from 40x20 up, by taps alone.
package ui
