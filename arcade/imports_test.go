package arcade_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestImportsPointOneWay(t *testing.T) {
	const module = "example.com/keycade/"
	mayImport := map[string][]string{
		"cmd":      {"cmd", "arcade", "games"},
		"arcade":   {"arcade", "games", "persist", "hostkeys"},
		"games":    {"games"},
		"persist":  {"persist"},
		"hostkeys": {"hostkeys"},
	}
	top := func(path string) string {
		folder, _, _ := strings.Cut(strings.TrimPrefix(path, module), "/")
		return folder
	}
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	must(t, err)
	wantText(t, string(listing), module+"games/fifteen ")
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		for _, imported := range paths[1:] {
			if strings.HasPrefix(imported, module) && !slices.Contains(mayImport[top(paths[0])], top(imported)) {
				t.Errorf("%s imports %s", paths[0], imported)
			}
		}
	}
}

func TestTheProgramHoldsNoTestHelpers(t *testing.T) {
	listing, err := exec.Command("go", "list", "-deps", "example.com/keycade/cmd/keycade").Output()
	must(t, err)
	if slices.Contains(strings.Fields(string(listing)), "testing") {
		t.Error("keycade imports package testing")
	}
}
