package ranking

import (
	"context"
	"sync"
	"time"

	"example.com/keycade/arcade/internal/play/wake"
	"example.com/keycade/persist"
)

// cache caches the tops of boards until the next result, since a crowd reads the same few.
type cache struct {
	mu         sync.Mutex
	generation int
	tops       map[persist.Board]cachedTop
	wins       []persist.Result
	record     Record
}

type cachedTop struct {
	entries []persist.Entry
	read    time.Time
}

const (
	// topLife bounds the harm of news that was lost.
	topLife = 10 * time.Second
	// mostTops bounds the cache, since anyone can ask for any day's board.
	mostTops = 1024
)

// Changed takes in the news that any hall of fame may have changed.
func (s *Service) Changed() {
	defer s.Hub.Publish(wake.Scores, wake.LobbyRest, nil)
	f := &s.cache
	f.mu.Lock()
	defer f.mu.Unlock()
	f.generation++
	f.tops = nil
}

func (s *Service) top(ctx context.Context, board persist.Board) ([]persist.Entry, error) {
	f := &s.cache
	f.mu.Lock()
	cached, generation := f.tops[board], f.generation
	f.mu.Unlock()
	if time.Since(cached.read) < topLife {
		return cached.entries, nil
	}
	entries, err := s.Store.Top(ctx, board, TopEntries)
	f.mu.Lock()
	defer f.mu.Unlock()
	if err == nil && generation == f.generation {
		if f.tops == nil || len(f.tops) >= mostTops {
			f.tops = map[persist.Board]cachedTop{}
		}
		f.tops[board] = cachedTop{entries, time.Now()}
	}
	return entries, s.Fault(err)
}
