package search

import (
	"context"
	"math"
	"math/rand/v2"

	"example.com/keycade/games/four/internal/board"
)

// lesson is a position from a real search, and how much each move deserved to
// be tried first: nothing if it fails, and the more the cheaper its proof.
type lesson struct {
	position board.Position
	alpha    int
	merit    [board.Columns]float32
}

// Learner fits the weights that order moves, from its own searches of random
// openings. It starts from nothing.
type Learner struct {
	random  *rand.Rand
	weights string
	lessons []lesson
}

// NewLearner returns a Learner whose weights are all zero.
func NewLearner() *Learner {
	return &Learner{random: rand.New(rand.NewPCG(4, 4)), weights: string(make([]byte, roles*weightCount))}
}

// Weights returns the content of order.bin.
func (l *Learner) Weights() []byte { return []byte(l.weights) }

// Study searches about so many positions for lessons, fits the weights to all
// lessons so far, and returns the number of those.
func (l *Learner) Study(ctx context.Context, positions int64) int {
	games, trials := New(ctx, NewTable(32<<20)), New(ctx, NewTable(1<<20))
	games.weights, trials.weights = l.weights, l.weights
	games.watch = func(p board.Position, alpha int, work int64) {
		// Large searches are few, but matter the most.
		if work >= 2 && work < 5_000 && l.random.Float64()*100 < math.Sqrt(float64(work)) {
			l.try(trials, p, alpha, work)
		}
	}
	for games.visited+trials.visited < positions && ctx.Err() == nil {
		p := l.opening(8 + l.random.IntN(12))
		games.Limit = games.visited + 150_000
		games.Narrow(p, Widest(p))
	}
	l.fit()
	return len(l.lessons)
}

func (l *Learner) opening(discs int) board.Position {
	var p board.Position
	for p.Discs() < discs {
		if p.Wins() != 0 || p.Safe() == 0 {
			p = board.Position{}
		}
		if drop := p.Safe() & board.Column(l.random.IntN(board.Columns)); drop != 0 {
			p = p.Play(drop)
		}
	}
	return p
}

// try measures every move of p. A move that takes far more than the best is
// worth nothing, whatever its outcome, so it is not searched to the end.
func (l *Learner) try(s *Search, p board.Position, alpha int, work int64) {
	found := lesson{position: p, alpha: alpha}
	n, at := nodeOf(p), linesOf(p)
	children := childrenOf(&n)
	order := []int{0, 1, 2, 3, 4, 5, 6}[:len(children)]
	s.lines[n.discs] = at
	s.sort(&n, children, order, alpha)
	limit, total := 8*work+50, float32(0)
	for _, rank := range order {
		drop := children[rank&7].drop
		// A table of its own, or each move would profit from those before it.
		s.table.buckets = s.table.buckets[:min(int(limit), cap(s.table.buckets))]
		clear(s.table.buckets)
		began := s.visited
		s.Limit = began + limit
		if bound, ok := s.Test(p.Play(drop), -alpha-1); ok && -bound > alpha {
			cost := s.visited - began + 2
			limit = min(limit, 3*cost)
			found.merit[drop.Column()] = 1 / float32(cost*cost)
			total += found.merit[drop.Column()]
		}
	}
	if total == 0 {
		return
	}
	mirrored := lesson{position: p.Mirror(), alpha: alpha}
	for column := range found.merit {
		found.merit[column] /= total
		mirrored.merit[board.Columns-1-column] = found.merit[column]
	}
	l.lessons = append(l.lessons, found, mirrored)
}

func childrenOf(n *node) []child {
	children := make([]child, 0, board.Columns)
	for drop := range n.drops.Each() {
		empty := n.empty &^ drop
		threats := (n.mover | drop).Threats(empty)
		children = append(children, child{drop: drop, threats: threats, replies: board.Safe(empty, threats)})
	}
	return children
}

// fit is softmax regression by stochastic gradient descent. Each weight is the
// sum of a part for its role and a part that both roles of a player share.
func (l *Learner) fit() {
	const epochs, scale = 3, 32
	own, common := make([]float32, roles*weightCount), make([]float32, 2*weightCount)
	var used [board.Columns][]int
	for epoch := range epochs {
		rate := float32(0.02) / float32(1+2*epoch*epoch)
		l.random.Shuffle(len(l.lessons), func(i, j int) { l.lessons[i], l.lessons[j] = l.lessons[j], l.lessons[i] })
		for _, lesson := range l.lessons {
			n, at := nodeOf(lesson.position), linesOf(lesson.position)
			own, common := own[role(n.discs, lesson.alpha)*weightCount:], common[n.discs%2*weightCount:]
			children := childrenOf(&n)
			var odds [board.Columns]float32
			var total float32
			for i := range children {
				used[i] = weightsOf(used[i][:0], &at, &n, &children[i])
				var sum float32
				for _, w := range used[i] {
					sum += own[w] + common[w]
				}
				odds[i] = float32(math.Exp(float64(sum)))
				total += odds[i]
			}
			for i, c := range children {
				step := rate * (lesson.merit[c.drop.Column()] - odds[i]/total)
				for _, w := range used[i] {
					own[w] += step
					common[w] += step
				}
			}
		}
	}
	weights := make([]byte, len(own))
	for i := range weights {
		weight := math.Round(float64(scale * (own[i] + common[i%len(common)])))
		weights[i] = byte(int8(max(math.MinInt8, min(weight, math.MaxInt8))))
	}
	l.weights = string(weights)
}

// weightsOf appends the places of the weights that [promise] adds up.
func weightsOf(places []int, l *lines, n *node, c *child) []int {
	for _, t := range terms[c.drop.Index()] {
		places = append(places, int(t.weights)+int(l[t.line]))
	}
	for i, value := range facts(n, c) {
		places = append(places, lineWeights+i*factValues+value)
	}
	return places
}
