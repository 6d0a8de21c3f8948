package nonogram_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/testkit/must"
)

func TestColumnCluesStandApartOnTheLargestBoardAt80Columns(t *testing.T) {
	p := dealt(t, "15x15")
	p.Resize(80, 24)
	p.Fits()
	_, y := p.Find("[·]")
	var want []string
	for x := range 15 {
		numbers := viewOf(p).Column(x).Numbers()
		want = append(want, numbers[len(numbers)-1])
	}
	must.Equal(t, "the last numbers", strings.Fields(strings.Split(p.Text(), "\n")[y-1]), want)
}

func TestColumnCluesOfTwoDigitsStandApartAt40Columns(t *testing.T) {
	p, number := dealt(t, "15x15"), regexp.MustCompile(`\d+`)
	for deal := range 12 {
		// A clue that must skip a line is no reason for narrow columns where wide ones fit.
		p.Resize(80, 24)
		p.Sees("[·]")
		p.Resize(40, 24)
		p.Fits()
		left, y := p.Find("·◄")
		got, want := make([][]string, 15), make([][]string, 15)
		for _, line := range strings.Split(strings.ReplaceAll(p.Text(), "✓", " "), "\n")[2:y] {
			for _, at := range number.FindAllStringIndex(line, -1) {
				got[(at[0]-left)/2] = append(got[(at[0]-left)/2], line[at[0]:at[1]])
			}
		}
		for x := range want {
			want[x] = viewOf(p).Column(x).Numbers()
		}
		must.Equal(t, fmt.Sprint("the clues of deal ", deal, "\n", p.Text()), got, want)
		must.Do(t, p.Sitting.New())
		p.Wake()
		p.Press(ui.Space)
	}
}

func TestTheTouchPromptSaysWhatATapNowDoes(t *testing.T) {
	p := dealt(t, "10x10")
	p.App.Look.Touch = true
	p.Resize(40, 32)
	p.Wake()
	p.Sees("Tap or drag to fill.")
	p.Click("tap fills")
	p.Sees("Tap or drag to cross.")
}
