// Package play is the entrance to the arcade, for its screens, commands and
// pages. It wires the packages below it together, and has no state of its own.
// It hands out views, never states, so nothing above it can leak a secret.
//
// A [Service] is one server. [Service.Admit] makes a [Player] of a connection,
// and [Player.Visit] a [Visit] of one of its channels. A Visit does the rest:
//
//	sitting, err := visit.Open(game, variant) // or OpenDaily, OpenShared, Resume, Watch
//	defer sitting.Close()
//	err = sitting.Move("open 3 4")            // returns once it is committed
//	draw(sitting.State())
//
// When something that a visit has open changes elsewhere, its Wake channel
// receives a value, and Refresh on the [Sitting] or [Table] catches up.
//
// Every refusal is a message, fit to show to the player.
package play
