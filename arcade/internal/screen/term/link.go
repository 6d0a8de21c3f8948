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

func (k *link) Follow(wake <-chan struct{}) {
	go func() {
		for open := true; open; {
			select {
			case _, open = <-wake:
				k.loop.program.Send(WakeMsg{})
			case <-k.loop.ctx.Done():
				return
			}
		}
	}()
}
