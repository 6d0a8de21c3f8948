// Command order learns the weights by which the solver orders moves.
//
//	go run ./games/four/internal/make/order games/four/internal/search/order.bin
package main

import (
	"context"
	"flag"
	"log"
	"os"

	"example.com/keycade/games/four/internal/search"
)

func main() {
	rounds := flag.Int("rounds", 4, "rounds of study, each twice as long as the last")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("name the file to write")
	}
	learner := search.NewLearner()
	for round := range *rounds {
		lessons := learner.Study(context.Background(), 5_000_000<<round)
		if err := os.WriteFile(flag.Arg(0), learner.Weights(), 0o644); err != nil {
			log.Fatal(err)
		}
		log.Printf("round %d: %d lessons", round+1, lessons)
	}
}
