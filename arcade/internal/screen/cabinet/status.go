package cabinet

import (
	"strconv"
	"strings"
	"time"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
)

func (m *match) Draw(c ui.Canvas) {
	body := c.Page(m.title(c.W), m.badges(), m.appendButtons(make([]ui.Button, 0, 8))...)
	if left := m.sitting.Countdown(); left > 0 {
		m.drawCountdown(body, left)
		return
	}
	timer, running := m.sitting.Clock()
	s := sheet{game: m.game, racers: m.racers}
	s.add(m.refusal, theme.Bad)
	switch {
	case m.end != nil:
		m.tellEnd(&s, timer)
		body = drawShare(body, m.end.share)
		if m.state.Outcome == play.Won || (m.game.ForChildren && m.state.Status.Winner != 0) {
			drawConfetti(body, m.end.since, m.end.placing.Record)
		}
	case !m.game.ForChildren:
		s.figures, s.reserve = append([]Figure{{"time", ui.Clock(timer)}}, m.board.Figures()...), 1
		s.showKeys = !m.state.Watching()
		if running {
			c.RedrawAt(c.Now().Add(time.Second - timer%time.Second))
		}
	}
	if m.coach.thinking {
		s.add("The coach is thinking…", theme.Muted)
	}
	if s.name == nil {
		s.addRemark(m.coach.Remark)
	}
	if s.prompt = m.board.Prompt(); m.coach.Chance != nil && c.W >= 60 {
		s.add(s.prompt, theme.Muted)
	}
	if m.guest && !m.state.Status.Begun && !m.state.Watching() && !m.game.ForChildren {
		s.add("You are a guest. Run ssh-keygen once for a key that keeps your games.", theme.Muted)
	}
	s.draw(body, m.board)
}

// titleOf names a match's game and its variant.
func titleOf(state play.State) string {
	variant := state.Variant.Name
	switch {
	case state.Day != "":
		variant = "daily"
	case state.Variant.Seats > 1:
		variant = state.Variant.Summary
	case len(variant) == 1:
		variant = "level " + variant
	}
	return state.Game.Title + " · " + variant
}

// title gives way to the badges in a narrow window.
func (m *match) title(width int) string {
	title := titleOf(m.state)
	if ui.Width(title)+ui.Width(m.badges())+4 > width {
		return m.state.Game.Title
	}
	return title
}

func (m *match) badges() string {
	var badges []string
	switch {
	case m.state.Watching() && len(m.state.Players) == 1:
		badges = append(badges, "watching "+m.state.Players[0].Name)
	case m.state.Watching():
		badges = append(badges, "watching")
	case m.watchers > 0:
		badges = append(badges, strconv.Itoa(m.watchers)+" watching")
	}
	if m.guest && !m.state.Watching() {
		badges = append(badges, "guest")
	}
	if m.state.Unranked != "" && !strings.HasPrefix(m.state.Unranked, "guest") {
		badges = append(badges, m.state.Unranked)
	} else if m.state.Typed {
		badges = append(badges, "typed")
	}
	return strings.Join(badges, " · ")
}

func (m *match) appendButtons(buttons []ui.Button) []ui.Button {
	switch {
	case m.end != nil:
		return append(buttons, m.endButtons()...)
	case m.state.Watching() || m.sitting.Countdown() > 0:
		return append(buttons, ui.HelpButton, ui.BackButton)
	}
	buttons = append(buttons, m.board.Buttons()...)
	if m.state.CanHint {
		buttons = append(buttons, ui.Button{Key: "i", Label: "hint"})
	}
	if m.isEvent() {
		buttons = append(buttons, ui.Button{Key: "n", Label: "give up"})
	} else {
		buttons = append(buttons, ui.Button{Key: "n", Label: "new"})
	}
	if m.offersPrivacy() {
		buttons = append(buttons, ui.Button{Key: "w", Label: "private", On: m.settings.Private})
	}
	return append(buttons, ui.HelpButton, ui.Button{Key: ui.Back, Label: "leave"})
}
