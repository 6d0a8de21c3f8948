package message

import (
	"testing"
	"testing/fstest"
)

func TestFilesRegisteredAfterTheFirstWordAreRead(t *testing.T) {
	defer func(before int) { folders = folders[:before] }(len(folders))
	English.Name()
	Register(fstest.MapFS{"messages/en/late.toml": {Data: []byte(`word = "at last"`)}})
	if got := English.T(ID("late" + ".word")); got != "at last" {
		t.Errorf("got %q", got)
	}
}
