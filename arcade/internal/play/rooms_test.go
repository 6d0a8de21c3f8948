package play_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	internal  = "example.com/keycade/arcade/internal/"
	mostLines = 1550
)

func TestPlayIsEnteredByOneDoorAndMatchesKnowNoContest(t *testing.T) {
	listing := must(exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, internal+"...").Output())
	for line := range strings.Lines(strings.ReplaceAll(string(listing), internal, "")) {
		paths := strings.Fields(line)
		from := paths[0]
		room, _, _ := strings.Cut(from, "/")
		for _, imported := range paths[1:] {
			into, _, _ := strings.Cut(imported, "/")
			fronts := []string{"screen", "line", "web"}
			switch {
			case slices.Contains(fronts, room) && strings.HasPrefix(imported, "play/"),
				room == "play" && (slices.Contains(fronts, into) || into == "catalog" || into == "gate"),
				slices.Contains([]string{"play/match", "play/matchlog", "play/table", "play/ranking"}, from) && imported == "play/contest":
				t.Errorf("%s imports %s", from, imported)
			}
		}
	}
}

func TestNoPackageOfPlayOutgrowsOneJob(t *testing.T) {
	lines := map[string]int{}
	for _, file := range append(must(filepath.Glob("*.go")), must(filepath.Glob("*/*.go"))...) {
		if !strings.HasSuffix(file, "_test.go") {
			lines[filepath.Dir(file)] += strings.Count(string(must(os.ReadFile(file))), "\n")
		}
	}
	for folder, count := range lines {
		if count > mostLines {
			t.Errorf("%s has %d lines: split it by job", folder, count)
		}
	}
}
