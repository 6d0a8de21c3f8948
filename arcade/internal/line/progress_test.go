package line_test

import (
	"testing"

	"example.com/keycade/arcade/internal/testkit/arcadetest"
)

func TestALastAnswerHasFiguresAndProgressHasItsResult(t *testing.T) {
	ada := named(t, arcadetest.Start(t), "ada")
	ada.win("fifteen 3x3")
	type figures struct {
		TPS    float64
		Splits []int `json:"splits_ms"`
	}
	progress := decode[struct {
		Variant string
		Results []struct {
			Won       bool
			Score, MS int
			Match     string
		}
		Averages map[string]*float64
		Medal    string
	}](t, ada.Output("progress fifteen --json", ""))
	if len(progress.Results) != 1 || !progress.Results[0].Won || progress.Variant != "3x3" || len(progress.Averages) != 3 || progress.Medal == "" {
		t.Fatalf("got %+v", progress)
	}
	result := progress.Results[0]
	for _, command := range []string{"resume ", "replay "} {
		answers := lines(ada.Output(command+result.Match+" --json", ""))
		got := decode[struct{ Figures figures }](t, answers[len(answers)-1]).Figures
		if len(got.Splits) != 3 || got.Splits[2] != result.MS || got.TPS <= 0 {
			t.Errorf("%sgives %+v for %+v", command, got, result)
		}
	}
	mustHave(t, ada.Output("progress fifteen", ""), "the last 1 ranked match, 1 won", "at least 4 matches away", "Your medal: ")
	mustHave(t, ada.Output("replay "+result.Match, ""), "tiles/s", "Rows done at: ")
	ada.refused("progress minesweeper 10x10x12", "", "custom board")
}
