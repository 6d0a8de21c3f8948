package uitest

import "time"

// Link stands in for a player's connection.
type Link struct {
	// Lag is the round trip.
	Lag time.Duration
	// Backlog is how long each input has waited for the server.
	Backlog time.Duration
	// Copied is the last text offered to the clipboard.
	Copied string
}

// Waited returns the Backlog.
func (l *Link) Waited() time.Duration { return l.Backlog }

// RoundTrip returns the Lag.
func (l *Link) RoundTrip() time.Duration { return l.Lag }

// Copy sets Copied.
func (l *Link) Copy(text string) { l.Copied = text }

// TickAfter leaves ticks to [Player.Pass].
func (*Link) TickAfter(time.Duration) {}

// Follow leaves wake-ups to [Player.Wake].
func (*Link) Follow(<-chan struct{}) {}
