package protocol

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/source"
)

// CallFile is what compilers are told to call the code that is added after a solution to call
// its function. An error there is about the call, and not about the user's lines.
const CallFile = "winner_call"

const (
	citedLine source.Pattern = Stem + `\.\w+(?::|\(|", line )(\d+)`
	errorLine source.Pattern = `\berror\b|Error\b|^\S*` + Stem + `\.\w+:\d+(:\d+: [^nw ]|$)`
	nextError source.Pattern = `\berror[ :\[]|^\S+:\d+:\d+: [^nw ]`
	linkError source.Pattern = `(?m)(?:` + Stem + `\.\w+:\d+: )?(?:undefined reference to|multiple definition of) [^;\n]+|` +
		`^ +"\S.*", referenced from|relocation truncated to fit`
	ownFrames source.Pattern = `(?s)\n+ +at [^\n]*(node:)?internal[/:].*` // Node's, below a syntax error

	// Source is quoted behind a gutter, or above a line that points into it.
	gutter  source.Pattern = `^ *\d* +\|`
	pointer source.Pattern = `^[ \t~]*\^[~^]* *$`
)

// A Diagnostic is what a compiler said. Patterns are to read only First and All, which have no
// quoted source: a word in a comment says nothing of what is wrong.
type Diagnostic struct {
	finding.CompilerSaid        // the part that is worth showing
	First                string // the first error; later ones often follow from it
	All                  string
	BlamesSolution       bool // it cites the solution or its call, or is a failure to link them
}

// ReadDiagnostic reads a compiler's output.
func ReadDiagnostic(out string) (d Diagnostic) {
	lines := strings.Split(strings.TrimSpace(ownFrames.Regexp().ReplaceAllString(out, "")), "\n")
	own := slices.Clone(lines)
	for i, line := range lines {
		if gutter.In(line) || i+1 < len(lines) && pointer.In(lines[i+1]) {
			own[i] = ""
		}
	}
	d.All = strings.Join(own, "\n")
	d.BlamesSolution = citedLine.In(d.All) || linkError.In(d.All) || strings.Contains(d.All, CallFile)
	if links := slices.Compact(linkError.Regexp().FindAllString(d.All, -1)); links != nil {
		lines, own = links, slices.Clone(links) // the linker's other lines name temporary files
	} else if start := slices.IndexFunc(own, errorLine.In); start > 0 {
		lines, own = lines[start:], own[start:]
	}
	if next := slices.IndexFunc(own[1:], nextError.In); next >= 0 {
		own = own[:next+1]
	}
	d.First = strings.Join(own, "\n")
	d.Line, _ = strconv.Atoi(citedLine.Find(cmp.Or(citedLine.Regexp().FindString(d.First), d.All)))

	if len(lines) > 12 {
		lines = append(lines[:12], "...")
	}
	for i, line := range lines {
		lines[i] = Excerpt(line, 300)
	}
	d.Text = strings.Join(lines, "\n")
	return d
}

// Excerpt returns the start of text, in at most about so many bytes.
func Excerpt(text string, most int) string {
	if len(text) > most {
		return strings.ToValidUTF8(text[:most], "") + "..."
	}
	return strings.Clone(text)
}

// ReadCrash looks for a runtime's report in what a solution printed before it ended. It
// reduces that to the line and the cause, since the rest, with its addresses, differs from
// run to run.
func (r Request) ReadCrash(output string) (prints string, crash *finding.Crashed) {
	output = strings.ReplaceAll(output, "\r\n", "\n")
	start := max(0, len(output)-reportSize)
	match := r.Language.Crash.Regexp().FindStringIndex(output[start:])
	if match == nil {
		return output, nil
	}
	prints, report := output[:start+match[0]], output[start+match[0]:]
	cause := strings.TrimSpace(cmp.Or(r.Language.Crash.Regexp().FindStringSubmatch(report)[1:]...))
	crash = &finding.Crashed{File: r.Name, Cause: Excerpt(cause, 1000), Sanitizer: sanitizerReport.In(report)}
	if places := citedLine.Regexp().FindAllStringSubmatch(report, -1); places != nil {
		if r.Language.InnerLast {
			places = places[len(places)-1:]
		}
		crash.Line, _ = strconv.Atoi(places[0][1])
	}
	return prints, crash
}

const sanitizerReport source.Pattern = `AddressSanitizer|:\d+:\d+: runtime error`
