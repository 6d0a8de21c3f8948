// Package solver reasons about Minesweeper boards: the chance of a mine in
// each cell, the move to make and why, and boards that need no guess. Cells
// are numbered from 0, row by row.
//
// A call that takes a context keeps to its deadline and to a fixed budget of
// memory, and past either returns an estimate, marked as one. When cancelled it
// returns the context's error.
package solver
