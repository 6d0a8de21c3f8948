package cabinet_test

import (
	"testing"

	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/testkit/cabinettest"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/playtest"
)

func TestAPlayerWhoseClientHoldsKeysIsToldOnceInATimedGame(t *testing.T) {
	a := playtest.New(t)
	cabinettest.Named(t, a, "Ada")
	for _, try := range []struct {
		game        string
		holds, told bool
	}{{"minesweeper", false, false}, {"mastermind", true, false}, {"minesweeper", true, true}, {"snake", true, false}} {
		p := cabinettest.Sit(t, a, a.Open(a.Visit("Ada", account.OnScreen), try.game, ""))
		p.Link.Holds = try.holds
		p.Press("n")
		if must.Equal(t, try.game, p.Shows("ObscureKeystrokeTiming no"), try.told); try.told {
			p.Survey("key-delay", "20 ms", "Host HOST")
			p.Press(ui.Enter)
			p.SeesNo("Obscure")
		}
	}
}
