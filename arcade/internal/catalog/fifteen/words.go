package fifteen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/keycade/arcade/internal/line/speech"
	"example.com/keycade/arcade/internal/play"
	rules "example.com/keycade/games/fifteen"
)

// Words is how Fifteen reads in line mode.
var Words speech.Words = narrator{}

type narrator struct{}

func (narrator) Rules() string {
	return "Slide tiles into the gap until they count up in rows, with the gap last. " +
		"A tile in the gap's row or column takes along those between, and each tile moved is one move."
}

func (narrator) Moves() []speech.Usage {
	return []speech.Usage{
		{Form: "slide TILE", Meaning: "slide the tile with that number toward the gap"},
		{Form: "up, down, left, right", Meaning: "slide the tile that can go that way"},
		{Form: "almost", Meaning: "skip to one move from solved; the match becomes practice"},
	}
}

func (narrator) Questions() []speech.Question {
	return []speech.Question{
		askOfTiles("row N", "read a row, from the left", "row", spokenTiles.row),
		askOfTiles("column N", "read a column, from the top", "column", spokenTiles.column),
		speech.Ask("near [TILE]", "say where a tile is, or else the gap, and read its neighbors", func(state play.State, words []string) (string, error) {
			tiles := tilesIn(state)
			if len(words) == 0 || words[0] == "gap" || words[0] == "0" {
				return tiles.near(0), nil
			}
			number, err := speech.Number(words, "tile", len(tiles)*len(tiles)-1)
			if err != nil {
				return "", err
			}
			return tiles.near(number), nil
		}),
	}
}

func askOfTiles(form, meaning, what string, read func(spokenTiles, int) string) speech.Question {
	return speech.Ask(form, meaning, func(state play.State, words []string) (string, error) {
		tiles := tilesIn(state)
		n, err := speech.Number(words, what, len(tiles))
		if err != nil {
			return "", err
		}
		return read(tiles, n-1), nil
	})
}

func (narrator) Board(state play.State) string {
	tiles := tilesIn(state)
	var lines []string
	for y := range tiles {
		lines = append(lines, tiles.row(y))
	}
	return strings.Join(append(lines, sayTally(state)), "\n")
}

func (narrator) Grid(state play.State) string {
	var grid strings.Builder
	for _, row := range tilesIn(state) {
		for _, number := range row {
			fmt.Fprintf(&grid, "%3s", strings.Replace(sayTile(number), "gap", ".", 1))
		}
		grid.WriteByte('\n')
	}
	return grid.String() + sayTally(state)
}

func (n narrator) Change(before, after play.State) string {
	was, is := before.View.(rules.View), after.View.(rules.View)
	old, tiles := tilesIn(before), tilesIn(after)
	fromX, fromY := old.find(0)
	toX, toY := tiles.find(0)
	distance := max(toX-fromX, fromX-toX) + max(toY-fromY, fromY-toY)
	switch {
	case slices.EqualFunc(old, tiles, slices.Equal):
		return sayTally(after)
	case was.Shuffled != is.Shuffled || was.Skipped != is.Skipped || is.Moves-was.Moves != distance || (fromX != toX && fromY != toY):
		// More than one slide has happened, and the board is shorter to say than they are.
		return n.Board(after)
	}
	dx, dy := (toX-fromX)/distance, (toY-fromY)/distance
	var slid []string
	for i := range distance {
		slid = append(slid, sayTile(tiles[fromY+i*dy][fromX+i*dx]))
	}
	way := map[[2]int]string{{1, 0}: "left", {-1, 0}: "right", {0, 1}: "up", {0, -1}: "down"}[[2]int{dx, dy}]
	return fmt.Sprintf("%s slid %s. The gap is at column %d, row %d. %s", speech.List(slid), way, toX+1, toY+1, sayTally(after))
}

func sayTally(state play.State) string {
	all, home := slices.Concat(tilesIn(state)...), 0
	for i, number := range all {
		if number == i+1 {
			home++
		}
	}
	return fmt.Sprintf("%s, %d of %d tiles home.", speech.Count(state.Status.Moves, "moves"), home, len(all)-1)
}

func sayTile(number int) string {
	if number == 0 {
		return "gap"
	}
	return strconv.Itoa(number)
}

// spokenTiles are a board's rows. Its methods count from 0, and speak from 1.
type spokenTiles [][]int

func tilesIn(state play.State) spokenTiles { return state.View.(rules.View).Tiles }

func (t spokenTiles) find(number int) (x, y int) {
	at := slices.Index(slices.Concat(t...), number)
	return at % len(t), at / len(t)
}

func (t spokenTiles) row(y int) string {
	var names []string
	for _, number := range t[y] {
		names = append(names, sayTile(number))
	}
	return fmt.Sprintf("Row %d: %s.", y+1, strings.Join(names, ", "))
}

func (t spokenTiles) column(x int) string {
	var names []string
	for _, row := range t {
		names = append(names, sayTile(row[x]))
	}
	return fmt.Sprintf("Column %d: %s.", x+1, strings.Join(names, ", "))
}

func (t spokenTiles) near(number int) string {
	x, y := t.find(number)
	subject := "The gap"
	if number != 0 {
		subject = "Tile " + sayTile(number)
	}
	text := fmt.Sprintf("%s is at column %d, row %d.", subject, x+1, y+1)
	for _, side := range []struct {
		name string
		x, y int
	}{{"Above", x, y - 1}, {"Left", x - 1, y}, {"Right", x + 1, y}, {"Below", x, y + 1}} {
		if min(side.x, side.y) >= 0 && max(side.x, side.y) < len(t) {
			text += fmt.Sprintf(" %s: %s.", side.name, sayTile(t[side.y][side.x]))
		}
	}
	return text
}
