package analyze

import (
	"fmt"
	"io"
	"time"

	"github.com/charmbracelet/x/ansi"
)

// progressEvery is also the wait before the first line, so quick work shows none.
const progressEvery = 250 * time.Millisecond

// Progress shows status and the time taken on a terminal, until stop wipes the
// line. status is called from another goroutine.
func (c *Console) Progress(status func() string) (stop func()) {
	if !isTerminal(c.note()) {
		return func() {}
	}
	ticker := time.NewTicker(progressEvery)
	quit, done := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(done)
		defer ticker.Stop()
		showProgress(c.note(), status, ticker.C, quit)
	}()
	return func() {
		close(quit)
		<-done
	}
}

func showProgress(screen io.Writer, status func() string, ticks <-chan time.Time, quit <-chan struct{}) {
	start, wipe := time.Now(), ""
	for {
		select {
		case now := <-ticks:
			wipe = "\r" + ansi.EraseLineRight
			fmt.Fprintf(screen, "%s%s (%s)", wipe, status(), now.Sub(start).Truncate(time.Second))
		case <-quit:
			fmt.Fprint(screen, wipe)
			return
		}
	}
}
