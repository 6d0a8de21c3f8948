package persist

import (
	"errors"
	"sync"
)

// readerPool lends the reader that was used last, whose cache has the pages that the next query most likely needs.
type readerPool struct {
	lent chan struct{} // holds a token for each reader that is in use

	mu   sync.Mutex
	idle []*sqliteLink
}

func newReaderPool(size int) *readerPool {
	p := &readerPool{lent: make(chan struct{}, size)}
	for range size {
		p.idle = append(p.idle, new(sqliteLink))
	}
	return p
}

func (p *readerPool) take() (reader *sqliteLink) {
	p.lent <- struct{}{}
	p.mu.Lock()
	defer p.mu.Unlock()
	last := len(p.idle) - 1
	reader, p.idle = p.idle[last], p.idle[:last]
	return reader
}

func (p *readerPool) put(reader *sqliteLink) {
	p.mu.Lock()
	p.idle = append(p.idle, reader)
	p.mu.Unlock()
	<-p.lent
}

// close waits for the reads that are under way.
func (p *readerPool) close() (err error) {
	for range cap(p.lent) {
		reader := p.take()
		defer p.put(reader)
		err = errors.Join(err, reader.close())
	}
	return err
}
