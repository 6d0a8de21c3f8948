package web

import (
	"example.com/keycade/arcade/internal/web/exhibit"
)

// gridScript draws an [exhibit.Grid].
const gridScript = "boards/grid.js"

// gridChange is a grid as one shot carries it. Whole grids would make a long replay's page megabytes.
type gridChange struct {
	Size   [2]int `json:"size"`
	Margin [2]int `json:"margin"`
	Box    [2]int `json:"box"`
	// Cells holds those that differ from the shot before, by their place in reading order.
	Cells map[int]exhibit.Cell `json:"cells"`
}

func changeOf(before, after exhibit.Grid) gridChange {
	change := gridChange{
		Size: sizeOf(after), Margin: [2]int{after.Left, after.Top}, Box: [2]int{after.BoxWidth, after.BoxHeight}, Cells: map[int]exhibit.Cell{},
	}
	resized := sizeOf(before) != change.Size
	for y, row := range after.Rows {
		for x, cell := range row {
			if resized || cell != before.Rows[y][x] {
				change.Cells[y*len(row)+x] = cell
			}
		}
	}
	return change
}

func sizeOf(grid exhibit.Grid) [2]int {
	if len(grid.Rows) == 0 {
		return [2]int{}
	}
	return [2]int{len(grid.Rows[0]), len(grid.Rows)}
}
