package web

import (
	"errors"
	"net/http"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/ui"
)

// problem is a refusal, as a page tells it.
type problem struct {
	Status          int
	Heading, Reason string
}

func (p problem) Error() string { return p.Reason }

var (
	errBusy   = problem{http.StatusServiceUnavailable, "A full house", "the site has too many visitors just now: try again in a moment"}
	errAway   = problem{http.StatusServiceUnavailable, "Back in a moment", "the arcade cannot reach its storage just now: try again in a moment"}
	errBroken = problem{http.StatusInternalServerError, "Out of order", "this page could not be drawn: please tell whoever runs this arcade"}
)

func notFound(reason string) problem { return problem{http.StatusNotFound, "Nothing here", reason} }

// storeAway tells the store's failures from the arcade's refusals.
func storeAway(err error) bool {
	return errors.Is(err, play.ErrUnavailable) || errors.Is(err, play.ErrDiskFull)
}

// problemPage tells of an error. Routes make a problem of every refusal, so any other error is the store's.
func problemPage(err error) page {
	p, refused := errors.AsType[problem](err)
	if !refused {
		p = errAway
	}
	p.Reason = ui.Sentence(p.Reason)
	return page{template: "problem", status: p.Status, Title: p.Heading, Description: p.Reason, Body: p}
}
