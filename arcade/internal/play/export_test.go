package play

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
