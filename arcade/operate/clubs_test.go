package operate_test

import (
	"strings"
	"testing"
	"time"

	"example.com/keycade/arcade/internal/datadir"
	"example.com/keycade/arcade/internal/testkit/arcadetest"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/persist"
)

func TestAnOperatorRenamesAndClosesAClub(t *testing.T) {
	a := arcadetest.Start(t)
	store, err := datadir.Home{Folder: a.Config.Data, Database: a.Config.Database}.Open(t.Context())
	must.Do(t, err)
	defer store.Close()
	founder, err := store.CreateAccount(t.Context(), persist.Name{Text: "ada", Key: "ada"}, persist.Key{}, time.Now())
	must.Do(t, err)
	const code = "BCDFGHJKM"
	must.Do(t, store.FoundClub(t.Context(), code, "Rude", founder.ID, time.Now(), persist.ClubLimits{Members: 9, Clubs: 9}))

	says(t, admin(t, a, "rename-club", strings.ToLower(code), "Polite"), "Renamed the club Rude to Polite.")
	says(t, admin(t, a, "clubs", "--json"), `{"clubs":[{"club":"`+code+`","name":"Polite","members":1}]}`)
	says(t, admin(t, a, "close-club", code, "--reason", "spam")+admin(t, a, "clubs")+admin(t, a, "orders"),
		"Closed the club Polite.", "There are no clubs.", "rename-club", "spam")
}
