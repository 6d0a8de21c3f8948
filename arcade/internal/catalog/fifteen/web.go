package fifteen

import (
	"embed"

	"example.com/keycade/arcade/internal/web/exhibit"
)

//go:embed web
var webFiles embed.FS

var webArt = exhibit.Art{Files: webFiles}
