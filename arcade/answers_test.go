//go:build unix

package arcade_test

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/keycade/arcade"
	"example.com/keycade/arcade/internal/testkit/arcadetest"
	"example.com/keycade/arcade/internal/testkit/filltest"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/playtest"
	"example.com/keycade/arcade/internal/testkit/process"
)

var (
	answerRounds = flag.Int("rounds", 100, "how often BenchmarkAnswers times each answer, up to 200")
	answerScale  = flag.Float64("scale", 1, "the size of its large arcade, where 1 is 100,000 accounts and a million matches")
	answerKeep   = flag.String("keep", "", "a folder that keeps its filled databases between runs")
	answerOnly   = flag.String("only", "", "a regular expression for the answers to time")
)

const (
	answerTarget   = 20 * time.Millisecond
	fewestAccounts = 2 * filltest.Keyed
)

// timed is a screen, command or page to time.
type timed struct {
	name string
	// exempt is set for an export, and for what waits for a solver. It has no target, and is timed in few rounds.
	exempt bool
	take   func(r *round) cost
}

// cost is the time that passed, and the CPU time of the whole process meanwhile, which a busy machine distorts far less.
type cost struct{ wall, cpu time.Duration }

type stopwatch struct {
	began time.Time
	cpu   time.Duration
}

func startWatch() stopwatch {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It fails only for a wrong argument.
	return stopwatch{time.Now(), time.Duration(usage.Utime.Nano() + usage.Stime.Nano())}
}

func (s stopwatch) elapsed() cost {
	now := startWatch()
	return cost{now.began.Sub(s.began), now.cpu - s.cpu}
}

func allAnswers() []timed { return slices.Concat(screenAnswers(), commandAnswers(), pageAnswers()) }

// BenchmarkAnswers times every screen, command and page, and fails if a p99 is over the target.
func BenchmarkAnswers(b *testing.B) {
	only := regexp.MustCompile(*answerOnly)
	answers := slices.DeleteFunc(allAnswers(), func(a timed) bool { return !only.MatchString(a.name) })
	for _, size := range []struct {
		name     string
		accounts int
	}{{"new", fewestAccounts}, {"large", max(fewestAccounts, int(*answerScale*100_000))}} {
		b.Run(size.name, func(b *testing.B) {
			town := openTown(b, size.accounts)
			var timings []timing
			stolen := process.WatchSteal()
			for b.Loop() {
				timings = town.time(answers, *answerRounds)
			}
			report(b, timings, stolen())
		})
	}
}

func TestEveryTimedAnswerIsGiven(t *testing.T) {
	must.Long(t)
	t.Parallel()
	openTown(t, fewestAccounts).time(allAnswers(), 0)
}

// town is a filled arcade on a real server, with a clock that moves only when told to.
type town struct {
	*playtest.Arcade
	server   *arcadetest.Arcade
	accounts int
	rng      *rand.Rand
	// fingerprints are by account.
	fingerprints map[int]string
	siteRested   time.Time
}

func openTown(t testing.TB, accounts int) *town {
	folder, clock := t.TempDir(), playtest.NewClock()
	if path := filepath.Join(folder, "keycade.db"); *answerKeep == "" {
		filltest.Fill(t, path, accounts)
	} else {
		copyFile(t, keptDatabase(t, accounts), path)
	}
	server := arcadetest.Start(t, arcadetest.WithClock(clock), func(c *arcade.Config) {
		c.Data, c.Database, c.HTTP, c.HTTPPlay, c.Tick, c.VerifyTime = folder, "", "127.0.0.1:0", true, time.Second, 0
	})
	town := &town{&playtest.Arcade{Service: server.Play(), Store: server.Store, Clock: clock, T: t}, server, accounts, rand.New(rand.NewPCG(1, 2)), map[int]string{}, time.Time{}}
	town.gather()
	return town
}

func keptDatabase(t testing.TB, accounts int) string {
	path := filepath.Join(*answerKeep, fmt.Sprint(accounts, ".db"))
	if _, err := os.Stat(path); err != nil {
		must.Do(t, os.MkdirAll(*answerKeep, 0o700))
		_ = os.Remove(path + ".part") // An interrupted run may have left one.
		filltest.Fill(t, path+".part", accounts)
		must.Do(t, os.Rename(path+".part", path))
	}
	return path
}

// copyFile syncs the copy, or the first commits would wait for that.
func copyFile(t testing.TB, from, to string) {
	source, target := must.Get(os.Open(from)), must.Get(os.Create(to))
	defer source.Close()
	must.Get(io.Copy(target, source))
	must.Do(t, cmp.Or(target.Sync(), target.Close()))
}

// timing is how long an answer took in each round, in ascending order.
type timing struct {
	timed
	wall, cpu []time.Duration
}

// percentile is by nearest rank.
func percentile(sorted []time.Duration, p int) time.Duration { return sorted[(len(sorted)*p+99)/100-1] }

// time takes each answer once a round, so that a stall of the machine spoils no answer's p99 alone.
// A round that does not count comes first, in which the server prepares its statements and reads its languages.
func (town *town) time(answers []timed, rounds int) []timing {
	timings := make([]timing, len(answers))
	for number := range 1 + rounds {
		r := town.newRound(number)
		for i, a := range answers {
			if timings[i].timed = a; !a.exempt || number%50 == 1 {
				r.doing = a.name
				took := a.take(r)
				if number > 0 {
					timings[i].wall, timings[i].cpu = append(timings[i].wall, took.wall), append(timings[i].cpu, took.cpu)
				}
				r.tidy()
			}
		}
		r.client.HangUp()
	}
	for _, t := range timings {
		slices.Sort(t.wall)
		slices.Sort(t.cpu)
	}
	return timings
}

func report(b *testing.B, timings []timing, stolenPercent float64) {
	slices.SortFunc(timings, func(x, y timing) int { return cmp.Compare(percentile(y.wall, 99), percentile(x.wall, 99)) })
	ms := func(d time.Duration) float64 { return d.Seconds() * 1000 }
	var over []string
	var worst time.Duration
	// The log of a benchmark is cut to ten lines.
	fmt.Printf("\n%s, in ms, with %.1f%% of the CPU stolen by the host:\n%8s %8s %8s\n", b.Name(), stolenPercent, "CPU", "median", "p99")
	for _, t := range timings {
		note := ""
		if t.exempt {
			note = " (no target)"
		} else if worst = max(worst, percentile(t.wall, 99)); percentile(t.wall, 99) > answerTarget {
			over = append(over, t.name)
		}
		fmt.Printf("%8.1f %8.1f %8.1f  %s%s\n", ms(percentile(t.cpu, 50)), ms(percentile(t.wall, 50)), ms(percentile(t.wall, 99)), t.name, note)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(timings)), "answers")
	b.ReportMetric(ms(worst), "ms-worst-p99")
	if len(over) > 0 {
		b.Errorf("%d have a p99 over %v: %.500s", len(over), answerTarget, strings.Join(over, ", "))
	}
}
