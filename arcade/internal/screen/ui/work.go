package ui

import (
	"context"

	tea "charm.land/bubbletea/v2"
)

// Go runs work off the update loop and hands its result to done, back on the
// loop. If the calling screen is closed first, work's context ends and done is
// not called.
func Go[T any](a *App, work func(ctx context.Context) (T, error), done func(T, error)) {
	owner, ctx := a.current, a.Context()
	a.commands = append(a.commands, func() tea.Msg {
		result, err := work(ctx)
		return finished{owner, func() {
			if ctx.Err() == nil {
				done(result, err)
			}
		}}
	})
}

type finished struct {
	owner *layer
	done  func()
}
