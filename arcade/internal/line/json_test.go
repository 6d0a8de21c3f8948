package line_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/keycade/arcade/internal/testkit/arcadetest"
)

// hasFields checks the names and JSON types of fields, given as path:type.
func hasFields(t *testing.T, line, fields string) {
	t.Helper()
	for field := range strings.FieldsSeq(fields) {
		path, kind, _ := strings.Cut(field, ":")
		value := decode[any](t, line)
		for step := range strings.SplitSeq(path, ".") {
			if list, _ := value.([]any); step == "0" && len(list) > 0 {
				value = list[0]
			} else {
				object, _ := value.(map[string]any)
				value = object[step]
			}
		}
		if got := strings.Replace(fmt.Sprintf("%T", value), "float64", "number", 1); got != kind {
			t.Errorf("%s is %s, want %s, in %s", path, got, kind, line)
		}
	}
}

func TestJSONKeepsItsPublishedShapes(t *testing.T) {
	ada := named(t, arcadetest.Start(t), "ada")
	won := ada.win("mastermind")
	const match = "match:string game:string variant:string status:string moves:number ranked:bool "
	for _, c := range []struct{ command, stdin, fields string }{
		{"play mastermind 7", miss, match + "board.pegs:number board.colors:number board.guesses.0.code:string " +
			"board.guesses.0.exact:number board.guesses.0.near:number board.secret:<nil> error:<nil>"},
		{"play mastermind 7", "what", match + "error:string"},
		{"play mastermind 7", "hint", match + "hint.move:string hint.why:string"},
		{"play mastermind 7", "help", match + "help.0.usage:string error:<nil>"},
		{"play mastermind 7", "resign", match + "board.secret:string"},
		{"play fifteen", "", match + "board.tiles.0.0:number"},
		{"play minesweeper", "flag 1 1", match + "board.cells.0:string board.mines_left:number"},
		{"play mulan", "", match + "board.seats.0.name:string board.seats.0.square:number board.seats.0.soldier:bool board.seats.0.computer:bool " +
			"board.seats.0.place:<nil> board.you:number board.turn:number board.die:number board.awaits:string"},
		{"play mulan", "roll\nresign", "board.seats.0.place:number"},
		{"hint fifteen 3x3", "", match + "hint.move:string"},
		{"replay " + won.Match, "", match + "board.secret:string move:string"},
		{"review " + won.Match, "", match + "remarks.0.move:string remarks.0.text:string verdict.text:string complete:bool"},
		{"scores mastermind --typed", "", "entries.0.rank:number entries.0.player:string entries.0.score:number entries.0.ms:number entries.0.match:string entries.0.at:string"},
		{"whoami", "", "name:string guest:bool keys.0:string"},
		{"stats", "", "stats.0.game:string stats.0.variant:string stats.0.played:number stats.0.won:number"},
		{"link", "", "code:string"},
		{"recovery", "", "code:string"},
		{"table mulan --seats 2", "", "table:string status:string"},
		{"keys", "", "keys.0.fingerprint:string keys.0.type:string keys.0.last_used:string"},
		{"export", "", "name:string matches.0.match:string"},
		{"help", "", "commands.0.usage:string"},
		{"games", "", "games.0.variants.0:string"},
		{"daily", "", "dailies.0.streak:number"},
		{"history", "", "matches.0.result.won:bool"},
		{"unfinished", "", "matches.0.match:string tables.0.table:string"},
		{"who", "", "playing:number"},
		{"settings", "", "settings.watching:string"},
		{"", "nonsense", "error:string"},
	} {
		out := lines(ada.Output(c.command+" --json", c.stdin))
		for _, line := range out {
			decode[map[string]any](t, line)
		}
		hasFields(t, out[len(out)-1], c.fields)
	}
}

func TestEmptyListsAreArrays(t *testing.T) {
	visitor := guest(t, arcadetest.Start(t))
	for command, want := range map[string]string{
		"stats": `"stats":[]`, "whoami": `"guest":true,"keys":[]`, "keys": `"keys":[]`, "champions": `"entries":[]`, "history": `"matches":[]`,
		"scores fifteen daily": `"entries":[]`, "scores fifteen --fastest --average": `"entries":[]`, "who": `"players":[],"tables":[]`,
	} {
		mustHave(t, visitor.Output(command+" --json", ""), want)
	}
}
