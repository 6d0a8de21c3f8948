package line

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/keycade/arcade/internal/catalog"
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/games"
)

// frameReply is an answer of a replay, as JSON.
type frameReply struct {
	play.Answer
	Seat games.Seat `json:"seat"`
	Move string     `json:"move"`
	// ClockMS is the timer at that move.
	ClockMS int64 `json:"clock_ms"`
}

// onlooker returns a frame as a third person sees it, even if the match was the listener's.
func onlooker(frame play.Frame) play.State {
	frame.Mine = nil
	return frame.State
}

func (c *console) replay(replay *play.Replay) error {
	before, last := onlooker(replay.Frame(0)), onlooker(replay.Frame(replay.Len()))
	words := catalog.Words(last.Game)
	if !c.json {
		c.say(sayHeading(last), c.board(words, before))
	}
	for n := 1; n <= replay.Len(); n++ {
		if err := c.interruption(); err != nil {
			return err
		}
		frame := replay.Frame(n)
		if c.json {
			c.emit(frameReply{frame.Answer(), frame.Last.Seat, frame.Last.Text, frame.Clock.Milliseconds()})
			continue
		}
		after := onlooker(frame)
		c.say(fmt.Sprintf("Move %d, at %s: %s.", n, play.Duration(frame.Clock), frame.Last.Text), c.change(words, before, after))
		before = after
	}
	if !c.json && last.Over() {
		c.say(sayOutcome(last))
	}
	return nil
}

// reviewBudget bounds a review, since a match may have thousands of moves and each may take the coach seconds.
const reviewBudget = time.Minute

type moveRemark struct {
	// Number counts the moves from 1, as a replay does.
	Number int    `json:"number"`
	Move   string `json:"move"`
	games.Remark
}

// reviewEnd is what follows the remarks.
type reviewEnd struct {
	// Reviewed is how many moves the coach had time for, and Complete whether that was all.
	Reviewed int           `json:"reviewed"`
	Complete bool          `json:"complete"`
	Verdict  *games.Remark `json:"verdict,omitempty"`
	Error    string        `json:"error,omitempty"`
}

// review prints each remark as the coach makes it. As JSON they are pieces of one object.
func (c *console) review(replay *play.Replay, budget time.Duration) error {
	last := replay.Frame(replay.Len())
	if c.json {
		head := encode(last.Answer())
		_, _ = c.Write(append(head[:len(head)-1], `,"remarks":[`...))
	} else {
		c.say("Review of " + sayHeading(onlooker(last)))
	}
	reviewed, err := c.remarks(replay, budget)
	end := reviewEnd{Reviewed: reviewed, Complete: reviewed == replay.Len()}
	var verdict games.Remark
	if err == nil {
		verdict, err = replay.Verdict(c.visit.Context())
	}
	if end.Verdict = &verdict; err != nil {
		end.Verdict, end.Error = nil, printable(err.Error())
	}
	if c.json {
		_, _ = c.Write(slices.Concat([]byte("],"), encode(end)[1:], []byte("\n")))
		if err != nil {
			return answered{err}
		}
		return nil
	}
	if err == nil {
		c.say(when(!end.Complete, fmt.Sprintf("The coach had time for %d of the %d moves.", reviewed, replay.Len())),
			when(verdict.Text != "", "In all: "+sayRemark(verdict)))
	}
	return err
}

func (c *console) remarks(replay *play.Replay, budget time.Duration) (reviewed int, err error) {
	ctx, cancel := context.WithTimeout(c.visit.Context(), budget)
	defer cancel()
	separator := ""
	for n := 1; n <= replay.Len(); n++ {
		remark, err := replay.Remark(ctx, n)
		if stopped := c.interruption(); stopped != nil || ctx.Err() != nil {
			return n - 1, stopped
		} else if err != nil {
			return n - 1, err
		}
		frame := replay.Frame(n)
		if c.json {
			_, _ = c.Write(append([]byte(separator), encode(moveRemark{n, frame.Last.Text, remark})...))
			separator = ","
			continue
		}
		c.say(strings.TrimSpace(fmt.Sprintf("Move %d, %s. %s", n, frame.Last.Text, sayRemark(remark))))
		if c.grid {
			c.say(catalog.Words(frame.Game).Grid(nil, frame.State))
		}
	}
	return replay.Len(), nil
}

func sayRemark(remark games.Remark) string {
	return when(remark.Mistake, "A mistake. ") + stop(remark.Text) + when(remark.Estimate && remark.Text != "", " This is an estimate.")
}
