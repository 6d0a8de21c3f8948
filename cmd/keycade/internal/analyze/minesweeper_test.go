package analyze

import (
	"strings"
	"testing"
)

func TestMinesweeperReadsBoardsAsPeopleWriteThem(t *testing.T) {
	const want = `{"chance":[[0,0.5,0],[0,0.5,0]]}` + "\n"
	for name, board := range map[string]string{
		"plain":       "1##\n1##\n",
		"marks":       "1F?\n1fx",
		"spaces":      "  1 # #  \n\n1  #  #\n\n",
		"commas":      "\ufeff1, #, #\r\n1,#,#,\r\n,,\r\n",
		"tabs":        "1\t#\t#\n\t1\t#\t#\t\n",
		"quoted":      `"1";"#";"#"` + "\n" + `"1";"#";"#"`,
		"spreadsheet": "sep=,\n,1,#,#\n,1,#,#\n",
		"fenced":      "```text\n1##\n1##\n```\n",
		"table":       "| 1 | # | # |\n| 1 | # | # |\n",
		"cells":       `["1##","1##"]`,
		"board":       `{"cells":["1##","1##"],"mines_left":1}`,
		"answer":      `{"game":"minesweeper",` + "\n" + `"board":{"cells":["1##","1##"]}}`,
	} {
		if got, err := run(t, board, "minesweeper", "--mines", "1", "--json"); got != want || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestMinesweeperAnswers(t *testing.T) {
	const heading = "Chance of a mine, in percent; a dot is an open cell.\n"
	for _, c := range []struct{ board, args, want string }{
		{"...\n.*.\n...", "--json", `{"3bv":8}`},
		{"*…\n....\n...*", "", "3BV: 2"},
		{"**\n**", "--json", `{"3bv":0}`},
		{"##", "--mines 0 --json", `{"chance":[[0,0]]}`},
		{"X2*#", "--mines 2 --json", `{"chance":[[1,0,1,0]]}`},
		{"1##\n1##", "--mines 1", heading + "   .  50   0\n   .  50   0\nSafe, as column,row: 3,1 3,2"},
		{"1#\n##", "--mines 1", heading + "   .  33\n  33  33\nSafest at 33%, as column,row: 2,1 1,2 2,2"},
		{"1#", "--mines 1", heading + "   . 100\nEvery safe cell is open."},
	} {
		if got, err := run(t, c.board, strings.Fields("minesweeper "+c.args)...); got != c.want+"\n" || err != nil {
			t.Errorf("%q %s: got %q, %v; want %q", c.board, c.args, got, err, c.want)
		}
	}
}

func TestMinesweeperNamesWhatIsWrong(t *testing.T) {
	for _, c := range []struct{ board, args, want string }{
		{"\n \n", "", "holds no board"},
		{"*..\n\n*.", "", "line 3: this row is 2 wide, but the one on line 1 is 3 wide"},
		{"1#", "", "add --mines N"},
		{"*.", "--mines 1", "leave out --mines"},
		{"##\n#9", "--mines 1", "line 2: '9' in column 2 is not a cell"},
		{"#\x1b", "--mines 1", `'\x1b' in column 2`},
		{"1,,#\n1,,#", "--mines 1", "line 1: column 2 is empty"},
		{",1,#\n1,#,", "--mines 1", "line 2: empty cells"},
		{"##", "--mines=-1", "0 or more"},
		{"##", "--mines 3", "room for 0 to 2 mines, not 3"},
		{"4#\n##", "--mines 3", "the 4 at column 1, row 1 has too few closed neighbors"},
		{"1#\n2#", "--mines 2", "cannot hold together"},
		{strings.Repeat(".", minesweeperMaxCells+1), "", "the limit is 40000 cells"},
	} {
		got, err := run(t, c.board, strings.Fields("minesweeper "+c.args)...)
		if got != "" || err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.20q %s: got %q, %v; want %q", c.board, c.args, got, err, c.want)
		}
	}
}

func TestMinesweeperSaysWhenItEstimates(t *testing.T) {
	board := strings.Repeat(strings.Repeat("#", 61)+"\n"+strings.Repeat("#2", 30)+"#\n", 30)
	for args, want := range map[string]string{"--json": `"estimate":true`, "": "An estimate"} {
		got, err := run(t, board, strings.Fields("minesweeper --mines 800 "+args)...)
		if err != nil || !strings.Contains(got, want) {
			t.Errorf("got %.80q, %v; want %q", got, err, want)
		}
	}
}
