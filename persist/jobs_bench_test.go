package persist_test

import (
	"context"
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"example.com/keycade/persist"
)

var jobMatches = flag.Int("matches", 220_000, "how many matches the benchmark of background jobs stores")

// veteranSQL makes each of the regular's matches the best of a board of its own, as dailies are.
const veteranSQL = `
INSERT INTO entries SELECT 1, 'daily/small/' || match_id || '/', ms, ms, ms, match_id, at, FALSE, TRUE, FALSE FROM results WHERE history_id = 1;
INSERT INTO tallies SELECT board, tier, sort_key >> CAST(6 * tier AS INTEGER), 0, 1
	FROM entries CROSS JOIN (SELECT DISTINCT tier FROM tallies) tiers WHERE account_id = 1 AND board LIKE 'daily/%'`

// BenchmarkBackgroundJobs reports how long another player's moves wait during each
// job for a regular, who has played one match in a hundred. Run it with -benchtime 1x.
func BenchmarkBackgroundJobs(b *testing.B) {
	c := crowd(b, *jobMatches/10, 10)
	c.ok(c.Exec(c.ctx, veteranSQL))
	bystander := hallOn(b, c.Store)
	player, heir := bystander.player("bystander"), c.player("heir")
	for _, job := range []struct {
		name string
		do   func()
	}{
		{"Nothing", func() { time.Sleep(3 * time.Second) }},
		{"Strike", func() {
			c.ok(c.Give(c.ctx, persist.Order{Action: persist.OrderStrike, Match: c.standing(allTime, 1).Match}))
		}},
		{"Merge", func() { c.merge(1, heir) }},
		{"Deletion", func() { c.ok(c.DeleteAccount(c.ctx, 1, c.now)) }},
		{"Backup", func() {
			to := filepath.Join(filepath.Dir(c.path), "backup")
			c.ok(persist.SnapshotSQLite(c.ctx, c.path, to))
			// The moves after a backup find a long log.
			time.Sleep(time.Second)
		}},
	} {
		if job.name == "Backup" && c.path == "" {
			continue
		}
		b.Run(job.name, func(b *testing.B) {
			ctx, stop := context.WithCancel(b.Context())
			var (
				waits  []time.Duration
				moving sync.WaitGroup
			)
			moving.Go(func() { waits = bystander.playUntil(ctx, player) })
			for b.Loop() {
				job.do()
			}
			stop()
			moving.Wait()
			slices.Sort(waits)
			b.ReportMetric(float64(len(waits)), "moves")
			b.ReportMetric(waits[len(waits)*99/100].Seconds()*1e3, "ms-p99")
			b.ReportMetric(waits[len(waits)-1].Seconds()*1e3, "ms-longest")
		})
	}
	c.equal("chores left", must(c.Count(c.ctx, `SELECT COUNT(*) FROM chores WHERE task <> 'passed'`)), 0)
}

// playUntil plays matches of ten moves, each a new best, and returns how long each move took.
func (h *hall) playUntil(ctx context.Context, id persist.AccountID) (waits []time.Duration) {
	for {
		change := h.opening("solo", id)
		change.Match.ID = persist.MatchID(fmt.Sprint("own", h.serial))
		for move := range 10 {
			if move == 9 {
				change.Finished, change.Results = []int{1}, []persist.Result{{Match: change.Match.ID, Seat: 1, Game: "puzzle", Variant: "small", Kind: persist.Standard,
					Outcome: persist.Won, Time: time.Hour - time.Duration(h.serial)*time.Second/10, At: h.now, Scoring: persist.FastestWin, AverageOf: 5}}
			}
			started := time.Now()
			h.ok(h.Append(h.ctx, change))
			waits = append(waits, time.Since(started))
			change = persist.Change{Match: change.Match, After: move + 1, Moves: h.move("next")}
			time.Sleep(5 * time.Millisecond)
		}
		if ctx.Err() != nil {
			return waits
		}
	}
}
