package lobby

import (
	"strconv"

	"example.com/keycade/arcade/internal/line/speech"
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
)

// menuLayout is how many lines each part of the menu gets.
type menuLayout struct {
	width               int
	title, games, place int
}

const (
	cardWidth  = cabinet.EmblemWidth + 4
	cardHeight = cabinet.EmblemHeight + 5
	tileHeight = iconSize/2 + 2
	// bulletinRoom is kept free, so that the menu does not jump when news comes.
	bulletinRoom = 2
)

func (m *menu) layOut(c ui.Canvas) menuLayout {
	games := len(m.row.Games)
	m.gameColumns, m.placeColumns = 1, 5
	switch cards := c.W >= games*cardWidth+2; {
	case cards && c.W >= 146 && c.H >= 45:
		m.gameColumns = games
		return menuLayout{width: 152, title: 10, games: cardHeight + 5, place: tileHeight}
	case cards && c.W >= 130 && c.H >= 35:
		m.gameColumns = games
		return menuLayout{width: 140, title: 5, games: cardHeight, place: tileHeight}
	case cards && c.H >= 27:
		m.gameColumns = games
		return menuLayout{width: games * (cardWidth + 4), title: 5, games: cardHeight, place: 2}
	case c.W >= 80 && c.H >= 22:
		return menuLayout{width: 84, title: 5, games: 2 * games, place: 1}
	}
	m.placeColumns = 2
	if c.H >= 28 {
		return menuLayout{width: 50, title: 3, games: 2 * games, place: 2}
	}
	return menuLayout{width: 50, title: 3, games: games, place: 1}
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
	bulletin := m.bulletin(min(body.W, layout.width) - 2)
	spare := max(0, body.H-layout.title-layout.games-placeLines-3-max(bulletinRoom, len(bulletin)))
	// Of the spare lines, one goes below the bulbs, and the bulletin gets those at the bottom.
	gap := min(1, spare/2)
	_, body = body.Column(layout.width).SplitY((spare - gap + 1) / 2)

	title, body := body.SplitY(layout.title)
	drawTitle(title)
	bulbs, body := body.SplitY(1 + gap)
	drawBulbs(bulbs.Inset(1, 0))
	games, body := body.SplitY(layout.games)
	m.drawGames(games)
	m.drawPlaces(body.Sub(0, 1, body.W, placeLines), layout.place)
	_, body = body.SplitY(1 + placeLines)
	drawBulletin(body, bulletin)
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
		m.drawPreview(preview.Sub(1, 0, preview.W-1, preview.H))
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
			drawPair(row.Sub(2, 0, row.W-3, 1), 0, title, game.Color|theme.Bold, c.T(game.Tagline), theme.Muted)
			continue
		}
		row.Text(2, 0, strconv.Itoa(i+1), theme.Accent|theme.Bold)
		row.Text(4, 0, title, game.Color|theme.Bold)
		row.Text(4, 1, c.T(game.Tagline), theme.Muted)
	}
}

// drawPreview shows the entry under the cursor beside the list of games.
func (m *menu) drawPreview(c ui.Canvas) {
	c.Zone(m.cursor)
	if m.cursor < len(m.row.Games) {
		game := m.row.Games[m.cursor]
		picture, words := c.Box("", game.Color).SplitX(cabinet.EmblemWidth + 1)
		game.Emblem(picture.Sub(0, 0, cabinet.EmblemWidth, cabinet.EmblemHeight))
		words.Paragraph(0, firstSentence(c.T(game.Blurb)), theme.Text)
		words.Text(0, words.H-1, speech.Count(len(m.service.Games()[m.cursor].Variants), "ways")+" to play", theme.Muted)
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
	words.Paragraph(3, place.about, theme.Text)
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
		centerLines(words, 3, c.T(game.Blurb), theme.Muted)
	} else {
		c.Inset(1, 0).Center(c.H-2, c.T(game.Tagline), theme.Muted)
	}
}

func (m *menu) drawPlaces(c ui.Canvas, height int) {
	width, overhang := c.W/m.placeColumns, 0
	if height != tileHeight && m.placeColumns > 2 {
		// The last column holds the longest label.
		width, overhang = width-1, 3
	}
	c = c.Column(width*m.placeColumns + overhang)
	for i, place := range places {
		entry := len(m.row.Games) + i
		area := c.Sub(i%m.placeColumns*width, i/m.placeColumns*height, width, height)
		if (i+1)%m.placeColumns == 0 {
			area = c.Sub(c.W-width-overhang, i/m.placeColumns*height, width+overhang, height)
		}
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

// bulletinLine is a line of the news at the foot of the menu. A click on it presses key.
type bulletinLine struct {
	text  string
	style theme.Style
	key   ui.Key
}

func (m *menu) bulletin(width int) (lines []bulletinLine) {
	add := func(text string, style theme.Style, key ui.Key) {
		for _, line := range ui.Wrap(text, width) {
			if line != "" {
				lines = append(lines, bulletinLine{line, style, key})
			}
		}
	}
	if m.trouble != nil {
		add(ui.Sentence(m.trouble.Error()), theme.Bad, ui.Other)
	}
	add(m.announcement, theme.Gold|theme.Bold, ui.Other)
	if m.me.Fingerprint == "" {
		add(guestLine, theme.Cyan, accountKey)
	} else if !m.me.Stored {
		add("This key is new here. Played before? Press a to link it.", theme.Cyan, accountKey)
	}
	if m.record.Match != "" {
		add("★ "+m.record.Text+" (v to view)", theme.Gold, recordKey)
	}
	return lines
}

func drawBulletin(c ui.Canvas, lines []bulletinLine) {
	top := min(1, max(0, c.H-len(lines)))
	for i, line := range lines {
		c.Center(top+i, line.text, line.style)
		c.Row(top + i).KeyZone(line.key)
	}
}
