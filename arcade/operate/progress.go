package operate

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/dustin/go-humanize"
)

const progressEvery = 200 * time.Millisecond

// meter keeps one line of progress on a terminal, or does nothing without one.
type meter struct {
	terminal io.Writer
	step     string
	shown    time.Time
}

// show says how far a step has come. A total of 0 is unknown.
func (m *meter) show(step string, done, total int64) {
	if m.terminal == nil || (step == m.step && time.Since(m.shown) < progressEvery) {
		return
	}
	m.step, m.shown = step, time.Now()
	if total > 0 {
		step += fmt.Sprintf(": %d%%", min(100, 100*done/total))
	} else if done > 0 {
		step += ": " + humanize.Comma(done)
	}
	fmt.Fprint(m.terminal, "\r", ansi.EraseLineRight, step)
}

// wipe makes room for other output.
func (m *meter) wipe() {
	if m.step != "" {
		fmt.Fprint(m.terminal, "\r", ansi.EraseLineRight)
		m.step = ""
	}
}

// metered is a long read that shows its progress and can be interrupted.
type metered struct {
	ctx         context.Context
	from        io.Reader
	meter       *meter
	step        string
	done, total int64
}

func (r *metered) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := r.from.Read(p)
	r.done += int64(n)
	r.meter.show(r.step, r.done, r.total)
	return n, err
}
