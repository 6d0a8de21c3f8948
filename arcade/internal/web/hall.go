package web

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/games"
)

// ranking is a table of results.
type ranking struct {
	Game    *games.Game
	Entries []play.Entry
	// Sealed leaves out the links to replays that would be refused.
	Sealed bool
	// Dated adds a column of dates.
	Dated bool
}

type hallPage struct {
	Games   tabs
	Choices []tabs
	Variant games.Variant
	Rule    string
	Ranking ranking
}

func (s *site) hall(ctx context.Context, r *http.Request) (page, error) {
	game, err := s.Arcade.Game(cmp.Or(r.PathValue("game"), s.Arcade.Games()[0].Name))
	if err != nil {
		return page{}, notFound(err.Error())
	}
	variant, err := game.Variant(r.PathValue("variant"))
	if err != nil {
		return page{}, notFound(err.Error())
	} else if variant.Custom {
		return page{}, notFound("a custom board has no hall of fame")
	}
	query, known := choicesOf(r.URL.Query()), orders(game)
	choice := hallChoice{game, variant.Name, cmp.Or(query.Get("by"), known[0]), query.Has("month"), query.Has("typed")}
	if choice.by == byTime && game.Scoring == games.FastestWin {
		choice.by = byBest
	}
	if !slices.Contains(known, choice.by) {
		return page{}, notFound(fmt.Sprintf("%s has no board by %.40q: use %s", game.Title, choice.by, strings.Join(known, ", ")))
	}
	scores, err := s.Arcade.Scores(ctx, choice.board())
	hall := hallPage{
		Games: s.gameTabs(choice), Choices: choice.tabs(), Variant: variant, Rule: choice.rule(),
		Ranking: ranking{Game: game, Entries: scores.Entries, Dated: true},
	}
	return page{template: "hall", Section: "scores", Game: game.Name, Title: scores.Title, Description: hall.Rule, Body: hall}, err
}

func (s *site) gameTabs(c hallChoice) tabs {
	t := tabs{Label: "Game"}
	for _, game := range s.Arcade.Games() {
		other := hallChoice{game, game.Default, orders(game)[0], c.month, c.typed}
		t.Links = append(t.Links, link{game.Title, other.address(), game == c.game})
	}
	return t
}

func (c hallChoice) tabs() []tabs {
	to := func(text string, change func(*hallChoice)) link {
		other := c
		change(&other)
		return link{text, other.address(), other == c}
	}
	variants, by := tabs{Label: "Variant"}, tabs{Label: "Ranked by"}
	for _, variant := range c.game.Variants {
		variants.Links = append(variants.Links, to(variant.Name, func(o *hallChoice) { o.variant = variant.Name }))
	}
	names := map[string]string{byBest: "Best", byAverage: fmt.Sprint("Average of ", c.game.Average), byTime: "Time"}
	for _, order := range orders(c.game) {
		by.Links = append(by.Links, to(names[order], func(o *hallChoice) { o.by = order }))
	}
	all := []tabs{variants, by, {"Period", []link{
		to("All time", func(o *hallChoice) { o.month = false }),
		to("This month", func(o *hallChoice) { o.month = true }),
	}}, {"Played", []link{
		to("On screen", func(o *hallChoice) { o.typed = false }),
		to("Typed", func(o *hallChoice) { o.typed = true }),
	}}}
	return slices.DeleteFunc(all, func(t tabs) bool { return len(t.Links) < 2 })
}

func (c hallChoice) rule() string {
	rule := "Fewest " + c.game.Unit + ", then time."
	switch {
	case c.by == byAverage:
		rule = fmt.Sprintf("The best average of %d ranked matches in a row, without the best and the worst.", c.game.Average)
	case c.by == byTime || c.game.Scoring == games.FastestWin:
		rule = "The fastest win."
	case c.game.Scoring == games.MostWins:
		rule = "The most wins."
	}
	if c.typed {
		rule += " Typed matches are those played in line mode, or faster than fingers go."
	}
	return rule
}

// championRows is the length of the champions' page.
const championRows = 100

type championsPage struct {
	Rule   string
	Played tabs
	Rows   []play.Champion
}

func (s *site) champions(ctx context.Context, r *http.Request) (page, error) {
	table, err := s.championsTable(ctx, wantsTyped(r), championRows)
	return page{template: "champions", Section: "champions", Title: "Champions", Description: table.Rule, Body: table}, err
}

func (s *site) championsTable(ctx context.Context, typed bool, rows int) (championsPage, error) {
	all, err := s.Arcade.Champions(ctx, typed)
	return championsPage{play.ChampionsRule, typedTabs(typed, "/champions"), all[:min(rows, len(all))]}, err
}
