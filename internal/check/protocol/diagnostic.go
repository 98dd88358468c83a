package protocol

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/source"
)

const (
	CitedLine source.Pattern = Stem + `\.\w+(?::|\(|", line )(\d+)`
	errorLine source.Pattern = `\berror\b|Error\b|^\S*` + Stem + `\.\w+:\d+(:\d+: [^nw ]|$)`
	LinkError source.Pattern = `(?m)(?:` + Stem + `\.\w+:\d+: )?(?:undefined reference to|multiple definition of) [^;\n]+|` +
		`^ +"\S.*", referenced from|relocation truncated to fit`
	ownFrames source.Pattern = `(?s)\n+ +at [^\n]*(node:)?internal[/:].*` // Node's, below a syntax error
)

// FirstErrors returns the part of a compiler's output that is worth reading, and the part
// of that which is about the first error. Later errors often follow from it.
func FirstErrors(out string) (all, first string) {
	lines := slices.Compact(LinkError.Regexp().FindAllString(out, -1)) // the linker's other lines name temporary files
	if lines == nil {
		lines = strings.Split(strings.TrimSpace(ownFrames.Regexp().ReplaceAllString(out, "")), "\n")
		lines = lines[max(0, slices.IndexFunc(lines, errorLine.In)):]
	}
	if len(lines) > 12 {
		lines = append(lines[:12], "...")
	}
	for i, line := range lines {
		lines[i] = Excerpt(line, 300)
	}
	end := 1
	for end < len(lines) && !source.Pattern(`\berror[ :\[]|^\S+:\d+:\d+: [^nw ]`).In(lines[end]) {
		end++
	}
	return strings.Join(lines, "\n"), strings.Join(lines[:end], "\n")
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
	start := max(0, len(output)-256<<10)
	match := r.Language.Crash.Regexp().FindStringIndex(output[start:])
	if match == nil {
		return output, nil
	}
	prints, report := output[:start+match[0]], output[start+match[0]:]
	cause := strings.TrimSpace(cmp.Or(r.Language.Crash.Regexp().FindStringSubmatch(report)[1:]...))
	crash = &finding.Crashed{File: r.Name, Cause: Excerpt(cause, 1000), Sanitizer: sanitizerReport.In(report)}
	if places := CitedLine.Regexp().FindAllStringSubmatch(report, -1); places != nil {
		if r.Language.InnerLast {
			places = places[len(places)-1:]
		}
		crash.Line, _ = strconv.Atoi(places[0][1])
	}
	return prints, crash
}

const sanitizerReport source.Pattern = `AddressSanitizer|:\d+:\d+: runtime error`
