package line

import (
	"context"
	"slices"
	"time"

	"example.com/keycade/arcade/internal/gamekit/figure"
	"example.com/keycade/arcade/internal/phrase"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/play/replay"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
)

// frameReply is an answer of a replay, as JSON.
type frameReply struct {
	matchlog.Answer
	Seat games.Seat `json:"seat"`
	Move string     `json:"move"`
	// ClockMS is the timer at that move.
	ClockMS int64 `json:"clock_ms"`
	// Figures and URL come with the last frame.
	Figures figure.Sheet `json:"figures,omitzero"`
	URL     string       `json:"replay_url,omitempty"`
}

// asSpectator returns a frame as a third person sees it, even if the match was the listener's.
func asSpectator(frame replay.Frame) matchlog.State {
	frame.Mine = nil
	return frame.State
}

func (c *console) replay(replay *replay.Replay) error {
	before, last := asSpectator(replay.Frame(0)), asSpectator(replay.Frame(replay.Len()))
	words := c.catalog.of(last.Game).Words
	defer c.buffer()()
	if !c.json {
		c.say(c.sayHeading(last), c.board(words, before))
	}
	for n := 1; n <= replay.Len(); n++ {
		if err := c.interruption(); err != nil {
			return err
		}
		frame := replay.Frame(n)
		if c.json {
			answer := frameReply{Answer: frame.Answer(), Seat: frame.Last.Seat, Move: frame.Last.Text, ClockMS: frame.Clock.Milliseconds()}
			if n == replay.Len() {
				answer.Figures, answer.URL = replay.Figures(), c.replayURL(last)
			}
			c.emit(answer)
			continue
		}
		after := asSpectator(frame)
		c.say(c.t("line.replay_move", text.Arg("n", n), text.Arg("time", phrase.Duration(frame.Clock)), text.Arg("move", frame.Game.WordMove(frame.Last.Text))),
			c.change(words, before, after))
		before = after
	}
	if !c.json && last.Status.Over {
		c.say(c.sayOutcome(last), c.sayFigures(last, replay.Figures()), c.sayURL(c.replayURL(last)))
	}
	return nil
}

// reviewBudget bounds a review, since a match may have thousands of moves and each may take the coach seconds.
const reviewBudget = time.Minute

type moveRemark struct {
	// Number counts the moves from 1, as a replay does.
	Number int    `json:"number"`
	Move   string `json:"move"`
	wordedRemark
}

type wordedRemark struct {
	Text     string `json:"text"`
	Mistake  bool   `json:"mistake,omitempty"`
	Estimate bool   `json:"estimate,omitempty"`
}

// reviewEnd is what follows the remarks.
type reviewEnd struct {
	// Reviewed is how many moves the coach had time for, and Complete whether that was all.
	Reviewed int           `json:"reviewed"`
	Complete bool          `json:"complete"`
	Verdict  *wordedRemark `json:"verdict,omitempty"`
	refusal
}

// review prints each remark as the coach makes it. As JSON they are pieces of one object.
func (c *console) review(replay *replay.Replay, budget time.Duration) error {
	last := replay.Frame(replay.Len())
	if c.json {
		head := encode(last.Answer())
		_, _ = c.Write(append(head[:len(head)-1], `,"remarks":[`...))
	} else {
		c.say(c.t("line.review", text.Arg("heading", c.sayHeading(asSpectator(last)))))
	}
	reviewed, err := c.remarks(replay, budget)
	end := reviewEnd{Reviewed: reviewed, Complete: reviewed == replay.Len()}
	var verdict games.Remark
	if err == nil {
		verdict, err = replay.Verdict(c.visit.Context())
	}
	if end.Verdict = new(c.worded(verdict)); err != nil {
		end.Verdict, end.refusal = nil, c.refusalOf(err)
	}
	if c.json {
		_, _ = c.Write(slices.Concat([]byte("],"), encode(end)[1:], []byte("\n")))
		if err != nil {
			return answered{err}
		}
		return nil
	}
	if err == nil {
		c.say(when(!end.Complete, c.t("line.review_partial", text.Arg("reviewed", reviewed), text.Arg("moves", replay.Len()))),
			when(!verdict.Comment.IsZero(), c.t("line.review_verdict", text.Arg("remark", c.sayRemark(verdict)))))
	}
	return err
}

func (c *console) remarks(replay *replay.Replay, budget time.Duration) (reviewed int, err error) {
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
			_, _ = c.Write(append([]byte(separator), encode(moveRemark{n, frame.Last.Text, c.worded(remark)})...))
			separator = ","
			continue
		}
		c.say(join(" ", c.t("line.review_move", text.Arg("n", n), text.Arg("move", frame.Game.WordMove(frame.Last.Text))), c.sayRemark(remark)))
		if c.grid {
			c.say(c.catalog.of(frame.Game).Words.Grid(c.language(), frame.State))
		}
	}
	return replay.Len(), nil
}

// worded returns a remark whose text is in the listener's language.
func (c *console) worded(remark games.Remark) wordedRemark {
	return wordedRemark{c.word(remark.Comment), remark.Mistake, remark.Estimate}
}

func (c *console) sayRemark(remark games.Remark) string {
	return join(" ", when(remark.Mistake, c.t("line.mistake")), text.Stop(c.word(remark.Comment)),
		when(remark.Estimate && !remark.Comment.IsZero(), c.t("line.estimate")))
}
