package four

import "example.com/keycade/arcade/internal/play/figure"

// fullBoard is a mark that any win reaches.
const fullBoard = 42

// The marks are discs on the board. Perfect play loses only to the last disc, so beating it at all is diamond.
var yardstick = figure.Yardstick{Medals: map[string]figure.Marks{
	"easy":    {fullBoard, 21, 13, 9},
	"fair":    {fullBoard, 33, 25, 17},
	"hard":    {fullBoard, 37, 33, 27},
	"perfect": {fullBoard, fullBoard, fullBoard, fullBoard},
}}
