package play

import "weak"

// Tick does once what a service does every second.
func (s *Service) Tick() { s.tick() }

// Sweep does once what a service does every hour.
func (s *Service) Sweep() { s.sweep() }

// Followed counts the topics that visits follow.
func (s *Service) Followed() int {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	return len(s.hub.topics)
}

// Hear acts on another server's notice.
func (s *Service) Hear(topic string) { s.hear(topic) }

// SharesLogWith tells whether two replays hold one copy of their log.
func (p *Replay) SharesLogWith(other *Replay) bool { return p.film == other.film }

// Kept returns a function that tells whether the position now shown is still in memory.
func (s *Sitting) Kept() func() bool {
	shown := weak.Make(s.seen)
	return func() bool { return shown.Value() != nil }
}
