package operate_test

import (
	"encoding/json"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/keycade/arcade"
	"example.com/keycade/arcade/internal/testkit/arcadetest"
	"example.com/keycade/arcade/internal/testkit/sshtest"
	"example.com/keycade/persist"
	"example.com/keycade/persist/persisttest"
)

// BenchmarkDistantDatabase has players win short matches of Mastermind in line
// mode, with PostgreSQL 2 ms away in each direction. An operation is one match.
func BenchmarkDistantDatabase(b *testing.B) {
	for _, scene := range []struct{ players, servers int }{{1, 1}, {16, 2}} {
		b.Run(fmt.Sprintf("players=%d/servers=%d", scene.players, scene.servers), func(b *testing.B) {
			url := persisttest.Postgres(b)
			if url == "" {
				b.Skip("this needs PostgreSQL: set KEYCADE_TEST_POSTGRES")
			}
			link := persisttest.NewLink(b, url, 2*time.Millisecond)
			var servers []*arcadetest.Arcade
			for range scene.servers {
				servers = append(servers, arcadetest.Start(b, func(config *arcade.Config) {
					// The players stand for as many addresses, so they do not take turns.
					config.Database, config.Tick, config.Limits.AddressTurns = link.URL, time.Second, scene.players
				}))
			}
			// The answers are looked up without the link, so that only the arcade pays for it.
			near := *servers[0]
			store, err := persist.OpenPostgres(b.Context(), url)
			if near.Store = store; err != nil {
				b.Fatal(err)
			}
			defer store.Close()
			var clients []*sshtest.Client
			for i := range scene.players {
				clients = append(clients, servers[i%len(servers)].Dial(sshtest.NewKey(b)))
			}
			play := func(matches int) {
				var (
					begun   atomic.Int64
					playing sync.WaitGroup
				)
				for _, client := range clients {
					playing.Go(func() {
						for begun.Add(1) <= int64(matches) {
							winShortMatch(b, &near, client)
						}
					})
				}
				playing.Wait()
			}
			play(3 * scene.players)
			trips := link.RoundTrips()
			b.ResetTimer()
			play(b.N)
			b.StopTimer()
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "matches/s")
			b.ReportMetric(float64(link.RoundTrips()-trips)/float64(b.N), "trips/match")
		})
	}
}

func winShortMatch(b *testing.B, a *arcadetest.Arcade, client *sshtest.Client) {
	lines := client.Lines("play mastermind --json")
	defer lines.Close()
	lines.ReadLine()
	var last answer
	for _, guess := range []string{"guess 1122", "guess 3344", ""} {
		if guess == "" {
			guess = a.WinningMoves(last.Match)[0]
		}
		if reply := lines.Ask(guess); json.Unmarshal([]byte(reply), &last) != nil || last.Error != "" {
			b.Errorf("%s: %s", guess, reply)
		}
		if last.Status != "playing" {
			return
		}
	}
	b.Error("the match was not won")
}
