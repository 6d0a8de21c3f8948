package text_test

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/keycade/arcade/internal/testkit/source"
	"example.com/keycade/games/message"
)

// beyondLineMode matches the packages whose refusals never reach its JSON.
var beyondLineMode = regexp.MustCompile(`/internal/(screen|web|gate|testkit)/`)

func TestTheManualListsEveryErrorCode(t *testing.T) {
	root, err := source.Root()
	if err != nil {
		t.Fatal(err)
	}
	manual, unread := os.ReadFile(filepath.Join(root, "docs", "commands.md"))
	uses, err := source.Uses()
	if err != nil || unread != nil {
		t.Fatal(err, unread)
	}
	_, section, _ := strings.Cut(string(manual), "| error codes |")
	section, _, _ = strings.Cut(section, "\n\n")
	listed := map[string]bool{}
	for _, found := range regexp.MustCompile("`(\\w+)`").FindAllStringSubmatch(section, -1) {
		listed[found[1]] = true
	}
	known, missing := map[string]bool{}, map[string]bool{}
	for _, use := range uses {
		code := message.New(use.ID).Code()
		known[code] = true
		if file, _, _ := strings.Cut(string(use.ID), "."); use.Refusal && !listed[code] && !beyondLineMode.MatchString(strings.TrimPrefix(use.Where, root)) {
			missing[file+"."+code] = true
		}
	}
	if len(missing) > 0 {
		t.Errorf("docs/commands.md lacks the codes of %s", slices.Sorted(maps.Keys(missing)))
	}
	for code := range listed {
		if !known[code] {
			t.Errorf("docs/commands.md promises the code %s, which nothing gives", code)
		}
	}
}
