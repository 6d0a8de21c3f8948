package web

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"
)

//go:embed templates static
var embedded embed.FS

const dateLayout = "2 Jan 2006"

var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8",
	".js":  "text/javascript; charset=utf-8",
	".svg": "image/svg+xml",
	".txt": "text/plain; charset=utf-8",
}

// page is what a route answers.
type page struct {
	// template names the file that draws Body. No status means 200.
	template string
	status   int

	Title, Description string
	// Section is the part of the menu that the page is under, and Game gives it its color.
	Section, Game string
	Connect       string
	Body          any
}

// Terminal is Connect with the terminal that a game named on the command line needs.
func (p page) Terminal() string { return strings.Replace(p.Connect, "ssh ", "ssh -t ", 1) }

// files are the embedded templates and static files, ready for use.
type files struct {
	templates map[string]*template.Template
	static    map[string]*response
	// version is in the address of static files, so that browsers may keep them for good.
	version string
	// busy and broken are the answers that must cost nothing and cannot fail.
	busy, broken *response
}

// must is for what is embedded: if that is wrong, every test fails.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func loadFiles() *files {
	f := &files{templates: map[string]*template.Template{}, static: map[string]*response{}}
	version := sha256.New()
	for _, name := range append(must(fs.Glob(embedded, "static/*.*")), must(fs.Glob(embedded, "static/*/*.*"))...) {
		file := newResponse(http.StatusOK, contentTypes[path.Ext(name)], "no-cache", must(embedded.ReadFile(name)))
		f.static[strings.TrimPrefix(name, "static/")] = file
		fmt.Fprintln(version, name, file.tag)
	}
	f.version = fmt.Sprintf("%x", version.Sum(nil)[:6])

	// "figures" lets a score break at its comma, but not between a number and its unit.
	shared := must(template.New("layout.html").Funcs(template.FuncMap{
		"static":  func(name string) string { return "/static/" + f.version + "/" + name },
		"date":    func(t time.Time) string { return t.UTC().Format(dateLayout) },
		"figures": strings.NewReplacer(", ", ", ", " ", "\u00a0").Replace,
		"join":    func(words ...string) string { return strings.Join(words, " ") },
	}).ParseFS(embedded, "templates/layout.html", "templates/parts.html", "templates/art.html"))
	for _, name := range []string{"front", "hall", "champions", "daily", "replay", "problem"} {
		f.templates[name] = must(must(shared.Clone()).ParseFS(embedded, "templates/"+name+".html"))
	}
	f.busy = must(f.render(problemPage(errBusy)))
	f.broken = must(f.render(problemPage(errBroken)))
	return f
}

func (f *files) render(p page) (*response, error) {
	var body bytes.Buffer
	if err := f.templates[p.template].Execute(&body, p); err != nil {
		return nil, err
	}
	cacheControl := "no-store"
	if p.status == 0 {
		cacheControl = fmt.Sprintf("public, max-age=%.0f", pageLife.Seconds())
	}
	return newResponse(cmp.Or(p.status, http.StatusOK), "text/html; charset=utf-8", cacheControl, body.Bytes()), nil
}

// static serves a file under any version, since during an upgrade a page and
// its files may come from different servers. Only its own version is for keeps.
func (s *site) static(missing http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		file, ok := s.files.static[cmp.Or(r.PathValue("file"), path.Base(r.URL.Path))]
		if !ok {
			missing.ServeHTTP(w, r)
			return
		}
		answer := *file
		if r.PathValue("version") == s.files.version {
			answer.cacheControl = "public, max-age=31536000, immutable"
		}
		s.send(w, r, &answer)
	})
}
