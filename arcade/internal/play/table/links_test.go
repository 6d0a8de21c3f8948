package table_test

import (
	"testing"

	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/playtest"
)

func TestALinkOffersASeatOnlyToThoseWhoCouldTakeIt(t *testing.T) {
	a := playtest.Manual(t)
	players, _ := friends(a, "ada", "bob", "cy")
	ada, bob, cy := players[0], players[1], players[2]
	code := must.Get(ada.Invite(account.Known("bob", bob.ID(), ""), a.Rules("four"), "", "")).State().Code

	must.Equal(t, "who waits, to the guest", must.Get(bob.OpenLink(code)).Offered.Members, []string{"ada"})
	must.Equal(t, "who waits, to the host", must.Get(ada.OpenLink(code)).Table.State().Members, []string{"ada"})
	must.Equal(t, "to another", must.Err(cy.OpenLink(code)), error(account.ErrBlocked))
	must.Equal(t, "invitations that still wait", len(inbox(bob)), 1)

	match := must.Get(bob.OpenCode(code)).Sitting.State().Match
	must.Equal(t, "the link, once accepted", must.Get(bob.OpenLink(code)).Sitting.State().Match, match)
	must.Refuse(t, must.Err(cy.OpenLink(code)), "started")
}
