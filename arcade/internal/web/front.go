package web

import (
	"context"
	"net/http"

	"example.com/keycade/arcade/internal/catalog"
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/games"
	"example.com/keycade/games/message"
)

// frontRows is how much of each table the front page shows.
const frontRows = 5

type frontPage struct {
	Fingerprint string
	Playing     int
	Record      play.Record
	Machines    []machine
	Dailies     []ranking
	Champions   championsPage
}

// machine is a game's cabinet on the front page.
type machine struct {
	*games.Game
	Tagline string
	// Leader heads the board that the game's hall of fame opens on. It is nil while that is empty.
	Leader *play.Entry
}

func (s *site) front(ctx context.Context, _ *http.Request) (page, error) {
	front := frontPage{Fingerprint: s.Fingerprint, Playing: s.Arcade.Floor().Playing}
	front.Record, _ = s.Arcade.LatestRecord()
	for _, game := range s.Arcade.Games() {
		scores, err := s.Arcade.Scores(ctx, play.Board{Game: game, Average: game.ByAverage})
		if err != nil {
			return page{}, err
		}
		m := machine{Game: game, Tagline: tagline(game)}
		if len(scores.Entries) > 0 {
			m.Leader = &scores.Entries[0]
		}
		front.Machines = append(front.Machines, m)
	}
	var err error
	if front.Dailies, err = s.dailyRankings(ctx, s.Arcade.Today(), false, frontRows); err != nil {
		return page{}, err
	}
	front.Champions, err = s.championsTable(ctx, false, frontRows)
	return page{
		template: "front", Section: "front", Body: front,
		Description: "An arcade in your terminal. There is nothing to install and no sign-up: ssh in, and play.",
	}, err
}

func tagline(game *games.Game) string {
	for _, listed := range catalog.Games() {
		if listed.Name == game.Name {
			return message.English.T(catalog.Cabinet(listed).Tagline)
		}
	}
	return ""
}
