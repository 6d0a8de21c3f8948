package lobby

import (
	"strconv"

	"example.com/keycade/arcade/internal/cabinet"
	"example.com/keycade/arcade/internal/theme"
	"example.com/keycade/arcade/internal/ui"
)

// menuLayout is how many lines each part of the menu gets.
type menuLayout struct {
	width               int
	title, games, place int
	// gap is the number of blank lines between parts.
	gap int
}

const (
	cardWidth    = cabinet.EmblemWidth + 4
	cardHeight   = cabinet.EmblemHeight + 5
	tileHeight   = iconSize/2 + 2
	bulletinRoom = 2
)

func (m *menu) layOut(c ui.Canvas) menuLayout {
	games := len(m.row.Games)
	m.gameColumns, m.placeColumns = 1, 5
	switch cards := c.W >= games*cardWidth+2; {
	case cards && c.W >= 146 && c.H >= 45:
		m.gameColumns = games
		return menuLayout{width: 152, title: 10, games: cardHeight + 5, place: tileHeight, gap: 1}
	case cards && c.W >= 130 && c.H >= 35:
		m.gameColumns = games
		return menuLayout{width: 140, title: 5, games: cardHeight, place: tileHeight, gap: 1}
	case cards && c.H >= 27:
		m.gameColumns = games
		return menuLayout{width: games * (cardWidth + 4), title: 5, games: cardHeight, place: 2, gap: 1}
	case c.W >= 80 && c.H >= 22:
		return menuLayout{width: 84, title: 5, games: 2 * games, place: 1, gap: 1}
	}
	m.placeColumns = 2
	if c.H >= 28 {
		return menuLayout{width: 50, title: 3, games: 2 * games, place: 2, gap: 1}
	}
	return menuLayout{width: 50, title: 3, games: games, place: 1, gap: 1}
}

func (m *menu) Draw(c ui.Canvas) {
	name := m.me.Name
	if m.me.Guest {
		name += " (guest)"
	}
	buttons := []ui.Button{action("open"), {Key: settingsKey, Label: "settings"}, ui.HelpButton, {Key: ui.Back, Cap: "q", Label: "quit"}}
	if c.W < 50 {
		buttons = buttons[1:]
	}
	body := c.Page("Welcome", name, buttons...)
	layout := m.layOut(body)
	placeLines := layout.place * ((len(places) + m.placeColumns - 1) / m.placeColumns)
	height := layout.title + layout.games + placeLines + 3*layout.gap + bulletinRoom
	// The bulletin gets all the lines that are left below.
	top := max(0, body.H-height+1) / 2
	body = body.Sub(0, top, body.W, body.H-top).Column(layout.width)

	title, body := body.SplitY(layout.title)
	drawTitle(title)
	drawBulbs(body.Row(0).Inset(1, 0))
	_, body = body.SplitY(layout.gap)
	games, body := body.SplitY(layout.games)
	m.drawGames(games)
	m.drawPlaces(body.Sub(0, layout.gap, body.W, placeLines), layout.place)
	_, body = body.SplitY(layout.gap + placeLines)
	m.drawBulletin(body.Inset(1, 0))
}

func (m *menu) drawGames(c ui.Canvas) {
	games := m.row.Games
	if m.gameColumns > 1 {
		width := c.W / len(games)
		c = c.Column(width * len(games))
		for i := range games {
			m.drawCard(c.Sub(i*width, 0, width, c.H), i)
		}
		return
	}
	if m.placeColumns > 2 {
		var preview ui.Canvas
		c, preview = c.Inset(1, 0).SplitX(32)
		m.drawPreview(preview)
	}
	height := c.H / len(games)
	for i, game := range games {
		row := c.Sub(0, i*height, c.W, height)
		row.Zone(i)
		if i == m.cursor {
			row.Fill(theme.Raised)
			row.Set(0, 0, '►', theme.Accent)
		}
		title := m.service.Games()[i].Title
		if height == 1 {
			drawPair(row.Sub(2, 0, row.W-3, 1), 0, title, game.Color|theme.Bold, game.Tagline, theme.Muted)
			continue
		}
		row.Text(2, 0, strconv.Itoa(i+1), theme.Accent|theme.Bold)
		row.Text(4, 0, title, game.Color|theme.Bold)
		row.Text(4, 1, game.Tagline, theme.Muted)
	}
}

