package solver

const (
	fittingRounds = 60
	// estimateDoubt keeps an estimate from looking like a certainty.
	estimateDoubt = 0.001
)

// estimate fits chances to the clues in time linear in the board: each clue in
// turn scales its cells' odds until they sum to about what it needs. The
// puzzle must be one that [puzzle.reduce] accepts.
func (z puzzle) estimate() tally {
	z, facts, _ := z.reduce()
	chance := certain(facts)
	for _, cell := range z.unknown {
		chance[cell] = 0.5
	}
	clues := z.with(clue{cells: z.unknown, need: z.mines}).clues
	for range fittingRounds {
		for _, c := range clues {
			c.fit(chance)
		}
	}
	return tally{Odds: Odds{Chance: chance, Estimate: true}}
}

func (c clue) fit(chance []float64) {
	sum, size := 0.0, float64(len(c.cells))
	for _, cell := range c.cells {
		sum += chance[cell]
	}
	up, down := float64(c.need)/sum, (size-float64(c.need))/(size-sum)
	for _, cell := range c.cells {
		mine, space := chance[cell]*up, (1-chance[cell])*down
		chance[cell] = min(max(mine/(mine+space), estimateDoubt), 1-estimateDoubt)
	}
}
