package term

import "time"

const (
	// Ticks that are slowTick or more away fall due together, once a beat: waking
	// the process costs more than a tick does. Animations keep their own time.
	slowTick = 200 * time.Millisecond
	beat     = 20 * time.Millisecond
)

// link is a loop's [Link].
type link struct {
	loop      *loop
	arrived   time.Time
	roundTrip func() time.Duration
	tick      *time.Timer
	follow    chan (<-chan struct{})
}

func (k *link) Waited() time.Duration {
	if k.arrived.IsZero() {
		return 0
	}
	return time.Since(k.arrived)
}

func (k *link) RoundTrip() time.Duration {
	if k.roundTrip == nil {
		return 0
	}
	return k.roundTrip()
}

func (k *link) Copy(text string) { k.loop.screen.copy = text }

func (k *link) TickAfter(wait time.Duration) {
	if wait >= slowTick {
		wait += (beat - (time.Since(processStart)+wait)%beat) % beat
	}
	switch {
	case wait >= 0 && k.tick == nil:
		k.tick = time.AfterFunc(wait, func() { k.loop.program.Send(TickMsg{}) })
	case wait >= 0:
		k.tick.Reset(wait)
	case k.tick != nil:
		k.tick.Stop()
	}
}

func (k *link) Follow(wake <-chan struct{}) { k.follow <- wake }

// passOnNews does the waiting that Follow asks for, and returns the program's result.
func (k *link) passOnNews(result <-chan error) error {
	var wake <-chan struct{}
	for {
		select {
		case wake = <-k.follow:
		case _, open := <-wake:
			if k.loop.program.Send(WakeMsg{}); !open {
				wake = nil
			}
		case err := <-result:
			return err
		}
	}
}
