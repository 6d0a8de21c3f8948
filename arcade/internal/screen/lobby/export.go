package lobby

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"

	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/text"
)

// exportPreview is how many bytes of an export a screen holds.
const exportPreview = 16 << 10

var errPreviewFull = errors.New("the preview is full")

// preview keeps the start of what is written to it, and then stops the writer.
type preview struct {
	kept []byte
	full bool
}

func (p *preview) Write(data []byte) (int, error) {
	n := min(len(data), exportPreview-len(p.kept))
	p.kept = append(p.kept, data[:n]...)
	if p.full = n < len(data); p.full {
		return n, errPreviewFull
	}
	return n, nil
}

func (l *lobby) showExport(app *ui.App) {
	below := app.Top()
	ui.Go(app, l.readExport, func(words string, err error) {
		if !app.Fail(err) && app.Top() == below {
			l.open(app, ui.NewReader(l.T("lobby_account.export_title"), words))
		}
	})
}

func (l *lobby) readExport(context.Context) (string, error) {
	how := l.T("lobby_account.export_how", text.Arg("command", "export")) + "\nssh ADDRESS export > keycade.json\n\n"
	if l.visit.Me().Fingerprint == "" {
		how += l.T("lobby_account.export_needs_key", keygen) + "\n\n"
	}
	var start preview
	err := l.visit.Export(&start)
	if start.full {
		return how + l.T("lobby_account.export_start") + "\n" + string(start.kept) + "…", nil
	} else if err != nil {
		return "", err
	}
	var indented bytes.Buffer
	err = json.Indent(&indented, start.kept, "", " ")
	return how + l.T("lobby_account.export_whole") + "\n" + indented.String(), err
}
