package operate_test

import (
	"testing"

	"example.com/keycade/arcade/internal/testkit/arcadetest"
	"example.com/keycade/arcade/internal/testkit/sshtest"
)

func TestABansReasonWaitsOnTheScreenForEnter(t *testing.T) {
	a := arcadetest.Start(t)
	key, _ := champion(t, a, "Eve")
	read := func(screen *sshtest.Screen) {
		screen.WaitFor("Before you go")
		screen.WaitFor("rude names")
		screen.Type(sshtest.Enter)
		if status := screen.WaitRestored(); status != 1 {
			t.Errorf("the status is %d", status)
		}
	}
	present := a.Dial(key).Screen("", sshtest.Terminal{})
	present.WaitFor("q quit")
	admin(t, a, "ban", "eve", "--reason", "rude names")
	read(present)
	read(a.Dial(key).Screen("", sshtest.Terminal{}))
}
