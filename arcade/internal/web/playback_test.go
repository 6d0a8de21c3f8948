package web

import (
	"fmt"
	"html/template"
	"net/http"
	"strings"
	"testing"
	"time"

	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/playtest"
)

func TestAPlaybackIsEscapedAsATemplateWould(t *testing.T) {
	p := playback{Shots: []shot{{Told: markupName + "<!-- \u2028\u2029\xff", Board: map[string]string{markupName: markupName}}}}
	written := func(action string) string {
		var page strings.Builder
		must.Do(t, must.Get(template.New("").Parse(`<script type="application/json">`+action+`</script>`)).Execute(&page, p))
		return page.String()
	}
	must.Equal(t, "the script", written("{{.JSON}}"), written("{{.}}"))
}

func TestEachShotHasTheWordsOfItsOwnBoard(t *testing.T) {
	f := newFixture(t)
	visit := f.player("ada", account.OnScreen)
	for _, match := range []string{
		f.win(visit, "nonogram", "5x5", "deal", "cross 1 1 1 5", "fill 1 2 5 2", "clear 1 2 5 2"),
		f.win(visit, "minesweeper", "beginner"),
	} {
		replay := must.Get(f.Replays.Open(t.Context(), match, nil))
		for _, s := range f.playback(match).Shots {
			state := replay.Frame(s.Number).State
			must.Contain(t, s.Words, "\n"+f.site.gameOf(state.Game).Words.Board(nil, state))
		}
	}
}

// BenchmarkReplayPage builds the pages of long wins that go a cell at a time.
func BenchmarkReplayPage(b *testing.B) {
	crosses := []string{"deal"}
	for cell := range 15 * 15 {
		crosses = append(crosses, fmt.Sprint("cross ", cell%15+1, cell/15+1))
	}
	for _, c := range []struct {
		name, game, variant string
		opening             []string
	}{
		{"nonogram", "nonogram", "15x15", nil},
		{"nonogram-crossed", "nonogram", "15x15", crosses},
		{"minesweeper", "minesweeper", "expert", nil},
		{"sudoku", "sudoku", "expert", nil},
	} {
		b.Run(c.name, func(b *testing.B) {
			f := newFixture(b)
			sitting := f.Play(f.Open(f.player("ada", account.OnScreen), c.game, c.variant), c.opening...)
			for state := sitting.State(); !state.Over(); state = sitting.State() {
				f.Clock.Pass(time.Second)
				f.Play(sitting, playtest.WinningMoves(b, f.Store, state.Game, c.variant, state.Match)[0])
			}
			address := "/replay/" + sitting.State().Match
			f.get(address, http.StatusOK)
			b.ReportAllocs()
			for b.Loop() {
				f.Clock.Pass(pageLife)
				must.Equal(b, "the status", f.ask(http.MethodGet, address, "Accept-Encoding", "gzip").Code, http.StatusOK)
			}
			b.ReportMetric(float64(sitting.State().Status.Moves), "moves")
		})
	}
}
