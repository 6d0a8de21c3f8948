//go:build !unix

package arcade

import "math"

// descriptors finds no limit, as these systems have none that a server would reach.
func descriptors() (limit, open int) { return math.MaxInt32, 0 }
