package games

import (
	"cmp"
	"context"

	"example.com/keycade/games/message"
)

// Coach helps with one puzzle. It is given views only, so it knows no more
// than the player. Every call returns soon after ctx ends: past a deadline
// with its best answer so far, marked as an estimate, and when cancelled with
// the context's error. A Coach is safe for concurrent use.
type Coach interface {
	// Hint suggests a move in a running match.
	Hint(ctx context.Context, view View) (Hint, error)
	// Remark comments on one move of a finished match. It may have nothing to say.
	Remark(ctx context.Context, step Step) (Remark, error)
	// Verdict sums up a finished match from the board as it was dealt and its last step.
	Verdict(ctx context.Context, dealt View, last Step) (Remark, error)
}

// Step is a player's move with the views around it.
type Step struct {
	Move          string
	Before, After View
}

// Hint is a suggested move, in its stored spelling, and the reason in a sentence.
type Hint struct {
	Move     string `json:"move"`
	Why      string `json:"why"`
	Estimate bool   `json:"estimate,omitempty"`
	Marks    `json:"-"`
	// Reason is Why, in no language yet.
	Reason message.Message `json:"-"`
}

// Because returns the hint with its reason, which Why then holds in English.
func (h Hint) Because(reason message.Message) Hint {
	h.Reason, h.Why = reason, reason.In(message.English)
	return h
}

// In words the hint's reason.
func (h Hint) In(language *message.Language) string { return cmp.Or(h.Reason.In(language), h.Why) }

// Remark is a coach's comment.
type Remark struct {
	Text     string `json:"text"`
	Mistake  bool   `json:"mistake,omitempty"`
	Estimate bool   `json:"estimate,omitempty"`
	Marks    `json:"-"`
	// Comment is Text, in no language yet.
	Comment message.Message `json:"-"`
}

// Saying returns the remark with its comment, which Text then holds in English.
func (r Remark) Saying(comment message.Message) Remark {
	r.Comment, r.Text = comment, comment.In(message.English)
	return r
}

// In words the remark.
func (r Remark) In(language *message.Language) string { return cmp.Or(r.Comment.In(language), r.Text) }

// Marks is what a coach points at on a grid.
type Marks struct {
	// Targets are the cells to play.
	Targets []Cell
	// Proof are the cells that show why.
	Proof []Cell
	// Chance gives each cell's chance of danger, by row and then column, from 0.
	Chance [][]float64
}

// Cell is a place on a grid, counted from 1 as moves count it.
type Cell struct{ X, Y int }
