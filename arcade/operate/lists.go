package operate

import (
	"cmp"
	"context"
	"encoding/json"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"example.com/keycade/arcade/internal/datadir"
	"example.com/keycade/persist"
)

// The JSON names in this file are a promise to scripts.

type visitLine struct {
	Player   string           `json:"player,omitempty"`
	Address  string           `json:"address"`
	Since    time.Time        `json:"since"`
	Server   string           `json:"server"`
	Activity persist.Activity `json:"activity"`
	Game     string           `json:"game,omitempty"`
	Variant  string           `json:"variant,omitempty"`
	Match    string           `json:"match,omitempty"`
	Table    string           `json:"table,omitempty"`
}

func (v visitLine) cells() []string {
	doing := strings.Fields(strings.Join([]string{string(v.Activity), v.Game, v.Variant, cmp.Or(v.Match, v.Table)}, " "))
	return []string{cmp.Or(v.Player, "-"), v.Address, v.Since.Format(timeForm), v.Server, strings.Join(doing, " ")}
}

// Who lists the visits to all servers, oldest first. One who has stored nothing yet has no name.
func (a Arcade) Who(ctx context.Context, asJSON bool) error {
	return a.reading(ctx, func(_ datadir.Home, store *persist.Store) error {
		everyone, err := store.Everyone(ctx, time.Now())
		if err != nil {
			return err
		}
		lines := []visitLine{}
		for _, p := range everyone {
			v := visitLine{p.Name, p.Address, p.Since, p.Server, p.Activity, p.Game, p.Variant, p.Subject, p.Table}
			if p.Activity == persist.Waiting {
				v.Match, v.Table = "", p.Subject
			}
			lines = append(lines, v)
		}
		return list(a, asJSON, "visits", lines, "Nobody is on.", "PLAYER", "ADDRESS", "SINCE", "SERVER", "DOING")
	})
}

type banLine struct {
	Player  string       `json:"player,omitempty"`
	Network netip.Prefix `json:"network,omitzero"`
	Until   time.Time    `json:"until,omitzero"`
	Reason  string       `json:"reason"`
}

func (b banLine) cells() []string {
	until := "no end"
	if !b.Until.IsZero() {
		until = b.Until.Format(timeForm)
	}
	return []string{cmp.Or(b.Player, b.Network.String()), until, b.Reason}
}

// Bans lists the bans in force.
func (a Arcade) Bans(ctx context.Context, asJSON bool) error {
	return a.reading(ctx, func(_ datadir.Home, store *persist.Store) error {
		bans, err := store.Bans(ctx, time.Now())
		if err != nil {
			return err
		}
		lines := []banLine{}
		for _, ban := range bans {
			var account persist.Account
			if ban.Account != 0 {
				if account, err = store.Account(ctx, ban.Account); err != nil {
					return err
				}
			}
			lines = append(lines, banLine{account.Name, ban.Network, ban.Ends, ban.Reason})
		}
		slices.SortFunc(lines, func(x, y banLine) int { return cmp.Or(x.Network.Compare(y.Network), cmp.Compare(x.Player, y.Player)) })
		return list(a, asJSON, "bans", lines, "Nobody is banned.", "BANNED", "UNTIL", "REASON")
	})
}

type orderLine struct {
	At       time.Time      `json:"at"`
	Operator string         `json:"operator"`
	Action   persist.Action `json:"action"`
	Target   string         `json:"target,omitempty"`
	Text     string         `json:"text,omitempty"`
}

func (o orderLine) cells() []string {
	return []string{o.At.Format(timeForm), o.Operator, string(o.Action), o.Target, o.Text}
}

// Orders lists every order given, oldest first.
func (a Arcade) Orders(ctx context.Context, asJSON bool) error {
	return a.reading(ctx, func(_ datadir.Home, store *persist.Store) error {
		orders, err := store.Orders(ctx, 0)
		if err != nil {
			return err
		}
		lines := []orderLine{}
		for _, o := range orders {
			lines = append(lines, orderLine{o.At, o.Operator, o.Action, o.Target, o.Text})
		}
		return list(a, asJSON, "orders", lines, "No order has been given.", "AT", "OPERATOR", "ORDER", "TARGET", "TEXT")
	})
}

// list prints lines as a JSON object with one key, or as a table.
func list[L interface{ cells() []string }](a Arcade, asJSON bool, key string, lines []L, none string, heading ...string) error {
	if asJSON {
		return json.NewEncoder(a.Out).Encode(map[string][]L{key: lines})
	} else if len(lines) == 0 {
		return a.say("%s", none)
	}
	rows := [][]string{heading}
	for _, line := range lines {
		rows = append(rows, line.cells())
	}
	return a.say("%s", table(rows))
}

// table aligns by columns on screen. Package tabwriter counts letters, and some names are wide.
func table(rows [][]string) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], ansi.StringWidth(cell))
		}
	}
	lines := make([]string, len(rows))
	for n, row := range rows {
		for i, cell := range row {
			lines[n] += cell + strings.Repeat(" ", widths[i]-ansi.StringWidth(cell)+2)
		}
		lines[n] = strings.TrimRight(lines[n], " ")
	}
	return strings.Join(lines, "\n")
}
