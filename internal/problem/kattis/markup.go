package kattis

import (
	"strings"

	"github.com/winner/winner/internal/numeral"
)

// A markup lets the statement be worded once, for Kattis in LaTeX and for DOMjudge
// in HTML. It is given only the statement's own words, which need no escaping.
type markup interface {
	Heading(title string) string
	Paragraph() string // starts one
	Variable(name string) string
	Number(v int64) string
	Code(text string) string
}

type latex struct{}

func (latex) Heading(title string) string { return `\section*{` + title + `}` }
func (latex) Paragraph() string           { return "" }
func (latex) Variable(name string) string { return "$" + name + "$" }
func (latex) Number(v int64) string       { return "$" + grouped(v, "-", `\,`) + "$" }
func (latex) Code(text string) string     { return `\texttt{` + text + `}` }

type html struct{}

func (html) Heading(title string) string { return "<h2>" + title + "</h2>" }
func (html) Paragraph() string           { return "<p>" }
func (html) Variable(name string) string { return "<var>" + name + "</var>" }
func (html) Number(v int64) string       { return grouped(v, "&minus;", "&nbsp;") }
func (html) Code(text string) string     { return "<code>" + text + "</code>" }

// grouped writes v with a gap between its thousands.
func grouped(v int64, minus, gap string) string {
	return strings.NewReplacer("-", minus, ",", gap).Replace(numeral.Grouped(v))
}

// Count writes a length or a count of games in the view's markup.
func (v view) Count(n int) string { return v.Markup.Number(int64(n)) }
