// Package solver reasons about Minesweeper boards of any size. Cells are
// numbered from 0, row by row.
package solver
