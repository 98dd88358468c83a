package web

import (
	"embed"
	"html/template"
	"io"
	"net/url"
	"sync"

	"github.com/winner/winner/internal/guide/lesson"
	"github.com/winner/winner/internal/guide/web/api"
	"github.com/winner/winner/internal/guide/web/checking"
	"github.com/winner/winner/internal/guide/web/pyodide"
	"github.com/winner/winner/internal/problem"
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
	options Options
	Lesson  *api.Lesson // blank if there is a refusal
	Refusal *api.Refusal
	Static  bool // no server stands behind the page
}

func newPage(a address, options Options) page {
	p := page{address: a, options: options}
	if p.Lesson, p.Refusal = api.LessonFor(a.Text); p.Refusal != nil {
		p.Lesson, p.Reveal = &api.Lesson{Lesson: &lesson.Lesson{}}, false
	}
	return p
}

func (p page) write(w io.Writer) error { return templates().Execute(w, p) }

// WriteStaticPage writes the page for a host that only serves files. It has the
// example row, and its scripts ask WebAssembly for any other.
func WriteStaticPage(w io.Writer, options Options) error {
	p := newPage(parseAddress(""), options)
	p.Static = true
	return p.write(w)
}

// Policy is the static page's Content-Security-Policy, for which it has no header.
func (p page) Policy() string { return p.options.policy() + "; script-src 'self' 'wasm-unsafe-eval'" }

// A download is where the page gets Pyodide, for static/check/pyodide.js.
type download struct {
	At        string         `json:"at"`
	Files     []pyodide.File `json:"files"`
	From      string         `json:"from"` // for the reader
	Megabytes int            `json:"megabytes"`
}

// Pyodide returns the download.
func (p page) Pyodide() download {
	d, size := download{At: p.options.pyodideAt(), Files: pyodide.Files, From: "this site"}, 0
	for _, file := range d.Files {
		size += file.Size
	}
	if at, err := url.Parse(d.At); err == nil && at.Host != "" {
		d.From = at.Host
	}
	d.Megabytes = (size + 5e5) / 1e6
	return d
}

// A starter is the empty function for one problem, in each language that the page runs.
type starter struct {
	Title string            `json:"title"`
	Code  map[string]string `json:"code"`
}

// Starters returns one for each problem that asks for a function.
func (page) Starters() (all []starter) {
	for _, p := range problem.All {
		if p.IsFunction() {
			all = append(all, starter{p.Title, map[string]string{}})
			for _, language := range checking.Languages {
				all[len(all)-1].Code[language.Folder] = language.Starter(p)
			}
		}
	}
	return all
}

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
