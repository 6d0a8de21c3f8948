package line_test

import (
	"strings"
	"testing"

	"example.com/keycade/arcade/internal/testkit/arcadetest"
)

func TestKeysAreChangedRefusedAndRestored(t *testing.T) {
	ada := named(t, arcadetest.Start(t), "ada")
	for _, step := range []struct{ command, action, want string }{
		{"flag X, ;", "flag", "x ;"},
		{"", "flag", "x ;"},
		{"flag_mode=f", "flag-mode", "f"},
		{"WASD", "up", "w up"},
		{"reset", "flag", "f"},
	} {
		keys := decode[struct{ Keys map[string][]string }](t, ada.Output("settings keys "+step.command+" --json", "")).Keys
		if got := strings.Join(keys[step.action], " "); got != step.want {
			t.Errorf("after %q, %s is on %q, want %q", step.command, step.action, got, step.want)
		}
	}
	ada.refused("settings keys flag u", "", "already the key for undo")
	if got := ada.Run("settings keys fly x", ""); got.Exit == 0 || !strings.Contains(got.Stderr, "flag-mode") {
		t.Errorf("got %+v", got)
	}
}
