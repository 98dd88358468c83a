package web

import (
	"embed"
	"html/template"
	"io"
	"sync"

	"github.com/winner/winner/internal/guide/lesson"
	"github.com/winner/winner/internal/guide/web/api"
)

//go:embed templates
var templateFiles embed.FS

// templates are parsed at first use, so that the other commands do not pay for them.
var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page.html").Funcs(helpers).ParseFS(templateFiles, "templates/*"))
})

// A page is what the templates draw for one address.
type page struct {
	address
	fixedParts
	Lesson  *api.Lesson // blank if there is a refusal
	Refusal *api.Refusal
	Static  bool // no server stands behind the page
}

// fixedParts are the same on every page.
type fixedParts struct {
	Exercise lesson.Exercise
	Demos    []lesson.Demo
	Plot     plot
}

var fixed = sync.OnceValue(func() fixedParts { return fixedParts{lesson.OnPaper(), lesson.Demos(), newPlot()} })

func newPage(a address) page {
	p := page{address: a, fixedParts: fixed()}
	if p.Lesson, p.Refusal = api.LessonFor(a.Text); p.Refusal != nil {
		p.Lesson, p.Reveal = &api.Lesson{Lesson: &lesson.Lesson{}}, false
	}
	return p
}

func (p page) write(w io.Writer) error { return templates().Execute(w, p) }

// WriteStaticPage writes the page for a host that only serves files. It has the
// example row, and its scripts ask WebAssembly for any other.
func WriteStaticPage(w io.Writer) error {
	p := newPage(parseAddress(""))
	p.Static = true
	return p.write(w)
}

// Policy is the static page's Content-Security-Policy, for which it has no header.
func (page) Policy() string { return policy + "; script-src 'self' 'wasm-unsafe-eval'" }

// Grid returns the lines of the finished table, each from its diagonal cell on.
func (p page) Grid() [][]lesson.Cell {
	lines := make([][]lesson.Cell, len(p.Lesson.Nums))
	for _, c := range p.Lesson.Cells {
		lines[c.I] = append(lines[c.I], c)
	}
	return lines
}

// Work says what a method does on the row, as in "21 calls".
func (p page) Work(method string) string { return p.Lesson.Page.Work[method] }
