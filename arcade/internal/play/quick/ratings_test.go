package quick

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/keycade/arcade/internal/play/rating"
	"example.com/keycade/arcade/internal/play/rival"
	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// Each player meets a person if one is within reach, and else a house rival, whose strength is its rating.
func TestThirtyRacesRankPlayersByStrength(t *testing.T) {
	type player struct {
		strength float64
		held     persist.Rating
	}
	const count, races = 200, 30
	rng, now := rand.New(rand.NewPCG(1, 2)), time.Now()
	house := rival.House{Hand: func(rival.Style) rival.Hand { return func(games.View) (string, float64) { return "", 0 } }}
	players := make([]*player, count)
	for i := range players {
		players[i] = &player{strength: 1500 + 300*rng.NormFloat64()}
	}
	settle := func(p *player, against rating.Rating, won bool) {
		run := persist.Run{Match: "m", Outcome: verdict{first: persist.Won}.outcome(won), Settled: now,
			Rival: persist.Rival{Points: against.Points, Deviation: against.Deviation}}
		update(&run, &p.held)
	}
	for range races {
		now = now.Add(8 * time.Hour)
		rng.Shuffle(count, func(i, j int) { players[i], players[j] = players[j], players[i] })
		for pair := range slices.Chunk(players, 2) {
			one, other := strength(pair[0].held, now), strength(pair[1].held, now)
			if max(one.Points-other.Points, other.Points-one.Points) <= personReach {
				won := rng.Float64() < rating.Chance(pair[0].strength, pair[1].strength)
				settle(pair[0], other, won)
				settle(pair[1], one, !won)
				continue
			}
			for _, p := range pair {
				points := float64(house.Near(strength(p.held, now).Points, rng).Rating)
				settle(p, rating.Rating{Points: points, Deviation: rival.Deviation}, rng.Float64() < rating.Chance(p.strength, points))
			}
		}
	}
	byStrength := slices.SortedFunc(slices.Values(players), func(a, b *player) int { return cmp.Compare(a.strength, b.strength) })
	slices.SortFunc(players, func(a, b *player) int { return cmp.Compare(a.held.Points, b.held.Points) })
	squares := 0
	for rank, p := range players {
		off := rank - slices.Index(byStrength, p)
		squares += off * off
	}
	spearman := 1 - 6*float64(squares)/(count*(count*count-1))
	if t.Logf("rank correlation %.3f", spearman); spearman < 0.9 {
		t.Error("ratings do not follow strength")
	}
}

func TestBeatingANewcomerRaisesOnlyANewcomer(t *testing.T) {
	gain := func(deviation float64, outcome persist.Outcome) float64 {
		run := persist.Run{Outcome: outcome, Before: persist.Strength{Points: 1500, Deviation: deviation, Volatility: 0.06},
			Rival: persist.Rival{Points: 1500, Deviation: 111}}
		return after(run).Points - 1500
	}
	if gain(110, persist.Won) != 0 || gain(110, persist.Lost) >= 0 || gain(111, persist.Won) <= 0 {
		t.Errorf("gains: %v, %v and %v", gain(110, persist.Won), gain(110, persist.Lost), gain(111, persist.Won))
	}
}
