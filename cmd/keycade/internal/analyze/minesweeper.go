package analyze

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/keycade/games/minesweeper/solver"
)

// minesweeperBudget is seldom reached: the solver's bound on memory comes first.
const minesweeperBudget = 30 * time.Second

type minesweeperCommand struct {
	Mines *int `placeholder:"N" help:"The board's total of mines. With it, read a position (0 to 8 open, # closed, F and ? marks) and print each cell's chance of a mine. Without it, read a layout (* mine, . safe) and print its 3BV."`
	console
}

// Run answers for one board.
func (c *minesweeperCommand) Run(ctx context.Context) error {
	if c.Mines != nil && *c.Mines < 0 {
		return fmt.Errorf("--mines is %d: give the board's total of mines, 0 or more", *c.Mines)
	}
	wanted, letters := "a layout", minesweeperLayout
	if c.Mines != nil {
		wanted, letters = "a position", minesweeperPosition
	}
	lines, err := c.read(ctx, wanted)
	if err != nil {
		return err
	}
	position, err := letters.board(lines)
	if err != nil {
		return err
	}
	if c.Mines == nil {
		layout := solver.Layout{Width: position.Width}
		for _, cell := range position.Cells {
			layout.Mines = append(layout.Mines, cell == solver.Mine)
		}
		return c.answer(minesweeperClicks{layout.ThreeBV()})
	}
	position.Mines = *c.Mines
	odds, err := c.odds(ctx, position)
	if err != nil {
		return err
	}
	return c.answer(odds)
}

func (c *minesweeperCommand) odds(ctx context.Context, position solver.Position) (minesweeperOdds, error) {
	ctx, cancel := context.WithTimeout(ctx, minesweeperBudget)
	defer cancel()
	defer c.progress(func() string { return "Counting layouts" })()

	odds, err := solver.Chances(ctx, position)
	if err != nil {
		return minesweeperOdds{}, err
	}
	for cell, chance := range odds.Chance {
		// The last digits are rounding noise, which would print 0.5 as 0.49999999999999994.
		rounded, err := strconv.ParseFloat(strconv.FormatFloat(chance, 'g', 12, 64), 64)
		if err == nil && rounded < 1 {
			odds.Chance[cell] = rounded
		}
	}
	return minesweeperOdds{slices.Collect(slices.Chunk(odds.Chance, position.Width)), odds.Estimate, position}, nil
}

type minesweeperClicks struct {
	ThreeBV int `json:"3bv"`
}

func (c minesweeperClicks) String() string { return fmt.Sprintf("3BV: %d", c.ThreeBV) }

type minesweeperOdds struct {
	Chance   [][]float64 `json:"chance"`
	Estimate bool        `json:"estimate,omitempty"`
	position solver.Position
}

func (o minesweeperOdds) String() string {
	var text strings.Builder
	if o.Estimate {
		text.WriteString("An estimate: this position is too tangled to count exactly.\n")
	}
	text.WriteString("Chance of a mine, in percent; a dot is an open cell.\n")
	lowest, safest := 1.0, []string(nil)
	for y, row := range o.Chance {
		for x, chance := range row {
			if o.position.Cells[y*len(row)+x] >= 0 {
				text.WriteString("   .")
				continue
			}
			fmt.Fprintf(&text, "%4s", minesweeperPercent(chance))
			if chance < lowest {
				lowest, safest = chance, nil
			}
			if chance == lowest {
				safest = append(safest, fmt.Sprintf("%d,%d", x+1, y+1))
			}
		}
		text.WriteByte('\n')
	}
	const listed = 10
	if len(safest) > listed {
		safest = append(safest[:listed], fmt.Sprintf("and %d more", len(safest)-listed))
	}
	switch lowest {
	case 1:
		return text.String() + "Every safe cell is open."
	case 0:
		return text.String() + "Safe, as column,row: " + strings.Join(safest, " ")
	}
	return text.String() + fmt.Sprintf("Safest at %s%%, as column,row: %s", minesweeperPercent(lowest), strings.Join(safest, " "))
}

// minesweeperPercent keeps 0 and 100 for what is certain.
func minesweeperPercent(chance float64) string {
	switch percent := math.Round(100 * chance); {
	case percent == 0 && chance > 0:
		return "<1"
	case percent == 100 && chance < 1:
		return ">99"
	default:
		return strconv.Itoa(int(percent))
	}
}