// drawPreview shows the entry under the cursor beside the list of games.
func (m *menu) drawPreview(c ui.Canvas) {
	c.Zone(m.cursor)
	if m.cursor < len(m.row.Games) {
		game := m.row.Games[m.cursor]
		picture, words := c.Box("", game.Color).SplitX(cabinet.EmblemWidth + 1)
		game.Emblem(picture.Sub(0, 0, cabinet.EmblemWidth, cabinet.EmblemHeight))
		words.Paragraph(0, firstSentence(game.Blurb), theme.Text)
		words.Text(0, words.H-1, counted(len(m.service.Games()[m.cursor].Variants), "way to play", "ways to play"), theme.Muted)
		return
	}
	place := places[m.cursor-len(m.row.Games)]
	words := c.Box("", place.icon.color)
	if c.Theme().HasPixels() {
		var picture ui.Canvas
		picture, words = words.SplitX(iconSize + 4)
		place.icon.draw(picture.Sub(1, 0, iconSize, picture.H), 1)
	}
	_, badge := m.badge(place.key)
	drawPair(words, 1, place.label, place.icon.color|theme.Bold, badge, theme.Gold)
	words.Paragraph(2, place.about, theme.Text)
}

// drawCard draws a game as a cabinet of its own.
func (m *menu) drawCard(c ui.Canvas, i int) {
	game, border, title := m.row.Games[i], theme.Line, m.service.Games()[i].Title
	c.Zone(i)
	plate := game.Color | theme.Bold
	if i == m.cursor {
		border, plate, title = game.Color, theme.Fill(game.Color)|theme.Bold, "► "+title+" ◄"
	}
	inside := c.Box(strconv.Itoa(i+1), border)
	tall := c.H > cardHeight
	if tall {
		_, inside = inside.SplitY(1)
	}
	picture, words := inside.SplitY(cabinet.EmblemHeight)
	game.Emblem(picture.Column(cabinet.EmblemWidth))
	words.Center(1, " "+title+" ", plate)
	if tall {
		centerLines(words, 3, game.Blurb, theme.Muted)
	} else {
		c.Inset(1, 0).Center(c.H-2, game.Tagline, theme.Muted)
	}
}

func (m *menu) drawPlaces(c ui.Canvas, height int) {
	width := c.W / m.placeColumns
	c = c.Column(width * m.placeColumns)
	for i, place := range places {
		entry := len(m.row.Games) + i
		area := c.Sub(i%m.placeColumns*width, i/m.placeColumns*height, width, height)
		area.Zone(entry)
		if height == tileHeight {
			m.drawTile(area, place, entry == m.cursor)
			continue
		}
		if entry == m.cursor {
			area.Row(0).Fill(theme.Raised)
			area.Set(0, 0, '►', theme.Accent)
		}
		x := area.Text(2, 0, string(place.key), place.icon.color|theme.Bold)
		x = area.Text(x+1, 0, place.label, emphasis(theme.Text, entry == m.cursor))
		if number, _ := m.badge(place.key); number != "" {
			area.Text(x+1, 0, number, theme.Gold|theme.Bold)
		}
	}
}

func (m *menu) drawTile(c ui.Canvas, place place, selected bool) {
	border, label := theme.Line, place.label
	if selected {
		border, label = place.icon.color, "► "+label
	}
	words := c.Box(string(place.key), border)
	if c.Theme().HasPixels() {
		var picture ui.Canvas
		picture, words = words.SplitX(iconSize + 2)
		place.icon.draw(picture.Sub(0, 0, iconSize, picture.H), 1)
	}
	_, badge := m.badge(place.key)
	words.Text(0, 1, label, emphasis(theme.Text, selected))
	words.Text(0, 2, ui.Truncate(badge, words.W), theme.Gold)
}

// drawBulletin draws the lines of news at the foot of the menu, as far as they fit.
func (m *menu) drawBulletin(c ui.Canvas) {
	type item struct {
		text  string
		style theme.Style
		key   ui.Key
	}
	items := []item{{m.announcement, theme.Gold | theme.Bold, ui.Other}, {welcome(m.me, "Press a"), theme.Cyan, accountKey}}
	if m.trouble != nil {
		items[1] = item{ui.Sentence(m.trouble.Error()), theme.Bad, ui.Other}
	}
	if m.record.Match != "" {
		items = append(items, item{"★ " + m.record.Text + " (v to view)", theme.Gold, recordKey})
	}
	height := 0
	for _, item := range items {
		if item.text != "" {
			height += len(ui.Wrap(item.text, c.W))
		}
	}
	y := min(1, max(0, c.H-height))
	for _, item := range items {
		if item.text != "" {
			next := centerLines(c, y, item.text, item.style)
			c.Sub(0, y, c.W, next-y).KeyZone(item.key)
			y = next
		}
	}
}
