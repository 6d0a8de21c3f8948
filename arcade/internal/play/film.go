package play

import (
	"context"
	"maps"
	"net/netip"
	"sync"
	"weak"

	"example.com/keycade/arcade/internal/addresses"
	"example.com/keycade/games"
	"example.com/keycade/persist"
)

const (
	// longLog is the length from which a log takes milliseconds to read and fold.
	longLog = 2000
	// checkpointEvery trades the memory of a long replay against the cost of seeking in it.
	checkpointEvery = 64
)

// film is a stored log, folded once, with what it takes to show any moment of
// it. Its slices are never changed, so all who read one long match share them.
type film struct {
	log []persist.Move
	// ends holds the length of the log at each frame.
	ends        []int
	checkpoints []record
	// dealt is the first frame of the begun match, or -1.
	dealt int
	last  record
}

// films keeps long logs from costing each of their readers the time and the memory again.
type films struct {
	// One long log is read at a time, and each address has one place in the queue for that.
	addresses queues[netip.Prefix]
	everyone  queues[struct{}]

	mu sync.Mutex
	// long keeps no film alive: one lasts as long as its readers, or until the next collection.
	long map[persist.MatchID]weak.Pointer[film]
}

// reel is a film, with its match's header as it is now.
type reel struct {
	*film
	header persist.Match
}

// final returns the match as it stands.
func (r reel) final() *record {
	last := r.last
	last.header = r.header
	return &last
}

// readReel reads a stored match. Its errors are for matchFault.
func (s *Service) readReel(ctx context.Context, id persist.MatchID, reader netip.Addr) (reel, error) {
	start, err := readStart(ctx, s.store, s.config.Games, id)
	if err != nil {
		return reel{}, err
	}
	f, err := s.readFilm(ctx, start, reader)
	return reel{f, start.header}, err
}

func (s *Service) readFilm(ctx context.Context, start record, reader netip.Addr) (*film, error) {
	id := start.header.ID
	if known := s.knownFilm(ctx, id); known != nil {
		return known, nil
	}
	if long, err := s.store.HasMove(ctx, id, longLog); err != nil {
		return nil, err
	} else if !long {
		return s.foldFilm(ctx, start)
	}
	_, leave := s.films.addresses.join(ctx, addresses.Network(reader), 1)
	defer leave()
	_, leave = s.films.everyone.join(ctx, struct{}{}, 1)
	defer leave()
	// Someone ahead in the queue may have wanted the same.
	if known := s.knownFilm(ctx, id); known != nil {
		return known, nil
	}
	f, err := s.foldFilm(ctx, start)
	if err != nil {
		return nil, err
	}
	s.films.mu.Lock()
	defer s.films.mu.Unlock()
	maps.DeleteFunc(s.films.long, func(_ persist.MatchID, kept weak.Pointer[film]) bool { return kept.Value() == nil })
	s.films.long[id] = weak.Make(f)
	return f, nil
}

// knownFilm returns a long match's film if it is still in memory, and the log has not grown since.
func (s *Service) knownFilm(ctx context.Context, id persist.MatchID) *film {
	s.films.mu.Lock()
	known := s.films.long[id].Value()
	s.films.mu.Unlock()
	if known == nil {
		return nil
	}
	if grown, err := s.store.HasMove(ctx, id, len(known.log)+1); grown || err != nil {
		return nil
	}
	return known
}

func (s *Service) foldFilm(ctx context.Context, r record) (*film, error) {
	log, err := s.store.Moves(ctx, r.header.ID, 0)
	if err != nil {
		return nil, err
	}
	f := &film{log: log, dealt: -1}
	for i, move := range log {
		if move.Seat != int(games.Dealer) {
			f.addFrame(r)
		}
		if err := r.fold(move); err != nil {
			return nil, damagedLog{r.header.ID, i + 1, err}
		}
	}
	f.addFrame(r)
	f.last = r
	return f, nil
}

func (f *film) addFrame(r record) {
	if len(f.ends)%checkpointEvery == 0 {
		f.checkpoints = append(f.checkpoints, r)
	}
	if f.dealt < 0 && r.match.Status().Begun {
		f.dealt = len(f.ends)
	}
	f.ends = append(f.ends, r.length)
}
